"""Canvas's download: `quillada_LATE_4101_90018_ball-1.py`, all in one folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from objectdraw.course.intake.contents import is_archive
from objectdraw.course.intake.spelling import copied_from, former_names
from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import Node

_FILE = r"_(?P<file_id>\d+)_(?P<file>.+)"
_TYPED = r"_(?:text|link)\.html"
_ANONYMOUS = r"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]+)"
_NAMED = r"(?P<name>[^ .]*?)(?P<late>_LATE)?"
# Both a name and a file name can hold numbers, as in team_1_4101_90017_2_ball.py.
# Ids are seldom short, so the patterns that ask for long ones are tried first.
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        _ANONYMOUS + _FILE,
        _ANONYMOUS + _TYPED,
        _NAMED + r"_(?P<user>\d{3,})(?=_\d{3})" + _FILE,
        _NAMED + r"_(?P<user>\d+)" + _FILE,
        _NAMED + r"_(?P<user>\d+)" + _TYPED,
    )
]
_FEEDBACK_ENDINGS = (".py", ".zip", ".txt", ".md", ".tar", ".tgz", ".gz")  # The best comes first.


class _Upload(NamedTuple):
    file_id: int
    file: str  # Empty for a text or link entry.
    late: bool
    node: Node


def read(nodes: list[Node]) -> Parsed:
    uploads: dict[tuple[str, str], list[_Upload]] = defaultdict(list)
    leftovers = []
    for node in nodes:
        match = next(filter(None, (pattern.fullmatch(node.name) for pattern in _PATTERNS)), None)
        if match is None:
            leftovers.append(node)
            continue
        part = match.groupdict("")
        upload = _Upload(
            int(part.get("file_id", 0)), part.get("file", ""), bool(part["late"]), node
        )
        uploads[part["user"], part["name"]].append(upload)
    if 2 * len({user for user, _ in uploads}) <= len(uploads):
        return Parsed([], nodes)  # Not ids: many share them, as in ada_2031_03_lab.zip.
    return Parsed([_student(*who, sent) for who, sent in uploads.items()], leftovers)


def keep_latest(student: Student, wanted: Sequence[str]) -> None:
    """Drop each upload that a later one replaced. Canvas numbers a name that it has seen before.

    Names that are numbered on purpose stay: those that the lab asks for, pictures and data,
    and any like part-1.zip and part-2.zip, with no part.zip beside them.
    """
    sent = dict(student.uploads)
    latest: dict[str, tuple[str, Node]] = {}
    for file, node in student.uploads:  # The newest comes first.
        original = file
        if file.endswith(".py") or is_archive(file):
            *_, unnumbered = (name for name in former_names(file) if name in sent)
            original = copied_from(file, wanted) or unnumbered
        if original in latest:
            student.notes.append(f"Used {latest[original][0]}, uploaded after {file}.")
        latest.setdefault(original, (file, node))
    student.uploads = list(latest.values())


def _student(user: str, name: str, uploads: list[_Upload]) -> Student:
    # An anonymous id may happen to be all digits, and must not be taken for a user's.
    student = Student(user, name or user, {"anonymous" if name == "anon" else "canvas_id": user})
    student.upload_number = max(upload.file_id for upload in uploads)
    student.feedback_name = _feedback_name(user, name, uploads)
    student.late = any(upload.late for upload in uploads)
    for upload in sorted(uploads, key=lambda upload: upload.file_id, reverse=True):
        if not upload.file:
            student.notes.append(f"Typed text or a link, which is in {upload.node.name}.")
        else:
            student.uploads.append((upload.file, upload.node))
    return student


def _feedback_name(user: str, name: str, uploads: list[_Upload]) -> str:
    """Canvas takes feedback only as a reply to an upload. Pick one of a kind that can hold it."""
    for ending in _FEEDBACK_ENDINGS:
        if fitting := [upload for upload in uploads if upload.file.lower().endswith(ending)]:
            upload = max(fitting, key=lambda upload: upload.file_id)
            # Canvas takes the first two numbers between underscores for the ids.
            word = name.replace("_", "")
            word = word if word.strip("0123456789") else f"student{word}"
            return f"{word}_{user}_{upload.file_id}_{upload.file}"
    return ""
