"""One student's record: what the checks found, what a person added, and what that comes to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from objectdraw.checking.feedback import text as feedback
from objectdraw.checking.folders import Files
from objectdraw.checking.results import Grade, Outcome, printable
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scores.flags import Flag, flags_of
from objectdraw.course.classroom.scores.totals import Totals
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.classroom.typed.ties import Ties
from objectdraw.course.classroom.versions import Timeline
from objectdraw.course.intake.student import Student


@dataclass(frozen=True)
class Record:
    lab: Description
    timeline: Timeline
    unadjusted: Grade  # As the checks left it.
    files: Files  # The student's own, after repairs.
    marks: dict[str, float]
    adjustments: list[Adjustment]
    ties: Ties

    @cached_property
    def student(self) -> Student:
        return replace(self.timeline.student, name=self.lab.names[self.timeline.student.student])

    @cached_property
    def grade(self) -> Grade:
        """The checks' outcomes, with the overrides in place."""
        outcomes = [self._overridden(outcome) for outcome in self.unadjusted.outcomes]
        return replace(self.unadjusted, outcomes=outcomes, by_hand=self.lab.by_hand)

    @property
    def added(self) -> float:
        """The points of the adjustments that replace no others."""
        return sum(each.points or 0 for each in self.adjustments if not each.replaces_points)

    @property
    def own_late_penalty(self) -> float | None:
        own = (each for each in self.adjustments if each.is_about_lateness)
        return next((each.points for each in own if each.points is not None), None)

    @property
    def late_penalty(self) -> float:
        """Zero or less."""
        own = self.own_late_penalty
        return -self.lab.late.cost(self.student, self.lab.full_points)[0] if own is None else own

    @property
    def score(self) -> float | None:
        parts = self.grade.score, *self.marks.values(), self.added, self.late_penalty
        return None if self.grade.faults else max(0, round(sum(parts), 2))

    @property
    def still_to_mark(self) -> float:
        return sum(most for item, most in self.lab.by_hand.items() if item not in self.marks)

    @cached_property
    def flags(self) -> list[Flag]:
        """Settled or not."""
        return flags_of(self)

    @property
    def outdated(self) -> list[str]:
        """What was marked before the work last changed, unless the marks were said to stand."""
        is_open = any(flag.kind == "outdated" for flag in self.totals.flags)
        return self.ties.outdated(self.timeline.counted) if is_open else []

    @cached_property
    def totals(self) -> Totals:
        grade, by_hand, score = self.grade, sum(self.marks.values()), self.score
        marked = sum(self.lab.by_hand[item] for item in self.marks)
        failed = {outcome.check.id for outcome in grade.outcomes if not outcome.passed}
        return Totals(
            student=replace(self.student, late=self.lab.late.is_late(self.student)),
            score=score,
            checked=None if grade.faults else self.unadjusted.score,
            by_hand=by_hand,
            extra_credit=round(grade.score - sum(each.score for each in grade.required), 2),
            adjusted=round((score or 0) - self.unadjusted.score - by_hand, 2) or 0,
            max_score=grade.max_score + marked,
            still_to_mark=self.still_to_mark,
            failed=sum(1 << bit for bit, each in enumerate(self.lab.checks) if each.id in failed),
            crash=next((each.message for each in grade.outcomes if each.crashed), ""),
            flags=tuple(flag for flag in self.flags if not flag.is_settled),
            remarks=tuple(self._remark(each) for each in self._told()),
        )

    def feedback(self) -> str:
        """All that the student is told."""
        title = f"{self.lab.title}: {self.student.name}"
        if not self.totals.remarks:
            return feedback.after_grading(title, self.grade, marks=self.marks) + "\n"
        findings = feedback.findings(title, self.grade, marked=self.marks)
        lines = [findings.rstrip(), "", "From your instructor"]
        for adjustment in self._told():
            lines += [f"  {line}" for line in self._remark(adjustment).splitlines()]
            lines += [f"      {line.strip()}" for line in self.code_at(adjustment)]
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

    def _told(self) -> list[Adjustment]:
        """The adjustments that the student sees, with the stated penalty as one more."""
        told = [each for each in self.adjustments if not each.settles]
        points, rule = self.lab.late.cost(self.student, self.lab.full_points)
        if not points or self.own_late_penalty is not None:
            return told
        return [*told, Adjustment(self.student.student, "late", -points, rule)]

    def _remark(self, adjustment: Adjustment) -> str:
        check, points, place = adjustment.check, adjustment.points, adjustment.place
        line = f"{place[0]}, line {place[1]}" if place else ""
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
            subject += f" at {line}" if line else ""
        else:
            subject = line or adjustment.item
        return ": ".join(filter(None, [subject, adjustment.comment]))

    def code_at(self, adjustment: Adjustment) -> list[str]:
        """The line that a comment is about, if there is one."""
        name, number = adjustment.place or ("", 0)
        lines = self.files.get(name, b"").split(b"\n")[number - 1 : number]
        return [line.decode(errors="replace") for line in lines if name in self.files]
