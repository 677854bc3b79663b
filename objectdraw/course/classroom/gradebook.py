"""Filling in the gradebook that a course system exported, ready to import again."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from objectdraw.course.classroom.gradebook_formats import Export, is_header, recognize
from objectdraw.course.classroom.spreadsheet import (
    Row,
    Table,
    format_number,
    parse_number,
    plain,
    read_table,
    without_leading_zeros,
    write_table,
)

# Each kind of id that a download may give, with the gradebook columns to look for it in.
# The most reliable comes first.
_MATCHES = [
    ("canvas_id", ["canvas_id"]),
    ("moodle_id", ["moodle_id"]),
    ("email", ["email", "username"]),
    ("sid", ["sid"]),
    ("username", ["username"]),
    ("username", ["mailbox"]),
    ("folder", ["username", "email", "sid", "canvas_id", "moodle_id", "mailbox"]),
]
# If both files have one of these kinds of id and it matches no row, names are not tried.
_DECISIVE = ("canvas_id", "moodle_id", "email", "sid", "username")


@dataclass(frozen=True)
class Score:
    """One student's total. The other fields are as in the download."""

    student: str
    name: str
    score: float
    identifiers: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Filled:
    """What was entered where.

    `unmatched` maps the key of each student whose score was not entered to the reason.
    `without_score` names the people in the gradebook whose cell was left as it was.
    """

    system: str
    column: str
    entered: int = 0
    unmatched: dict[str, str] = field(default_factory=dict)
    without_score: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def fill_gradebook(
    gradebook: Path,
    scores: Sequence[Score],
    out: Path,
    *,
    title: str,
    column: str | None = None,
    max_score: float | None = None,
) -> Filled:
    """Write a copy of `gradebook` to `out`, with the scores in the lab's column.

    The column is the one named `column`, or else the one whose heading has the lab's `title`.
    """
    table = read_table(gradebook, is_header)
    export = recognize(table, gradebook)
    at = export.grade_column(title, column)
    filled = Filled(export.system, table.header[at])
    owners = _Matcher(export, scores).match(filled.unmatched)
    decimal_mark = _decimal_mark(table)
    for index, row in enumerate(export.people):
        if index not in owners:
            filled.without_score.append(export.describe(row))
        elif plain(row[at]).upper() == "EX":
            filled.notes.append(f"{export.describe(row)} is excused, and was left so.")
        else:
            new = format_number(owners[index].score)
            if parse_number(row[at]) not in (None, float(new)):
                filled.notes.append(f"{export.describe(row)} had {row[at]}, and now has {new}.")
            row[at] = new.replace(".", decimal_mark)
            filled.entered += 1
    worth = export.points_possible(at)
    if None not in (worth, max_score) and worth != max_score:
        filled.notes.append(
            f"The column is out of {worth:g} but the lab is out of {max_score:g}. "
            "The scores were not scaled."
        )
    write_table(out, _importable(table, export))
    return filled


class _Matcher:
    """Pairs each score with a row of the gradebook, unless the pairing would be ambiguous."""

    def __init__(self, export: Export, scores: Sequence[Score]) -> None:
        self._scores = scores
        self._rows: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for index, row in enumerate(export.people):
            for kind, value in export.identifiers(row).items():
                self._rows[kind][_id_key(value)].add(index)
            self._rows["name"][_name_key(export.name(row))].add(index)
        self._exact = [set(export.identifiers(row).values()) for row in export.people]
        self._kinds = set(self._rows)

    def match(self, unmatched: dict[str, str]) -> dict[int, Score]:
        """Give the score for each row that has one, and note in `unmatched` who is left over."""
        owners: dict[int, Score] = {}
        claims: dict[int, list[tuple[int, Score]]] = defaultdict(list)
        for score in self._scores:
            if team := self._team(score):
                for index in team:
                    claims[index].append((0, score))
                continue
            rank, rows = self._candidates(score)
            if len(rows) == 1:
                claims[min(rows)].append((rank, score))
            elif rows:
                unmatched[score.student] = f"{len(rows)} rows of the gradebook fit equally well"
            else:
                unmatched[score.student] = "no row of the gradebook fits"
        for index, rivals in claims.items():
            rivals.sort(key=lambda claim: claim[0])
            if len(rivals) == 1 or rivals[0][0] < rivals[1][0]:
                owners[index] = rivals.pop(0)[1]
            for _, score in rivals:
                unmatched[score.student] = "another submission fits the same row of the gradebook"
        return owners

    def _team(self, score: Score) -> set[int]:
        """Moodle files a team's work under the team's name, with an id that no student has."""
        is_moodle = "moodle_id" in score.identifiers
        return self._rows["group"][_id_key(score.name)] if is_moodle else set()

    def _candidates(self, score: Score) -> tuple[int, set[int]]:
        """Give the rank in _MATCHES of the first kind of id that fits, and the rows it fits."""
        known = score.identifiers or {"folder": score.student}
        for rank, (kind, columns) in enumerate(_MATCHES):
            if value := known.get(kind):
                rows = set().union(*(self._rows[column][_id_key(value)] for column in columns))
                if rows:
                    return rank, {i for i in rows if value in self._exact[i]} or rows
        if any(kind in known and kind in self._kinds for kind in _DECISIVE):
            return len(_MATCHES), set()
        return len(_MATCHES), self._rows["name"][_name_key(score.name)] if score.name else set()


def _id_key(identifier: str) -> str:
    return without_leading_zeros(plain(identifier)).casefold()


def _name_key(name: str) -> str:
    """Make "Quill, Zoë", "Zoe Quill" and "zoe_quill" the same."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(sorted(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", bare))))


def _decimal_mark(table: Table) -> str:
    cells = (cell for _, row in table.body() for cell in row)
    marks = [match[1] for cell in cells if (match := re.fullmatch(r"\d+([.,])\d{1,2}", cell))]
    return "," if marks.count(",") > marks.count(".") else "."


def _importable(table: Table, export: Export) -> Table:
    """Undo what a spreadsheet program did that the course system would refuse."""
    rows: list[Row] = [table.header, *(row for _, row in table.body())]
    delimiter = table.delimiter if table.delimiter in export.delimiters else ","
    keeps_encoding = table.encoding != "utf-16" or export.system == "Blackboard"
    encoding = table.encoding if keeps_encoding else "utf-8-sig"
    return replace(table, rows=rows, header_at=0, delimiter=delimiter, encoding=encoding)
