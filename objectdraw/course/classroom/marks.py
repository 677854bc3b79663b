"""marks.csv, where the instructor enters the marks that no program can give."""

import copy
import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.spreadsheet import (
    Row,
    Table,
    format_number,
    guard,
    parse_number,
    plain,
    read_table,
    unguard,
    without_leading_zeros,
    write_table,
)

_MAXIMUM = re.compile(r" ?\(max [\d.,]+\)$", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"\d(?:[.,](\d+))?E\+\d+", re.IGNORECASE)
_MISTAKES_SHOWN = 20


@dataclass
class Marks:
    """`given[student][item]` is a mark. Every student is there; an item left blank is not."""

    given: dict[str, dict[str, float]]
    notes: list[str] = field(default_factory=list)


def update_marks(path: Path, students: Mapping[str, str], items: Mapping[str, float]) -> Marks:
    """Read the marks so far, and add a row for each new student and a column for each new item.

    `students` maps keys to names, and `items` maps titles to the most that they are worth.
    Rows, columns and cells that the instructor typed are never changed or removed.
    """
    table = _read(path) if path.exists() else Table([["student", "name"]])
    before = copy.deepcopy(table.rows) if path.exists() else None
    columns = {item: _column_for(item, most, table, path) for item, most in items.items()}
    marks = Marks({student: {} for student in students}, _unused_columns(table, columns))
    roster = _Roster(students, table)
    mistakes: list[str] = []
    listed = set()
    for number, row in table.body():
        owners = roster.owners(row)
        typed = {item: row[column] for item, column in columns.items() if plain(row[column])}
        where = f"Row {number} ({roster.describe(row)})"
        if len(owners) == 1:
            listed.add(owners[0])
            mistakes += [f"{where}: {m}" for m in _enter(typed, items, marks.given[owners[0]])]
        elif typed and owners:
            mistakes.append(f"{where} could be {' or '.join(owners)}. Type the right id again.")
        elif typed:
            marks.notes.append(f"{where} of {path.name} has marks for nobody in this download.")
    if mistakes:
        raise CourseError(_list_mistakes(path, mistakes))
    table.rows += [roster.new_row(student) for student in students if student not in listed]
    if table.rows != before:
        if table.encoding == "utf-8":
            table.encoding = "utf-8-sig"
        write_table(path, table)
    return marks


class _Roster:
    """Finds the student for a row, even if a spreadsheet program has reformatted the id."""

    def __init__(self, students: Mapping[str, str], table: Table) -> None:
        self._students, self._table = students, table
        headings = list(map(_title, table.header))
        self._key_at = headings.index("student")
        self._name_at = headings.index("name") if "name" in headings else self._key_at
        self._spelled: dict[str, list[str]] = defaultdict(list)
        for student in students:
            for spelling in _spellings(student):
                self._spelled[spelling].append(student)

    def owners(self, row: Row) -> list[str]:
        key, name = self._key(row), plain(unguard(row[self._name_at])).casefold()
        found = self._spelled.get(key.casefold()) or [
            student for student in self._students if _rounds_to(student, key)
        ]
        named = [student for student in found if name in _spellings(self._students[student])]
        if len(named) == 1:
            return named
        if unguard(row[self._key_at]) in found and not key.isdigit():
            return [unguard(row[self._key_at])]
        # A rounded id fits many people, among them some who have left, so the name must fit too.
        return named if _SCIENTIFIC.fullmatch(key) else self._narrow(named or found, key, row)

    def _narrow(self, found: list[str], key: str, row: Row) -> list[str]:
        """Of ids that Excel confuses (7 and 007), pick the exact one if only this row has it."""
        if len(found) > 1 and key in found:
            others = (other for _, other in self._table.body() if other is not row)
            if all(self._key(other) != key for other in others):
                return [key]
        return found

    def describe(self, row: Row) -> str:
        return ", ".join(filter(None, dict.fromkeys([self._key(row), plain(row[self._name_at])])))

    def new_row(self, student: str) -> Row:
        row = [""] * len(self._table.header)
        row[self._name_at] = guard(self._students[student])
        row[self._key_at] = guard(student)
        return row

    def _key(self, row: Row) -> str:
        return plain(unguard(row[self._key_at]))


def _spellings(text: str) -> set[str]:
    """List how text can come back from Excel, which may save other alphabets as question marks."""
    text = plain(text)
    narrowed = text.encode("cp1252", "replace").decode("cp1252")
    number = without_leading_zeros(text)
    decimals = [f"{number}.0", f"{number}.00"] if number.isdecimal() else []
    return {spelling.casefold() for spelling in (text, narrowed, number, *decimals)}


def _rounds_to(student: str, cell: str) -> bool:
    """Tell whether Excel could have shortened this long id to a cell such as 1.23457E+11."""
    match, number = _SCIENTIFIC.fullmatch(cell), parse_number(cell)
    if not (match and number and student.isdecimal()):
        return False
    return math.isclose(float(student), number, rel_tol=10.0 ** -len(match[1] or ""))


def _read(path: Path) -> Table:
    def is_header(row: Row) -> bool:
        return "student" in map(_title, row)

    table = read_table(path, is_header)
    if not is_header(table.header):
        raise CourseError(
            f'{path} has no column headed "student". '
            "Put that heading back, or move the file away to start afresh."
        )
    return table


def _title(heading: str) -> str:
    return _MAXIMUM.sub("", plain(unguard(heading))).casefold()


def _column_for(item: str, most: float, table: Table, path: Path) -> int:
    """Find or add an item's column, and bring the maximum in its heading up to date."""
    found = [
        index
        for index, heading in enumerate(table.header)
        if _title(heading) == _title(item) and plain(heading).casefold() not in ("student", "name")
    ]
    if len(found) > 1:
        raise CourseError(f'{path} has {len(found)} columns for "{item}". Keep only one.')
    if not found:
        # Go past any remarks that were typed to the right of the last heading.
        found = [max(map(len, table.rows))]
        for row in table.rows[table.header_at :]:
            row.extend([""] * (found[0] + 1 - len(row)))
    table.header[found[0]] = guard(f"{item} (max {format_number(most)})")
    return found[0]


def _unused_columns(table: Table, columns: Mapping[str, int]) -> list[str]:
    return [
        f'The numbers under "{heading}" were not counted, because the lab has no such item.'
        for index, heading in enumerate(table.header)
        if index not in columns.values()
        and _title(heading) not in ("student", "name")
        and any(parse_number(row[index]) is not None for _, row in table.body())
    ]


def _enter(typed: dict[str, str], items: Mapping[str, float], given: dict[str, float]) -> list[str]:
    """Add one row's marks to `given`, and describe those that cannot be added."""
    mistakes = []
    for item, cell in typed.items():
        mark = parse_number(cell)
        if mark is None or not 0 <= mark <= items[item]:
            mistakes.append(
                f'"{item}" is "{cell}". '
                f"Enter a number from 0 to {format_number(items[item])}, or leave it blank."
            )
        elif given.setdefault(item, mark) != mark:
            mistakes.append(
                f'"{item}" is "{cell}", but an earlier row for this student gives '
                f"{format_number(given[item])}. Keep only one."
            )
    return mistakes


def _list_mistakes(path: Path, mistakes: list[str]) -> str:
    lines = mistakes[:_MISTAKES_SHOWN]
    if len(mistakes) > len(lines):
        lines.append(f"There are {len(mistakes) - len(lines)} more.")
    return "\n  ".join([f"Some marks in {path} cannot be used. The file was not changed.", *lines])
