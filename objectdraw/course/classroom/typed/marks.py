"""marks.csv, where the instructor enters the marks that no program can give."""

import re
from collections.abc import Mapping
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.typed.roster import Roster
from objectdraw.course.spreadsheets.tables import (
    Row,
    Table,
    folded,
    format_number,
    guard,
    list_mistakes,
    parse_number,
    plain,
    read_table,
    unguard,
    write_table,
)

_MAXIMUM = re.compile(r" ?\(max ([\d.,]+)\)$", re.IGNORECASE)


class MarksFile:
    """The file as it was when this was made. A mark that cannot be used raises an error.

    `students` maps ids to names, and `items` maps titles to the most that they are worth.
    The `former` students keep their rows, unless those are blank.
    `given[student][item]` is a mark. Every student is there; an item left blank is not.
    """

    def __init__(
        self,
        path: Path,
        students: Mapping[str, str],
        items: Mapping[str, float],
        former: Mapping[str, str] | None = None,
    ) -> None:
        self._path, self._items, everyone = path, items, {**(former or {}), **students}
        self._table = table = _read(path) if path.exists() else Table([["student", "name"]])
        before = [list(row) for row in table.rows] if path.exists() else None
        self._roster = roster = Roster(everyone, table)
        self._decimal_mark = table.decimal_mark()
        mistakes = _split_numbers(table, items, roster)
        self._columns = {item: _column_for(item, most, table, path) for item, most in items.items()}
        self.given: dict[str, dict[str, float]] = {student: {} for student in everyone}
        unused = _unused_columns(table, self._columns)
        self.notes = [
            f'The numbers under "{heading}" were not counted, because the lab has no such item.'
            for heading in unused
        ]
        mistakes += [
            f'The lab has no item "{heading}". If it was renamed, rename this column too. '
            "If its marks should not count, delete the column, or the maximum in its heading."
            for heading in unused
            if _MAXIMUM.search(plain(heading))
        ]
        listed = {owner for _, row in table.body() for owner in roster.owners(row)}
        table.rows += [roster.new_row(student) for student in students if student not in listed]
        self._rows: dict[str, list[Row]] = {student: [] for student in everyone}
        for number, row in table.body():
            mistakes += self._read_row(number, row)
        if mistakes:
            raise CourseError(list_mistakes("marks", path, mistakes))
        blank = [roster.new_row(student) for student in everyone if student not in students]
        table.rows = [row for row in table.rows if row not in blank]
        self._is_complete = table.rows == before

    def complete(self) -> None:
        """Add a row for each new student and a column for each new item. Nothing typed changes."""
        if not self._is_complete:
            self._save()

    def set(self, student: str, item: str, mark: float | None) -> bytes:
        """Save one mark, or with None clear it. Returns what the file now holds."""
        most = self._items[item]
        if mark is not None and not 0 <= mark <= most:
            raise CourseError(f'For "{item}", enter a number from 0 to {format_number(most)}.')
        if not self._rows[student]:
            raise CourseError(
                f"No row of {self._path.name} is surely {student}'s. Type their id there again."
            )
        cell = "" if mark is None else format_number(mark)
        for row in self._rows[student]:
            row[self._columns[item]] = cell.replace(".", self._decimal_mark)
            for at in self._columns.values():
                if mistake := self._table.split_number(row, at):
                    raise CourseError(f"In {student}'s row of {self._path.name}, {mistake}")
        data = self._save()
        marks = self.given[student] | {item: float(cell or 0)}
        self.given[student] = {
            each: marks[each] for each in self._items if each in marks and (cell or each != item)
        }
        return data

    def _save(self) -> bytes:
        return write_table(self._path, self._table.for_excel())

    def _read_row(self, number: int, row: Row) -> list[str]:
        """Take in a row's marks, and describe its mistakes."""
        owners = self._roster.owners(row)
        typed = {item: row[at] for item, at in self._columns.items() if plain(row[at])}
        where = f"Row {number} ({self._roster.describe(row)})"
        if len(owners) == 1:
            self._rows[owners[0]].append(row)
            return [f"{where}: {m}" for m in _enter(typed, self._items, self.given[owners[0]])]
        if owners and typed:
            return [f"{where} could be {' or '.join(owners)}. Type the right id again."]
        if typed:
            return [f"{where}: {self._roster.why_unknown(row)}"]
        return []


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
    """Find or add an item's column. One that has no marks yet takes on a new maximum."""
    found = [
        index
        for index, heading in enumerate(table.header)
        if _title(heading) == _title(item) and folded(heading) not in ("student", "name")
    ]
    if len(found) > 1:
        raise CourseError(f'{path} has {len(found)} columns for "{item}". Keep only one.')
    if not found:
        # Go past any remarks that were typed to the right of the last heading.
        found = [max(map(len, table.rows))]
        for row in table.rows[table.header_at :]:
            row.extend([""] * (found[0] + 1 - len(row)))
    heading, stated = f"{item} (max {format_number(most)})", table.header[found[0]]
    before = _MAXIMUM.search(plain(stated))
    is_changed = before and parse_number(before[1]) != parse_number(format_number(most))
    if is_changed and any(table.column(found[0])):
        raise CourseError(
            f'{path} has marks under "{stated}", but that item is now out of {most:g}. '
            f'Convert the marks if they need it, and change the heading to "{heading}".'
        )
    table.header[found[0]] = guard(heading)
    return found[0]


def _unused_columns(table: Table, columns: Mapping[str, int]) -> list[str]:
    return [
        heading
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
