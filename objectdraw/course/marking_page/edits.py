"""Changes made on the page. Each says what it replaces, so that none undoes another unseen."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.adjustments import Adjustment, Replacement
from objectdraw.course.classroom.graded import Typed
from objectdraw.course.marking_page.overview import Overview


class Conflict(CourseError):
    """What the page showed is no longer what the folder holds."""


@dataclass
class _SavedMark:
    student: str
    item: str
    mark: float | None
    earlier: list[float | None]

    def is_undone(self, typed: Typed) -> bool:
        now = typed.marks[self.student].get(self.item)
        return now != self.mark and now in self.earlier


@dataclass
class _SavedRow:
    student: str
    row: Adjustment | None
    earlier: list[Adjustment | None]

    def is_undone(self, typed: Typed) -> bool:
        is_missing = self.row not in typed.adjustments[self.student]
        was_added = self.row is not None and None in self.earlier
        return is_missing and (was_added or self.earlier_row(typed) is not None)

    def earlier_row(self, typed: Typed) -> Adjustment | None:
        return next((row for row in typed.adjustments[self.student] if row in self.earlier), None)


class Edits:
    """Saves changes, and remembers them in case an editor saves an older copy over them."""

    def __init__(self, overview: Overview) -> None:
        self._overview = overview
        self._marks: dict[tuple[str, str], _SavedMark] = {}
        self._rows: dict[str, list[_SavedRow]] = defaultdict(list)

    def set_mark(self, student: str, item: str, old: float | None, new: float | None) -> None:
        graded = self._overview.graded
        with graded.locked():
            now = graded.typed().marks[student].get(item)
            if now not in (old, new):
                said = "cleared" if now is None else f"set to {now:g}"
                raise Conflict(f"It has been {said} elsewhere.")
            graded.set_mark(student, item, new)
            new = graded.typed().marks[student].get(item)
        saved = self._marks.setdefault((student, item), _SavedMark(student, item, new, []))
        saved.mark = new
        saved.earlier.append(now)
        self._overview.record(student)

    def adjust(self, students: list[str], old: Adjustment | None, new: Adjustment | None) -> int:
        """Make the first student's change for the others too, and say for how many it was made.

        Another student is passed over if they lack the old row, or have an override of their own.
        """
        graded = self._overview.graded
        with graded.locked():
            given = graded.typed().adjustments
            wanted: dict[str, Replacement] = {}
            for student in students:
                before, after = (row and replace(row, student=student) for row in (old, new))
                kept = list(given[student])
                if before in kept:
                    kept.remove(before)
                elif after in kept or after is None:
                    continue  # It has been done already, as when an answer was lost on the way.
                if why := _obstacle(given[student], kept, before, after):
                    if student == students[0]:
                        raise Conflict(why)
                else:
                    wanted[student] = (before, after)
            graded.adjust(*wanted.values())
        for student, (before, after) in wanted.items():
            self._remember(student, before, after)
            self._overview.record(student)
        return len(wanted)

    def undone(self) -> list[tuple[str, str]]:
        """Each student and file for which a change made here has since been reversed."""
        typed = self._overview.graded.typed()
        return [
            (saved.student, "marks.csv" if isinstance(saved, _SavedMark) else "adjustments.csv")
            for saved in self._undone(typed)
        ]

    def restore(self) -> None:
        graded = self._overview.graded
        for saved in self._undone(graded.typed()):
            if isinstance(saved, _SavedMark):
                graded.set_mark(saved.student, saved.item, saved.mark)
            else:
                graded.adjust((saved.earlier_row(graded.typed()), saved.row))
            self._overview.record(saved.student)

    def accept_undone(self) -> None:
        for saved in self._undone(self._overview.graded.typed()):
            if isinstance(saved, _SavedMark):
                del self._marks[saved.student, saved.item]
            else:
                self._rows[saved.student].remove(saved)

    def _undone(self, typed: Typed) -> list[_SavedMark | _SavedRow]:
        everything: list[_SavedMark | _SavedRow] = [*self._marks.values()]
        everything += (saved for rows in self._rows.values() for saved in rows)
        return [
            each for each in everything if each.student in typed.marks and each.is_undone(typed)
        ]

    def _remember(self, student: str, old: Adjustment | None, new: Adjustment | None) -> None:
        rows = self._rows[student]
        for saved in rows:
            if saved.row is None and new in saved.earlier:  # It was removed, and is wanted again.
                saved.earlier.remove(new)
        earlier = next((saved for saved in rows if old and saved.row == old), None)
        if earlier is None:
            rows.append(_SavedRow(student, new, [old]))
        else:
            earlier.row = new
            earlier.earlier.append(old)


def _obstacle(
    given: list[Adjustment], kept: list[Adjustment], old: Adjustment | None, new: Adjustment | None
) -> str:
    if old and old not in given:
        return "It has been changed or removed elsewhere."
    rivals = [each for each in kept if new and each.rivals(new)]
    return f"It has been given {rivals[0].points:g} elsewhere." if rivals else ""
