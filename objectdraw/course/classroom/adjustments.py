"""adjustments.csv, where the instructor overrides checks, adds or takes off points and comments."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import Check
from objectdraw.coaching.spelling import did_you_mean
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

COLUMNS = ("student", "item", "points", "comment")
LATE = "late"  # The item whose points replace the late penalty.

_PLACE = re.compile(r"(.+\.\w+) ?: ?(\d{1,6})")
_MOST_POINTS = 1000  # A larger number is likelier a date, as Excel makes of 1.5 in some countries.


@dataclass(frozen=True)
class Adjustment:
    """One row. `check` is filled in on reading, if `item` names one."""

    student: str
    item: str = ""
    points: float | None = None
    comment: str = ""
    check: Check | None = field(default=None, compare=False)

    @property
    def place(self) -> tuple[str, int] | None:
        """The file and line that a comment is about."""
        match = None if self.check else _PLACE.fullmatch(self.item)
        return (match[1].replace("\\", "/"), int(match[2])) if match else None

    @property
    def is_about_lateness(self) -> bool:
        return not self.check and self.item.casefold() == LATE


class AdjustmentsFile:
    """The file as it was when this was made. A row that cannot be used raises an error."""

    def __init__(
        self,
        path: Path,
        students: Mapping[str, str],
        checks: Sequence[Check],
        by_hand: Collection[str],
    ) -> None:
        self._path, self._students, self._checks, self._by_hand = path, students, checks, by_hand
        self._table = _read(path) if path.exists() else Table([list(COLUMNS)])
        headings = _headings(self._table.header)
        self._at = {column: headings.index(column) for column in COLUMNS}
        self._roster = Roster(students, self._table)
        self._named: dict[str, list[Check]] = defaultdict(list)
        for check in checks:
            for name in {_key(name) for name in _names_of(check)}:
                self._named[name].append(check)
        self._rows = self._read_rows()

    def by_student(self) -> dict[str, list[Adjustment]]:
        found: dict[str, list[Adjustment]] = {student: [] for student in self._students}
        for adjustment, _ in self._rows:
            found[adjustment.student].append(adjustment)
        return found

    def change(self, old: Adjustment | None, new: Adjustment | None) -> None:
        """Add `new`, remove `old`, or put one in the other's place. Other cells stay as typed."""
        if new and new.student not in self._students:
            raise CourseError(f"There is no student {new.student!r} in this class.")
        row = next((row for each, row in self._rows if each == old), None)
        if old and row is None:
            raise CourseError(f"That row of {self._path.name} has been changed since. Look again.")
        if row is None and new:
            self._table.rows.append(row := self._roster.new_row(new.student))
        if row is not None:
            self._write_row(row, new)
        self._rows = self._read_rows()
        self.save()

    def save(self) -> None:
        write_table(self._path, self._table.for_excel())

    def _write_row(self, row: Row, new: Adjustment | None) -> None:
        if self._spills(row):
            del row[self._at["comment"] + 1 :]
        points = "" if new is None or new.points is None else format_number(new.points)
        row[self._at["points"]] = points.replace(".", self._table.decimal_mark())
        row[self._at["item"]] = guard(new.item) if new else ""
        row[self._at["comment"]] = guard(new.comment) if new else ""
        if new and self._roster.owners(row) != [new.student]:
            row[self._at["student"]] = guard(new.student)
        if not new and sum(bool(plain(cell)) for cell in row) == 1:
            self._table.rows = [other for other in self._table.rows if other is not row]

    def _read_rows(self) -> list[tuple[Adjustment, Row]]:
        rows, mistakes = [], []
        replaced: dict[tuple[str, Check | None], tuple[int, float]] = {}
        for number, row in self._table.body():
            if not any(plain(row[self._at[column]]) for column in COLUMNS[1:]):
                continue
            try:
                adjustment = self._read_row(row)
                if adjustment.item and adjustment.points is not None:
                    key = (adjustment.student, adjustment.check)
                    first, points = replaced.setdefault(key, (number, adjustment.points))
                    if points != adjustment.points:
                        raise CourseError(f"row {first} gives this other points. Keep only one.")
                rows.append((adjustment, row))
            except CourseError as mistake:
                mistakes.append(f"Row {number} ({self._roster.describe(row)}): {mistake}")
        if mistakes:
            raise CourseError(list_mistakes("rows", self._path, mistakes))
        return rows

    def _read_row(self, row: Row) -> Adjustment:
        item, typed, comment = (unguard(row[self._at[column]]) for column in COLUMNS[1:])
        points = parse_number(typed)
        if plain(typed) and (points is None or abs(points) > _MOST_POINTS):
            raise CourseError(
                f'the points are "{typed}". Enter a number such as 2 or -1.5, or leave them blank.'
            )
        if split := self._table.split_number(row, self._at["points"]):
            raise CourseError(split)
        if self._spills(row):
            comment = self._table.delimiter.join([comment, *row[self._at["comment"] + 1 :]])
            comment = comment.rstrip(self._table.delimiter)
        comment = "\n".join(comment.strip().splitlines())
        return self._with_check(Adjustment(self._student(row), plain(item), points, comment))

    def _spills(self, row: Row) -> bool:
        """Was a comment with commas in it typed without quotation marks?"""
        after = self._at["comment"] + 1
        return after == len(self._table.header) and any(row[after:])

    def _student(self, row: Row) -> str:
        owners = self._roster.owners(row)
        if len(owners) > 1:
            raise CourseError(f"this could be {' or '.join(owners)}. Type the right id again.")
        if not owners:
            ids = " or ".join(self._roster.namesakes(row))
            raise CourseError(
                "no student has this id. Copy it, as text, from the first column of grades.csv"
                + (f": it may be {ids}." if ids else ".")
            )
        return owners[0]

    def _with_check(self, adjustment: Adjustment) -> Adjustment:
        item, points = adjustment.item, adjustment.points
        if not item:
            return adjustment
        checks = self._named.get(_key(item), [])
        if len(checks) > 1:
            choices = ", ".join(check.id for check in checks)
            raise CourseError(f'"{item}" fits {len(checks)} checks. Name one of: {choices}')
        if checks:
            if points is not None and not 0 <= points <= checks[0].points:
                raise CourseError(
                    f'the points replace those of "{item}", so enter 0 to {checks[0].points:g}. '
                    "To add or take off points, leave the item blank."
                )
            return replace(adjustment, check=checks[0])
        if adjustment.is_about_lateness:
            if points and points > 0:
                raise CourseError("the points replace the late penalty, so enter 0 or less.")
        elif _key(item) in map(_key, self._by_hand):
            if points is not None:
                raise CourseError(f'the mark for "{item}" belongs in marks.csv. Move it there.')
        elif not adjustment.place:
            names = [name for check in self._checks for name in _names_of(check)]
            raise CourseError(
                f'the lab has no check "{item}".{did_you_mean(item, names)} '
                "Give a check's function name or title, or leave the item blank."
            )
        elif points is not None:
            raise CourseError("a comment on a line has no points. Give them a row with no item.")
        return adjustment


def _read(path: Path) -> Table:
    table = read_table(path, lambda row: "student" in _headings(row))
    for column in COLUMNS:
        if (count := _headings(table.header).count(column)) != 1:
            raise CourseError(
                f'{path} has {count or "no"} columns headed "{column}". '
                f"Its first row should be: {','.join(COLUMNS)}"
            )
    return table


def _headings(row: Row) -> list[str]:
    return [plain(cell).casefold() for cell in row]


def _names_of(check: Check) -> list[str]:
    function = check.id.partition("::")[2]
    bare = function.partition("[")[0].rpartition("::")[2]
    return [bare, function, check.id, check.title, f"{check.part}: {check.title}"]


def _key(name: str) -> str:
    """Ignore capitals, a final full stop, and the curly quotation marks that editors put in."""
    straight = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
    return plain(name).translate(straight).casefold().rstrip(".")
