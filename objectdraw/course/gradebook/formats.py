"""Which course system wrote a gradebook, and what its columns mean."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.course.gradebook import worksheet
from objectdraw.course.spreadsheets.tables import Row, Table, folded, parse_number, plain

WORKSHEET = "Moodle worksheet"

_HEADINGS = {
    "canvas_id": ("id",),
    "moodle_id": ("identifier",),
    "username": ("username", "sis login id"),
    "sid": ("sis user id", "student id", "id number"),
    "email": ("email address", "email"),
    "group": ("group",),
    "full_name": ("student", "full name"),
    "first_name": ("first name", "firstname"),
    "last_name": ("last name", "lastname", "surname"),
}
_KIND_OF = {heading: kind for kind, headings in _HEADINGS.items() for heading in headings}
_NAMES = ("full_name", "first_name", "last_name")
_GRADING_HEADINGS = {
    "grade": "grade",
    "maximum grade": "maximum",
    "grade can be changed": "changeable",
    "feedback comments": "comments",
}
_DELIMITERS = {"Canvas": ",;", "Blackboard": ",", "Moodle": ",;\t", WORKSHEET: ","}
# Cells that a score must not replace, or that the course system would not let it.
_KEPT = {
    "n/a": "was not assigned this work",
    **dict.fromkeys(("ex", "excused", "exempt", "excluded"), "is excused"),
}

_BLACKBOARD_ID = re.compile(r"\| ?\d+$")
_BLACKBOARD_POINTS = re.compile(r"\[Total Pts: ([\d.,]+)", re.IGNORECASE)
_DECORATION = re.compile(r"^assignment: |( ?\[[^]]*\])? ?\| ?\d+$| \((\d+|real)\)$", re.IGNORECASE)
_NOT_POINTS = re.compile(
    r"(current|final) (score|points|grade)( \((?!\d+\)).*\))?$"
    r"|\((feedback|percentage|letter)\)$| total \(real\)$",
    re.IGNORECASE,
)
# Besides ids and names, an import needs these. They hold no grades.
_NEEDED = ("section", "integration id", "root account", "last downloaded from this course")
_OUT_OF_ORDER = (
    "looks like Moodle's grading worksheet, but its columns were moved or removed, or it grades on "
    "a scale. Unless it is in English, they are known by their order. Export it again, with a "
    "grade in points, and leave the columns as they are."
)


@dataclass
class Export:
    """A gradebook as a course system exported it.

    `columns` gives the position of each kind of id or name, such as "email" or "last_name".
    `grading` does so for a worksheet's "grade", "maximum", "changeable" and "comments".
    """

    system: str
    table: Table
    path: Path
    columns: dict[str, int]
    grading: dict[str, int] = field(default_factory=dict)

    @property
    def people(self) -> list[Row]:
        """The rows for students. Canvas has others, such as Points Possible, with no id."""
        rows = (row for _, row in self.table.body())
        needs_id = self.system in ("Canvas", WORKSHEET)
        return [row for row in rows if not needs_id or self.identifiers(row)]

    def name(self, row: Row) -> str:
        return plain(" ".join(row[self.columns[kind]] for kind in _NAMES if kind in self.columns))

    def identifiers(self, row: Row) -> dict[str, str]:
        found = {kind: plain(row[at]) for kind, at in self.columns.items() if kind not in _NAMES}
        found["moodle_id"] = re.sub(r"^\D+", "", found.get("moodle_id", ""))
        found["mailbox"] = found.get("email", "").partition("@")[0]
        return {kind: value for kind, value in found.items() if value}

    def describe(self, row: Row) -> str:
        identifier = next(iter(self.identifiers(row).values()), "no id")
        return f"{self.name(row)} ({identifier})".strip()

    def grade_column(self, title: str, column: str | None) -> int:
        """Find the one column for the lab, or raise an error that lists the choices."""
        if column is None and "grade" in self.grading:
            return self.grading["grade"]
        if column is None and self.system == WORKSHEET and self.column_headed("identifier") is None:
            raise CourseError(f"{self.path} {_OUT_OF_ORDER} Or name the grade's, with --column.")
        choices = {
            at: plain(heading)
            for at, heading in enumerate(self.table.header)
            if folded(heading) not in ("", *_NEEDED) and at not in self.columns.values()
        }
        asked = column or ("Grade" if self.system == WORKSHEET else title)
        found = _headed(asked, choices, loosely=column is None and self.system != WORKSHEET)
        if len(found) == 1 and self._is_calculated(found[0]):
            raise CourseError(
                f'{self.system} works out "{choices[found[0]]}" itself, and would discard scores '
                "in it. Name the assignment's own column."
            )
        if len(found) == 1:
            return found[0]
        count = f"{len(found)} columns" if found else "no column"
        listed = "".join(f"\n  {choices[at]}" for at in found or choices)
        raise CourseError(
            f'{self.path} has {count} for "{asked}". Name one with --column, or create the '
            f"assignment in the course and export the gradebook again. The choices are:{listed}"
        )

    def column_headed(self, pattern: str) -> int | None:
        headings = enumerate(self.table.headings)
        return next((at for at, heading in headings if re.fullmatch(pattern, heading)), None)

    def decimal_mark(self) -> str:
        """Moodle reads a point in every language. Blackboard's semicolons can only be Excel's."""
        is_excels = self.system == "Blackboard" and self.table.delimiter == ";"
        return "." if is_excels or self.system.startswith("Moodle") else self.table.decimal_mark()

    def why_kept(self, row: Row, at: int) -> str:
        """Say why this cell takes no score, if it does not, as words to follow the name."""
        return _KEPT.get(folded(row[at]), "")

    def is_locked(self, row: Row) -> bool:
        return "changeable" in self.grading and worksheet.means_no(row[self.grading["changeable"]])

    def importable(self, grade_at: int) -> Table:
        """Keep what the import needs, and undo what a spreadsheet did that it would refuse."""
        table, columns = self.table, self._columns_to_import(grade_at)
        whole = [table.header, *(row for _, row in table.body())]
        rows = [kept for row in whole if any(kept := [row[at] for at in columns])]
        table = replace(table, rows=rows, header_at=0, is_workbook=False)
        if table.delimiter not in _DELIMITERS[self.system]:
            table.delimiter = ","
        if table.encoding == "utf-16":
            table.encoding = "utf-8-sig"
        table.quote_all |= self.system == "Blackboard"
        return table

    def _columns_to_import(self, grade_at: int) -> list[int]:
        """Leave out the other assignments, whose grades may have changed since the export."""
        header = self.table.header
        if self.system == WORKSHEET:
            return list(range(len(header)))
        kept = {grade_at, *self.columns.values()}
        kept |= {at for at, heading in enumerate(header) if folded(heading) in _NEEDED}
        if self.system == "Blackboard":  # Its grade columns all have an id, in any language.
            kept |= {at for at, cell in enumerate(header) if not _BLACKBOARD_ID.search(plain(cell))}
        return sorted(kept)

    def points_possible(self, at: int) -> float | None:
        if stated := _BLACKBOARD_POINTS.search(plain(self.table.header[at])):
            return parse_number(stated[1])
        if "maximum" in self.grading:
            maxima = map(parse_number, self.table.column(self.grading["maximum"]))
            return next(filter(None, maxima), None)
        return parse_number(self._canvas_points(at))

    def _canvas_points(self, at: int) -> str:
        rows = (row for _, row in self.table.body())
        return next((row[at] for row in rows if folded(self.name(row)) == "points possible"), "")

    def _is_calculated(self, at: int) -> bool:
        heading = folded(self.table.header[at])
        return "[total pts: up to " in heading or folded(self._canvas_points(at)) == "(read only)"


def is_header(row: Row) -> bool:
    known = sum(folded(cell) in _KIND_OF for cell in row)
    # In any language Moodle has such headings as "Last modified (grade)" or "Course total (Real)".
    bracketed = sum(plain(cell).endswith(")") for cell in row)
    return max(known, bracketed) > 1 or any(_BLACKBOARD_ID.search(plain(cell)) for cell in row)


def recognize(table: Table, path: Path) -> Export:
    """Work out which course system wrote this table."""
    columns: dict[str, int] = {}
    for at, heading in enumerate(table.headings):
        if kind := _KIND_OF.get(heading):
            columns.setdefault(kind, at)
    if "canvas_id" in columns and ("full_name" in columns or "lastname" in table.headings):
        return Export("Canvas", table, path, columns)
    if "sis login id" in table.headings:
        raise CourseError(
            f"{path} looks like Canvas's gradebook, but lacks its Student or ID column. "
            "Export it again and keep those."
        )
    columns.pop("canvas_id", None)
    # Headings follow the course's language, so go by a column's position or contents.
    if any(_BLACKBOARD_ID.search(plain(heading)) for heading in table.header):
        if not columns and len(table.header) > 3:
            columns = {"last_name": 0, "first_name": 1, "username": 2}
        return Export("Blackboard", table, path, columns)
    emails = (at for at in range(len(table.header)) if table.holds_only(at, r"\S+@\S+"))
    if "email" not in columns and (email_at := next(emails, None)) is not None:
        columns["email"] = email_at
    named = any(kind in columns for kind in _NAMES)
    if "moodle_id" in columns:
        headings = {folded(heading): at for at, heading in enumerate(table.header)}
        grading = {
            kind: headings[key] for key, kind in _GRADING_HEADINGS.items() if key in headings
        }
        return Export(WORKSHEET, table, path, columns, grading)
    if not named and worksheet.has_ids_elsewhere(table):
        raise CourseError(f"{path} {_OUT_OF_ORDER}")
    if not named and worksheet.is_worksheet(table):
        found = worksheet.find_columns(table)
        grading = {kind: found.pop(kind) for kind in _GRADING_HEADINGS.values() if kind in found}
        return Export(WORKSHEET, table, path, found | columns, grading)
    if "email" in columns or "sid" in columns or "username" in columns:
        if not named and min(columns.values()) >= 2:
            columns |= {"first_name": 0, "last_name": 1}
        return Export("Moodle", table, path, columns)
    raise CourseError(
        f"{path} does not look like a gradebook from Canvas, Blackboard or Moodle: it has no "
        "column of ids, usernames or email addresses. Export it again and keep its headings."
    )


def _headed(asked: str, choices: dict[int, str], loosely: bool) -> list[int]:
    """Try the whole heading, then its title alone, then titles such as "Lab 5: Boxball"."""
    titles = {
        at: _words(_DECORATION.sub("", heading))
        for at, heading in choices.items()
        if not _NOT_POINTS.search(heading)
    }
    return (
        [at for at, heading in choices.items() if heading.casefold() == folded(asked)]
        or [at for at, title in titles.items() if title == _words(asked)]
        or [at for at, title in titles.items() if loosely and f" {_words(asked)} " in f" {title} "]
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text)))
