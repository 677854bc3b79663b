"""Moodle's download: `Ada Quill_7302_assignsubmission_file/ball.py`, with or without folders."""

import re

from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import Node

# The default team, of students who are in no group, has no id.
_NAME = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d*))?_assignsubmission_(?P<kind>[a-z0-9]+)(?:_(?P<file>.*))?"
)


def read(nodes: list[Node]) -> Parsed:
    students: dict[tuple[str, str], Student] = {}
    leftovers = []
    for node in nodes:
        match = _NAME.fullmatch(node.name)
        if not match or not (node.is_folder or match["file"]):
            leftovers.append(node)
            continue
        number, name = match["id"] or "", match["name"]
        student = students.setdefault(
            (number, name), Student(number or name, name or number, {"moodle_id": number})
        )
        if number:
            folder = f"{name.replace('_', ' ')}_{number}_assignsubmission_file"
            student.feedback_name = f"{folder}/feedback.txt"
        if match["kind"] == "file":
            student.uploads.append((match["file"] or "", node))
        else:
            student.notes.append(f"Typed text or a comment, which is in {node.name}.")
    return Parsed(list(students.values()), leftovers)
