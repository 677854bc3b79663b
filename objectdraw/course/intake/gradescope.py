"""Gradescope's export: a `submission_88012` folder each, and a YAML file that says whose."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from objectdraw.checking.errors import CourseError
from objectdraw.course.intake.contents import DAMAGE
from objectdraw.course.intake.paths import tidy
from objectdraw.course.intake.student import Parsed, Student
from objectdraw.course.intake.tree import Node, Refused

EXPORT = re.compile(r"assignment_\d+(?=_export)")  # The folder that holds it all.
METADATA = "submission_metadata.yml"
_BULKY = (":results", ":history")


def read(nodes: list[Node]) -> Parsed:
    metadata = next((node for node in nodes if node.name == METADATA), None)
    if metadata is None:
        return Parsed([], nodes)
    folders = {node.name: node for node in nodes if node is not metadata}
    students: dict[str, Student] = {}
    for student in sorted(_submitters(metadata, folders), key=lambda student: student.submitted):
        person = student.identifiers.get("email", "").lower() or f"{student.student} {student.name}"
        if before := students.get(person):
            student.earlier = [*before.earlier, replace(before, earlier=[], notes=[])]
            student.notes.append(f"Used the latest of several submissions, {student.submitted}.")
        students[person] = student
    unlisted = [e for e in folders.values() if e.is_folder and e.name.startswith("submission_")]
    leftovers = [node for node in folders.values() if node not in unlisted]
    return Parsed([*students.values(), *map(_unknown, unlisted)], leftovers)


def _submitters(metadata: Node, folders: dict[str, Node]) -> list[Student]:
    """List everyone that the metadata names, taking their folders out of `folders`."""
    try:
        with metadata.open() as stream:
            events = yaml.parse(stream, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            first = next(event for event in events if isinstance(event, yaml.NodeEvent))
            submissions = _value(first, events, {})
        return [
            student
            for name, details in submissions.items()
            if details.get(":submitters")
            for student in _group(name, details, folders.pop(name, None))
        ]
    except (yaml.YAMLError, StopIteration, AttributeError, TypeError, Refused, *DAMAGE) as error:
        raise CourseError(
            f"{METADATA} is damaged, so there is no telling whose submission is whose. "
            "Export the submissions from Gradescope again."
        ) from error


def _group(submission: str, details: dict[str, Any], folder: Node | None) -> Iterator[Student]:
    people = details[":submitters"]
    for person in people:
        known = {kind: person.get(f":{kind}", "").strip() for kind in ("sid", "email")}
        name = person.get(":name", "")
        key = known["sid"] or known["email"] or f"{submission} {name}".strip()
        student = Student(key, name or key, {kind: text for kind, text in known.items() if text})
        student.submitted = details.get(":created_at", "")
        if folder is not None:
            student.uploads.append(("" if folder.is_folder else folder.name, folder))
        if partners := [other.get(":name", "") for other in people if other is not person]:
            student.notes.append(f"Submitted together with {', '.join(partners)}.")
        yield student


def _unknown(folder: Node) -> Student:
    problem = f"{METADATA} does not say whose this is; look up {folder.name} on Gradescope."
    return Student(folder.name, folder.name, problems=[problem], uploads=[("", folder)])


def _value(event: Any, events: Iterator[Any], anchors: dict[str, Any]) -> Any:
    """Build the YAML value that starts with `event`, with every scalar as text.

    `yaml.safe_load` would read the id 0017 as 15, and hold every old test result in memory.
    """
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor or "", "")
    value: Any
    if isinstance(event, yaml.ScalarEvent):
        value = _text(event)
    else:
        value = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            value.append(_value(inner, events, anchors))
        if isinstance(event, yaml.MappingStartEvent):
            pairs = zip(value[::2], value[1::2], strict=True)
            value = {key: item for key, item in pairs if key not in _BULKY}
    if event.anchor:
        anchors[event.anchor] = value
    return value


def _text(scalar: yaml.ScalarEvent) -> str:
    if scalar.tag and scalar.tag.endswith("binary"):  # How Ruby writes some accented names.
        return tidy(base64.b64decode(scalar.value).decode("utf-8", "replace"))
    return "" if not scalar.style and scalar.value in ("~", "null") else tidy(scalar.value)
