"""marks.csv, where the instructor enters the marks that no program can give."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.roster import Roster
from objectdraw.course.classroom.spreadsheet import (
    Row,
    Table,
    format_number,
    guard,
    list_mistakes,
    parse_number,
    plain,
    read_table,
    unguard,
    write_table,
)

_MAXIMUM = re.compile(r" ?\(max [\d.,]+\)$", re.IGNORECASE)


@dataclass
class Marks:
    """`given[student][item]` is a mark. Every student is there; an item left blank is not."""

    given: dict[str, dict[str, float]]
    notes: list[str] = field(default_factory=list)


def update_marks(
    path: Path,
    students: Mapping[str, str],
    items: Mapping[str, float],
    change: tuple[str, str, float | None] | None = None,
) -> Marks:
    """Read the marks so far, and add a row for each new student and a column for each new item.

    `students` maps keys to names, and `items` maps titles to the most that they are worth.
    `change` is a student, an item and a new mark. Nothing else that was typed is ever changed.
    """
    table = _read(path) if path.exists() else Table([["student", "name"]])
    before = [list(row) for row in table.rows] if path.exists() else None
    roster = Roster(students, table)
    mistakes = _split_numbers(table, items, roster)
    columns = {item: _column_for(item, most, table, path) for item, most in items.items()}
    marks = Marks({student: {} for student in students}, _unused_columns(table, columns))
    listed = {owner for _, row in table.body() for owner in roster.owners(row)}
    table.rows += [roster.new_row(student) for student in students if student not in listed]
    for number, row in table.body():
        owners = roster.owners(row)
        if change and owners == [change[0]]:
            mark = "" if change[2] is None else format_number(change[2])
            row[columns[change[1]]] = mark.replace(".", table.decimal_mark())
        typed = {item: row[column] for item, column in columns.items() if plain(row[column])}
        where = f"Row {number} ({roster.describe(row)})"
        if len(owners) == 1:
            mistakes += [f"{where}: {m}" for m in _enter(typed, items, marks.given[owners[0]])]
        elif owners and (typed or (change and change[0] in owners)):
            mistakes.append(f"{where} could be {' or '.join(owners)}. Type the right id again.")
        elif typed:
            marks.notes.append(f"{where} of {path.name} has marks for nobody in this class.")
    if mistakes:
        raise CourseError(list_mistakes("marks", path, mistakes))
    if table.rows != before:
        write_table(path, table.for_excel())
    return marks


def _split_numbers(table: Table, items: Mapping[str, float], roster: Roster) -> list[str]:
    titles = set(map(_title, items))
    columns = [at for at, heading in enumerate(table.header) if _title(heading) in titles]
    return [
        f"Row {number} ({roster.describe(row)}): {mistake}"
        for number, row in table.body()
        for at in columns
        if (mistake := table.split_number(row, at))
    ]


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
