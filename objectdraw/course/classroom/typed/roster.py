"""Finding the student that a typed row means, even if a spreadsheet has reformatted the id."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping

from objectdraw.course.spreadsheets.tables import (
    Row,
    Table,
    folded,
    guard,
    misreadings,
    parse_number,
    plain,
    unguard,
    without_leading_zeros,
)

_SCIENTIFIC = re.compile(r"\d(?:[.,](\d+))?E\+\d+", re.IGNORECASE)


class Roster:
    """The class, set beside a table that has a `student` column and perhaps a `name` column."""

    def __init__(self, students: Mapping[str, str], table: Table) -> None:
        self._students, self._table = students, table
        headings = table.headings
        self._key_at = headings.index("student")
        self._name_at = headings.index("name") if "name" in headings else self._key_at
        self._spelled: dict[str, list[str]] = defaultdict(list)
        self._named: dict[str, list[str]] = defaultdict(list)
        for student, name in students.items():
            for spelling in _spellings(student):
                self._spelled[spelling].append(student)
            self._named[folded(name)].append(student)

    def owners(self, row: Row) -> list[str]:
        """Everyone whom the row could mean. Only a list of one settles it."""
        key, name = self._key(row), self._name(row)
        found = self._spelled.get(key.casefold(), [])
        if not found and _SCIENTIFIC.fullmatch(key):
            found = [student for student in self._students if _rounds_to(student, key)]
        named = [student for student in found if name in _spellings(self._students[student])]
        if len(named) == 1:
            return named
        if found and not named and self._name_at != self._key_at and self.namesakes(row):
            return [*found, *self.namesakes(row)]  # As when one column was sorted on its own.
        if unguard(row[self._key_at]) in found and not key.isdigit():
            return [unguard(row[self._key_at])]
        # A rounded id fits many people, among them some who have left, so the name must fit too.
        return named if _SCIENTIFIC.fullmatch(key) else self._narrow(named or found, key, row)

    def namesakes(self, row: Row) -> list[str]:
        """The students who have the row's name, or whose name was typed in place of an id."""
        return self._named.get(self._name(row), []) if self._name(row) else []

    def why_unknown(self, row: Row) -> str:
        ids = " or ".join(self.namesakes(row))
        return "no student has this id. Copy it, as text, from the first column of grades.csv" + (
            f": it may be {ids}." if ids else "."
        )

    def describe(self, row: Row) -> str:
        return ", ".join(filter(None, dict.fromkeys([self._key(row), plain(row[self._name_at])])))

    def new_row(self, student: str) -> Row:
        row = [""] * len(self._table.header)
        row[self._name_at] = guard(self._students[student])
        row[self._key_at] = guard(student)
        return row

    def _narrow(self, found: list[str], key: str, row: Row) -> list[str]:
        """Of ids that Excel confuses (7 and 007), pick the exact one if only this row has it."""
        if len(found) > 1 and key in found:
            others = (other for _, other in self._table.body() if other is not row)
            if key.startswith("0") and self._name_at == self._key_at:
                return [key]  # Excel drops zeros, and never adds them.
            if self._name_at != self._key_at and all(self._key(each) != key for each in others):
                return [key]
        return found

    def _key(self, row: Row) -> str:
        return plain(unguard(row[self._key_at]))

    def _name(self, row: Row) -> str:
        return plain(unguard(row[self._name_at])).casefold()


def _spellings(text: str) -> set[str]:
    """List how text can come back from Excel, which may save other alphabets as question marks."""
    text = plain(text)
    number = without_leading_zeros(text)
    numbers = [f"{number}.0", f"{number}.00", f"'{text}"] if number.isdecimal() else []
    return {spelling.casefold() for spelling in (text, *misreadings(text), number, *numbers)}


def _rounds_to(student: str, cell: str) -> bool:
    """Tell whether Excel could have shortened this long id to a cell such as 1.23457E+11."""
    match, number = _SCIENTIFIC.fullmatch(cell), parse_number(cell)
    if not (match and number and student.isdecimal()):
        return False
    return math.isclose(float(student), number, rel_tol=10.0 ** -len(match[1] or ""))
