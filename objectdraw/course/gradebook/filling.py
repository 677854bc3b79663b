"""Filling in the gradebook that a course system exported, ready to import again."""

import html
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.course.gradebook.formats import WORKSHEET, Export, is_header, recognize
from objectdraw.course.gradebook.matching import Matcher, Score
from objectdraw.course.spreadsheets.tables import (
    format_number,
    guard,
    parse_number,
    read_table,
    write_table,
)

_LOCKED = "their grade is locked, or overridden in its gradebook."


@dataclass(frozen=True)
class Cell:
    """A student's place in the gradebook. Its numbers are in the lab's points."""

    obstacle: str = ""  # Why no score of theirs can be imported.
    holds: float = 0
    most: float | None = None  # The course system skips a higher score.


class OtherTotal(CourseError):
    """The column's total is not the lab's, and nobody has said whether to scale."""


@dataclass
class Filled:
    """What was entered where.

    `unmatched` maps the key of each student whose score was not entered to the reason.
    `without_score` names the people in the gradebook whose cell was left as it was.
    `refusals` say what the course system would skip on importing the file.
    """

    system: str
    column: str
    total: float | None = None  # The column's.
    has_teams: bool = False
    entered: int = 0
    is_fit: bool = True  # False if the course system would skip or garble the whole of it.
    cells: dict[str, Cell] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # As the gradebook spells them.
    unmatched: dict[str, str] = field(default_factory=dict)
    without_score: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def fill_gradebook(
    gradebook: Path,
    scores: Sequence[Score],
    out: Path | None,
    *,
    title: str,
    column: str | None = None,
    max_score: float | None = None,
    scale: bool | None = None,
    withheld: Collection[str] = (),
) -> Filled:
    """Write to `out` the students of `gradebook`, and the lab's column with the scores in it.

    The column is the one named `column`, or else the one whose heading has the lab's `title`.
    The cells of the `withheld` students are left as they are. With no `out`, it is a trial.
    """
    table = read_table(gradebook, is_header)
    export = recognize(table, gradebook)
    at = export.grade_column(title, column)
    filled = Filled(export.system, table.header[at])
    owners = Matcher(export, scores).match(filled.unmatched)
    decimal_mark = export.decimal_mark()
    worth = filled.total = export.points_possible(at)
    filled.has_teams = export.system == WORKSHEET and "group" in export.columns
    factor = _factor(filled.column, worth, max_score, scale)
    most = worth / factor if worth and export.system.startswith("Moodle") else None
    filled.names = {each.student: export.name(export.people[i]) for i, each in owners.items()}
    filled.cells = {student: Cell(why) for student, why in filled.unmatched.items()}
    comments_at = export.grading.get("comments")
    for index, row in enumerate(export.people):
        if index not in owners:
            filled.without_score.append(export.describe(row))
        elif why := export.why_kept(row, at):
            filled.notes.append(f"{export.describe(row)} {why}, and was left so.")
        elif export.is_locked(row):
            filled.cells[owners[index].student] = Cell(_LOCKED)
            filled.refusals.append(f"Moodle will skip {export.describe(row)}: {_LOCKED}")
        else:
            student, holds = owners[index].student, (parse_number(row[at]) or 0) / factor
            filled.cells[student] = Cell("", holds, most)
            if student in withheld:
                continue
            new = format_number(round(owners[index].score * factor, 2))
            if parse_number(row[at]) not in (None, float(new)):
                filled.notes.append(f"{export.describe(row)} had {row[at]}, and now has {new}.")
            row[at] = new.replace(".", decimal_mark)
            filled.entered += 1
            if comments_at is not None and owners[index].comments:
                typed, lines = row[comments_at], owners[index].comments
                row[comments_at] = _comments(typed, title, lines, table.encoding)
            if most and worth and float(new) > worth:
                filled.refusals.append(
                    f"Moodle will skip {export.describe(row)}: {new} is above the maximum of "
                    f"{worth:g}. Raise the maximum, or take the difference off in adjustments.csv."
                )
    of_file = _refusals_of_file(export, at)
    if export.system == WORKSHEET:
        filled.refusals.append(
            "Moodle will skip each row that was graded after this worksheet was exported, "
            "so export it afresh before a second import."
        )
        if comments_at is None:
            filled.refusals.append("It has no column for comments. Turn on Feedback comments.")
    importable = export.importable(at)
    if importable.is_in_code_page:
        of_file.append(
            "It is in the Windows code page that the export was saved in, but an import "
            'expects UTF-8. Save the export as "CSV UTF-8", and give it again.'
        )
    filled.refusals += of_file
    filled.is_fit = not of_file
    if out:
        write_table(out, importable)
    return filled


def _factor(column: str, worth: float | None, max_score: float | None, scale: bool | None) -> float:
    """What each score is multiplied by."""
    if scale and not worth:
        raise OtherTotal(
            f'The gradebook gives no total for "{column}" to scale to. Give --no-scale.'
        )
    if worth is None or not max_score or worth == max_score:
        return 1
    if scale is None:
        raise OtherTotal(
            f'The column "{column}" is out of {worth:g}, but the lab is out of {max_score:g}. '
            f"Grade with --scale to enter full marks as {worth:g}, "
            f"or with --no-scale to enter them as {max_score:g}."
        )
    return worth / max_score if scale else 1


def _comments(existing: str, title: str, lines: Sequence[str], encoding: str) -> str:
    """Moodle shows this as HTML. What was typed there stays, and our earlier text goes."""
    alphabet = "utf-8" if encoding.startswith("utf") else "ascii"  # All code pages share ASCII.
    heading, ours = (
        html.escape(text, quote=False).encode(alphabet, "xmlcharrefreplace").decode()
        for text in (f"Feedback on {title}:", "\n".join(lines))
    )
    typed = existing.partition(heading)[0].removesuffix("<br>")
    return "<br>".join(filter(None, [guard(typed), heading, ours.replace("\n", "<br>")]))


def _refusals_of_file(export: Export, at: int) -> list[str]:
    found = []
    if export.system == "Canvas":
        if export.column_headed("section") is None:
            found.append("Canvas will refuse it without a Section column. Export it again.")
        if re.search("(current|final) (score|points|grade)", export.table.header[at].lower()):
            found.append("Canvas will skip a column with that heading. Rename the assignment.")
    if export.system == WORKSHEET:
        is_english = export.column_headed("identifier") is not None
        if is_english and export.column_headed(r"last modified \(grade\)") is None:
            found.append('Moodle will refuse it without "Last modified (grade)". Export it again.')
        if export.column_headed("scale") is not None:
            found.append("Moodle will skip numbers, since the assignment is graded on a scale.")
    return found
