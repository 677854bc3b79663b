"""adjustments.csv, where the instructor overrides checks, adds or takes off points and comments."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import Check
from objectdraw.coaching.spelling import did_you_mean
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

COLUMNS = ("student", "item", "points", "comment")
LATE = "late"  # The item whose points replace the late penalty.
FLAG = "flag"  # With a flag's key after it, the item that settles the flag.

_SETTLING = re.compile(FLAG + " ?([0-9a-f]{6})")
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

    @property
    def settles(self) -> str:
        """The key of the flag that this row settles, if it is such a row."""
        match = _SETTLING.fullmatch(self.item.casefold())
        return match[1] if match else ""

    @property
    def replaces_points(self) -> bool:
        """Those of a check, or the late penalty."""
        return bool(self.item) and not self.place and self.points is not None

    def rivals(self, other: "Adjustment") -> bool:
        return self.replaces_points and other.replaces_points and self.check == other.check

    def contradicts(self, other: "Adjustment") -> bool:
        return self.rivals(other) and self.points != other.points


# A row to remove or replace, and one to add or put in its place. Both are one student's.
Replacement = tuple[Adjustment | None, Adjustment | None]


class AdjustmentsFile:
    """The file as it was when this was made. A row that cannot be used raises an error.

    `given[student]` lists their adjustments. Every student is there.
    """

    def __init__(
        self,
        path: Path,
        students: Mapping[str, str],
        checks: Sequence[Check],
        by_hand: Collection[str],
    ) -> None:
        self._path, self._checks, self._by_hand = path, checks, by_hand
        self._table = _read(path) if path.exists() else Table([list(COLUMNS)])
        headings = self._table.headings
        self._at = {column: headings.index(column) for column in COLUMNS}
        self._roster = Roster(students, self._table)
        self._decimal_mark = self._table.decimal_mark()
        self._named: dict[str, list[Check]] = defaultdict(list)
        for check in checks:
            for name in {_key(name) for name in _names_of(check)}:
                self._named[name].append(check)
        self.given: dict[str, list[Adjustment]] = {student: [] for student in students}
        self._rows: dict[str, list[Row]] = {student: [] for student in students}
        self._read_rows()
        accented = [cell for cell in self._table.column(self._at["comment"]) if not cell.isascii()]
        self.notes = [
            f'{path.name} is in a Windows code page, and students will read "{comment}". '
            'If that is not what you typed, save the file as "CSV UTF-8".'
            for comment in accented[:1]
            if self._table.is_in_code_page
        ]

    def change(self, *replacements: Replacement) -> bytes:
        """Save them all at once, and return what the file now holds. Other cells stay as typed.

        After an error the file is as it was, but this object is not, so make another.
        """
        for old, new in replacements:
            if either := old or new:
                self._replace(either.student, old, new)
        return write_table(self._path, self._table.for_excel())

    def _replace(self, student: str, old: Adjustment | None, new: Adjustment | None) -> None:
        if student not in self.given:
            raise CourseError(f"There is no student {student!r} in this class.")
        given, rows = list(self.given[student]), self._rows[student]
        if old and old not in given:
            raise CourseError(f"That row of {self._path.name} has been changed since. Look again.")
        if old:
            at = given.index(old)
            del given[at]
            row = rows.pop(at)
        else:
            at, row = len(given), self._roster.new_row(student)
            self._table.rows.append(row)
        self._write_row(row, new)
        if new:
            written = self._read_row(row)
            if written.student != student or any(map(written.contradicts, given)):
                raise CourseError(f'{self._path.name} already gives "{new.item}" other points.')
            given.insert(at, written)
            rows.insert(at, row)
        self.given[student] = given

    def _write_row(self, row: Row, new: Adjustment | None) -> None:
        if self._spills(row):
            del row[self._at["comment"] + 1 :]
        points = "" if new is None or new.points is None else format_number(new.points)
        row[self._at["points"]] = points.replace(".", self._decimal_mark)
        row[self._at["item"]] = guard(new.item) if new else ""
        row[self._at["comment"]] = guard(new.comment) if new else ""
        if not new and sum(bool(plain(cell)) for cell in row) == 1:
            self._table.rows = [other for other in self._table.rows if other is not row]

    def _read_rows(self) -> None:
        mistakes = []
        numbers: dict[Adjustment, int] = {}
        for number, row in self._table.body():
            if not any(plain(row[self._at[column]]) for column in COLUMNS[1:]):
                continue
            try:
                adjustment = self._read_row(row)
                given = self.given[adjustment.student]
                if rival := next(filter(adjustment.contradicts, given), None):
                    raise CourseError(
                        f"row {numbers[rival]} gives this other points. Keep only one."
                    )
            except CourseError as mistake:
                mistakes.append(f"Row {number} ({self._roster.describe(row)}): {mistake}")
                continue
            numbers.setdefault(adjustment, number)
            given.append(adjustment)
            self._rows[adjustment.student].append(row)
        if mistakes:
            raise CourseError(list_mistakes("rows", self._path, mistakes))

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
            raise CourseError(self._roster.why_unknown(row))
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
        elif adjustment.settles:
            if points is not None:
                raise CourseError("a flag has no points. Give them a row with no item.")
        elif _key(item) in map(_key, self._by_hand):
            if points is not None:
                raise CourseError(f'the mark for "{item}" belongs in marks.csv. Move it there.')
        elif not adjustment.place:
            names = [name for check in self._checks for name in _names_of(check)]
            raise CourseError(
                f'the lab has no check "{item}".{did_you_mean(item, names)} '
                "Give a check's function name or title, or leave the item blank."
            )
        return adjustment


def _read(path: Path) -> Table:
    table = read_table(path, lambda row: "student" in map(folded, row))
    for column in COLUMNS:
        if (count := table.headings.count(column)) != 1:
            raise CourseError(
                f'{path} has {count or "no"} columns headed "{column}". '
                f"Its first row should be: {','.join(COLUMNS)}"
            )
    return table


def _names_of(check: Check) -> list[str]:
    function = check.id.partition("::")[2]
    bare = function.partition("[")[0].rpartition("::")[2]
    return [bare, function, check.id, check.title, f"{check.part}: {check.title}"]


def _key(name: str) -> str:
    """Ignore capitals, a final full stop, and the curly quotation marks that editors put in."""
    straight = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
    return plain(name).translate(straight).casefold().rstrip(".")
