"""One student's record: what the checks found, what a person added, and what that comes to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from objectdraw.checking import feedback
from objectdraw.checking.folders import Files
from objectdraw.checking.results import Grade, Outcome, printable
from objectdraw.course.classroom import recheck
from objectdraw.course.classroom.adjustments import Adjustment
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.records import folder_name
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.intake.student import Student


@dataclass(frozen=True)
class Record:
    lab: Description
    student: Student
    unadjusted: Grade  # As the checks left it.
    files: Files  # The student's own, after repairs.
    marks: dict[str, float]
    adjustments: list[Adjustment]
    outdated: list[str]  # What was marked before the work last changed.

    @cached_property
    def grade(self) -> Grade:
        """The checks' outcomes, with the overrides in place."""
        outcomes = [self._overridden(outcome) for outcome in self.unadjusted.outcomes]
        return replace(self.unadjusted, outcomes=outcomes, by_hand=self.lab.by_hand)

    @property
    def added(self) -> float:
        """The points of the adjustments that have no item."""
        return sum(each.points or 0 for each in self.adjustments if not each.item)

    @property
    def late_penalty(self) -> float:
        """Zero or less."""
        own = [each.points for each in self.adjustments if each.is_about_lateness]
        stated = -self.lab.late.cost(self.student, self.lab.full_points)[0]
        return next((points for points in own if points is not None), stated)

    @cached_property
    def totals(self) -> Totals:
        grade, by_hand = self.grade, sum(self.marks.values())
        marked = sum(self.lab.by_hand[item] for item in self.marks)
        score = max(0, round(grade.score + by_hand + self.added + self.late_penalty, 2))
        failed = {outcome.check.id for outcome in grade.outcomes if not outcome.passed}
        return Totals(
            student=replace(self.student, late=self.lab.late.is_late(self.student)),
            score=None if grade.faults else score,
            checked=None if grade.faults else self.unadjusted.score,
            by_hand=by_hand,
            adjusted=round(score - self.unadjusted.score - by_hand, 2) or 0,
            max_score=grade.max_score + marked,
            still_to_mark=sum(self.lab.by_hand.values()) - marked,
            failed=sum(1 << bit for bit, each in enumerate(self.lab.checks) if each.id in failed),
            flags=(*self._outdated_flag(), *self.doubts()),
            remarks=tuple(self._remark(each) for each in self._with_late_penalty()),
        )

    def doubts(self) -> list[str]:
        """Reasons for a person to look at this work, apart from outdated marks."""
        misplaced = [
            f"adjustments.csv has a comment on {each.item}, but this work has no such line."
            for each in self.adjustments
            if each.place and not self._code_at(each)
        ]
        return [*self.grade.faults, *misplaced, *self.grade.problems]

    def feedback(self) -> str:
        """All that the student is told."""
        title = f"{self.lab.title}: {self.student.name}"
        if not self.totals.remarks:
            return feedback.after_grading(title, self.grade, marks=self.marks) + "\n"
        findings = feedback.findings(title, self.grade, marked=self.marks)
        lines = [findings.rstrip(), "", "From your instructor"]
        for adjustment in self._with_late_penalty():
            lines += [f"  {line}" for line in self._remark(adjustment).splitlines()]
            lines += [f"      {line.strip()}" for line in self._code_at(adjustment)]
        return printable("\n".join([*lines, "", *self.sums()])) + "\n"

    def sums(self) -> list[str]:
        """How the score is made up, a line for each part."""
        if self.totals.score is None:
            return []
        others = {"Added or taken off": self.added, "Late penalty": self.late_penalty}
        return [
            f"From the checks: {feedback.total(self.grade)}.",
            *(
                f"{item}: {mark:g} of {self.lab.by_hand[item]:g}."
                for item, mark in self.marks.items()
            ),
            *(f"{label}: {points:+g}." for label, points in others.items() if points),
            f"Score: {self.totals.score:g}.",
        ]

    def _overridden(self, outcome: Outcome) -> Outcome:
        check = outcome.check
        for each in self.adjustments:
            if each.check and each.check.id == check.id and each.points is not None:
                share = each.points / check.points if check.points else 1
                message = outcome.message or "Your instructor changed the points for this check."
                return replace(outcome, share=share, message=message, is_our_fault=False)
        return outcome

    def _with_late_penalty(self) -> list[Adjustment]:
        """The adjustments, with the stated penalty as one more unless one of them replaces it."""
        points, rule = self.lab.late.cost(self.student, self.lab.full_points)
        if not points or any(
            a.is_about_lateness and a.points is not None for a in self.adjustments
        ):
            return self.adjustments
        return [*self.adjustments, Adjustment(self.student.student, "late", -points, rule)]

    def _remark(self, adjustment: Adjustment) -> str:
        check, points, place = adjustment.check, adjustment.points, adjustment.place
        if check:
            subject = f'"{check.title}"'
            found = [each.score for each in self.unadjusted.outcomes if each.check.id == check.id]
            if points is not None:
                subject += f" gets {points:g} of {check.points:g}"
                subject += f", in place of {found[0]:g}" if found else ""
        elif adjustment.is_about_lateness and points is not None:
            subject = f"Late penalty of {-points:g}" if points else "No late penalty"
        elif points is not None:
            subject = f"{abs(points):g} point{'s' * (abs(points) != 1)} "
            subject += "taken off" if points < 0 else "added"
        else:
            subject = f"{place[0]}, line {place[1]}" if place else adjustment.item
        return ": ".join(filter(None, [subject, adjustment.comment]))

    def _code_at(self, adjustment: Adjustment) -> list[str]:
        """The line that a comment is about, if there is one."""
        name, number = adjustment.place or ("", 0)
        lines = self.files.get(name, b"").split(b"\n")[number - 1 : number]
        return [line.decode(errors="replace") for line in lines if name in self.files]

    def _outdated_flag(self) -> list[str]:
        if not self.outdated:
            return []
        file = f"students/{folder_name(self.student.student)}/{recheck.FILE}"
        return [
            f"The work has changed since it was marked by hand ({', '.join(self.outdated)}). "
            f"Mark it again. If the marks stand, say so on the marking page or delete {file}."
        ]
