"""Reading a whole class's download, whichever course system it came from."""

import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.junk import is_clutter
from objectdraw.course.intake import blackboard, canvas, folders, gradescope, moodle
from objectdraw.course.intake.contents import DAMAGE
from objectdraw.course.intake.spelling import Likeness, likeness
from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import DiskNode, Node, zip_tree

# If two formats match equally many files, the earlier wins: it is less likely to by chance.
_SYSTEMS = {
    "Gradescope": gradescope.read,
    "Moodle": moodle.read,
    "Blackboard": blackboard.read,
    "Canvas": canvas.read,
}
_MAX_WRAPPING = 3  # How many folders deep the download may be wrapped.


@dataclass
class Download:
    """`system` is a course system's name, or "folders". `strays` belong to no student."""

    system: str
    students: list[Student]
    strays: list[str]
    assignment: str  # The course system's name for it, if the download tells.


@contextmanager
def open_download(path: Path, wanted: Sequence[str] = ()) -> Iterator[Download]:
    """List the students in a zip or folder. Their files can be fetched until the block ends.

    `wanted` is the lab's submission. It tells one student's folder from a folder of students.
    """
    with ExitStack() as stack:
        download = _recognize(_open(path, stack), wanted)
        if not download.students:
            raise CourseError(
                f"Found no students in {path}. Give the bulk download from Canvas, Blackboard, "
                "Moodle or Gradescope, or a folder with a folder or zip for each student."
            )
        _make_ids_unique(download.students)
        for student in download.students:
            if download.system == "Canvas":
                canvas.keep_latest(student, wanted)
            for each in student.earlier:
                each.student, each.name = student.student, student.name
                each.identifiers = student.identifiers
            if not student.uploads and not student.problems:
                student.problems.append("No files were handed in; ask the student for them.")
        download.students.sort(key=lambda student: (student.name.casefold(), student.student))
        yield download


def _open(path: Path, stack: ExitStack) -> Node:
    if not path.exists():
        raise CourseError(f"There is no file or folder {path}. Check the path.")
    if path.is_dir():
        inside = [child for child in path.iterdir() if not is_clutter(child.name)]
        if len(inside) == 1 and zipfile.is_zipfile(inside[0]):
            with ExitStack() as trial:
                top = _open(inside[0], trial)
                if _from_course_system(_visible(top)):
                    stack.push(trial.pop_all())
                    return top
        return DiskNode(path.resolve())
    try:
        return zip_tree(stack.enter_context(zipfile.ZipFile(path)), path.stem)
    except DAMAGE as error:
        raise CourseError(
            f"{path} is not a zip file, or was cut short ({error}). "
            "Download it again, or unpack it and give the folder."
        ) from error


def _recognize(folder: Node, wanted: Sequence[str]) -> Download:
    nodes = _visible(folder)
    outside: list[Node] = []
    for _ in range(_MAX_WRAPPING):
        if _from_course_system(nodes) or not (wrapper := _wrapper(nodes, wanted)):
            break
        outside += [node for node in nodes if node is not wrapper]
        folder, nodes = wrapper, _visible(wrapper)
    found = _from_course_system(nodes)
    if not found and _is_submission(nodes, wanted):
        raise CourseError(
            f"{folder.name} looks like one student's submission and not a class. "
            "Grade it without --class, or give the folder that holds every student's."
        )
    system, parsed = found or ("folders", folders.read(nodes, folder.name, wanted))
    strays = [node.name for node in outside + parsed.leftovers]
    exported = gradescope.EXPORT.match(folder.name)
    return Download(system, parsed.students, strays, exported[0] if exported else parsed.assignment)


def _visible(folder: Node) -> list[Node]:
    # A student with only one name may be enrolled as ". Ada". Their folder is not a hidden one.
    return [
        node
        for node in folder.children()
        if not is_clutter(node.name) or node.name.startswith(". ")
    ]


def _from_course_system(nodes: list[Node]) -> tuple[str, Parsed] | None:
    tried = ((system, read(nodes)) for system, read in _SYSTEMS.items())
    system, parsed = min(tried, key=lambda pair: len(pair[1].leftovers))
    explained = len(nodes) - len(parsed.leftovers)
    could_be_students = sum(map(folders.is_bundle, parsed.leftovers))
    return (system, parsed) if parsed.students and explained > could_be_students else None


def _wrapper(nodes: list[Node], wanted: Sequence[str]) -> Node | None:
    """Find the one folder that holds everything, unless it is the only student's."""
    bundles = [node for node in nodes if folders.is_bundle(node)]
    if len(bundles) != 1 or not bundles[0].is_folder:
        return None
    inside = _visible(bundles[0])
    if _from_course_system(inside):
        return bundles[0]
    if not inside:
        return None
    if any(node.name.endswith(".py") for node in nodes):
        # A .py file beside the folder suggests one student's work, unless the folder holds several.
        students = [e for e in inside if folders.is_bundle(e) and _holds_lab_file(e, wanted)]
        return bundles[0] if len(students) > 1 else None
    if wanted:
        return None if _is_submission(inside, wanted) else bundles[0]
    return None if any(node.name.endswith(".py") for node in inside) else bundles[0]


def _is_submission(nodes: list[Node], wanted: Sequence[str]) -> bool:
    """Tell whether the lab's own files are here, and are not just strays among many students."""
    ours = [
        node
        for node in nodes
        if any(likeness(node.name, w.rstrip("/")) in (Likeness.SAME, Likeness.COPY) for w in wanted)
    ]
    others = [node for node in nodes if folders.is_bundle(node) and node not in ours]
    if {"check.py", "checks", "objectdraw"} <= {node.name for node in nodes}:
        others = [node for node in others if node.is_folder]  # A handout has zips of its own.
    return bool(ours) and not any(_holds_lab_file(node, wanted) for node in others)


def _holds_lab_file(bundle: Node, wanted: Sequence[str]) -> bool:
    if not bundle.is_folder:
        return True
    names = {name.rstrip("/") for name in wanted}
    return not names or any(child.name in names for child in bundle.children())


def _make_ids_unique(students: list[Student]) -> None:
    """Make ids unique, by adding an email address or name to any that two students share."""
    uses = Counter(student.student for student in students)
    taken = set(uses)
    for student in students:
        shared = student.student
        if uses[shared] > 1:
            student.student = f"{shared} ({student.identifiers.get('email', student.name)})"
            while student.student in taken:
                student.student += "+"
            taken.add(student.student)
            student.problems.append(
                f"Another submission also has the id {shared}; check whose each one is."
            )
