"""Blackboard's download: `Lab 5_aquill_attempt_2031-03-04-21-07-55_ball.py`, and receipts."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import unquote

from objectdraw.course.encoding import text_of
from objectdraw.course.intake.contents import DAMAGE
from objectdraw.course.intake.paths import tidy
from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import Node, Refused, Uploads

_NAME = re.compile(r"(?P<owner>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))")
# The label before the colon follows the course's language.
_WHO = re.compile(r"\s*[^:\n]+:[ \t]*(?P<name>.*)\((?P<username>[^()\n]+)\)")
_FILE_NAMES = re.compile(r"Original filename: (.+)\n\s*Filename: (.+)")
_RECEIPT_BYTES = 64_000


@dataclass
class _Attempt:
    receipt: Node | None = None
    files: Uploads = field(default_factory=list)


def read(nodes: list[Node]) -> Parsed:
    attempts: dict[str, dict[str, _Attempt]] = defaultdict(lambda: defaultdict(_Attempt))
    leftovers = []
    for node in nodes:
        if not (match := _NAME.fullmatch(node.name)):
            leftovers.append(node)
        elif match["file"]:
            attempts[match["owner"]][match["time"]].files.append((match["file"], node))
        else:
            attempts[match["owner"]][match["time"]].receipt = node
    students = {owner: _student(owner, tries) for owner, tries in attempts.items()}
    _fill_in_usernames(students)
    titles = {owner.removesuffix(f"_{each.student}") for owner, each in students.items()}
    return Parsed(list(students.values()), leftovers, titles.pop() if len(titles) == 1 else "")


def _student(owner: str, attempts: dict[str, _Attempt]) -> Student:
    """Read one student's latest attempt. The key stays empty if no receipt gives a username."""
    *earlier, student = (_attempt(owner, time, attempts[time]) for time in sorted(attempts))
    student.earlier = earlier
    if len(attempts) > 1:
        student.notes.append(f"Used the latest of {len(attempts)} attempts, {student.submitted}.")
    if not student.uploads and any(attempt.files for attempt in attempts.values()):
        student.problems.append(
            "The latest attempt has no files, but an earlier one has; "
            "to grade that one, remove the later receipt from the download."
        )
    return student


def _attempt(owner: str, time: str, attempt: _Attempt) -> Student:
    receipt = _text(attempt.receipt)
    student = Student("", "", submitted=f"{time[:10]} {time[11:].replace('-', ':')}")
    who = _WHO.match(receipt)
    if who and owner.endswith(f"_{who['username']}"):
        student.student, student.name = who["username"], who["name"].strip()
    originals = {stored: original for original, stored in _FILE_NAMES.findall(receipt)}
    student.uploads = [
        (originals.get(node.name, unquote(file)), node) for file, node in attempt.files
    ]
    return student


def _fill_in_usernames(students: dict[str, Student]) -> None:
    """Find where the assignment's title ends, since it and a username can both hold underscores."""
    titles = [owner.removesuffix(s.student) for owner, s in students.items() if s.student]
    titles = titles or [owner[: owner.rfind("_") + 1] for owner in students]
    title = min(titles, key=len, default="")
    while not all(other.startswith(title) for other in titles):
        title = title[: title.rfind("_", 0, -1) + 1]
    for owner, student in students.items():
        student.student = student.student or owner.removeprefix(title)
        student.name = student.name or student.student
        student.identifiers["username"] = student.student


def _text(receipt: Node | None) -> str:
    if receipt is None:
        return ""
    try:
        with receipt.open() as stream:
            return tidy(text_of(stream.read(_RECEIPT_BYTES)))
    except (Refused, *DAMAGE):
        return ""  # The file names say enough.
