"""A folder or an archive for each student, as from GitHub Classroom or a shared drive."""

from collections import Counter
from collections.abc import Sequence

from objectdraw.course.intake.contents import CLOSED_ARCHIVES, is_archive
from objectdraw.course.intake.spelling import without_archive_ending
from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import Node


def is_bundle(node: Node) -> bool:
    """Tell whether this could hold a whole submission."""
    return node.is_folder or is_archive(node.name) or node.name.lower().endswith(CLOSED_ARCHIVES)


def read(nodes: list[Node], parent: str, wanted: Sequence[str]) -> Parsed:
    one_file_each = len(wanted) == 1 or not any(map(is_bundle, nodes))
    owned, leftovers = [], []
    for node in nodes:
        if is_bundle(node) or (one_file_each and node.name.lower().endswith(".py")):
            owned.append(node)
        else:
            leftovers.append(node)
    uses = Counter(map(_stem, owned))
    return Parsed([_student(node, parent, uses[_stem(node)] > 1) for node in owned], leftovers)


def _student(node: Node, parent: str, shares_stem: bool) -> Student:
    stem = _stem(node)
    student = Student(node.name if shares_stem else stem, stem, {"folder": stem})
    student.uploads.append(("" if node.is_folder else node.name, node))
    if shares_stem:
        student.problems.append(
            f"More than one submission is called {stem}; if they are one student's, keep only one."
        )
    # GitHub Classroom clones into boxball-submissions/boxball-LOGIN.
    assignment = parent.removesuffix("submissions")
    if parent.endswith("-submissions") and stem.startswith(assignment):
        student.name = student.identifiers["username"] = stem.removeprefix(assignment)
    return student


def _stem(node: Node) -> str:
    if node.is_folder:
        return node.name
    return (
        without_archive_ending(node.name) if is_archive(node.name) else node.name.rpartition(".")[0]
    )
