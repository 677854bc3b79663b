"""Who was late, and what that costs."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from objectdraw.checking.errors import CourseError
from objectdraw.course.intake.student import Student

_PENALTY = re.compile(r"(?P<amount>\d+(?:[.,]\d+)?) ?(?P<percent>%)?(?P<daily> ?/ ?day)?")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?")


@dataclass(frozen=True)
class LatePolicy:
    """As it was typed: a penalty such as 2, 10% or 10%/day, and a deadline. Either may be empty."""

    penalty: str = ""
    due: str = ""

    def __post_init__(self) -> None:
        if self.penalty and not _PENALTY.fullmatch(self.penalty):
            raise CourseError(
                f"--late-penalty is {self.penalty!r}. Give points or a share of the lab's points, "
                "once or for each day: 2, 10%, 2/day or 10%/day."
            )
        if self.due and parse_time(self.due) is None:
            raise CourseError(f'--due is {self.due!r}. Write it like "2031-03-04 23:59".')

    def require_evidence(self, students: list[Student]) -> None:
        """Refuse a policy that this class's download gives no way to apply."""
        has_times = any(parse_time(student.submitted) for student in students)
        by_hand = "Take the points off in adjustments.csv."
        if self.due and not has_times:
            raise CourseError("This download does not say when work came in, so leave out --due.")
        rule = _PENALTY.fullmatch(self.penalty)
        if not rule or not _amount(rule) or self.due:
            return
        if has_times:
            raise CourseError('--late-penalty needs the deadline too: --due "2031-03-04 23:59".')
        if all(student.late is None for student in students):
            raise CourseError(f"This download does not say who was late. {by_hand}")
        if rule["daily"]:
            raise CourseError(
                f"This download says who was late, but not by how long. Leave out /day. {by_hand}"
            )

    @property
    def is_in_force(self) -> bool:
        rule = _PENALTY.fullmatch(self.penalty)
        return bool(rule and _amount(rule))

    def is_late(self, student: Student) -> bool | None:
        days = self._days_late(student)
        return student.late if days is None else days > 0

    def cost(self, student: Student, full_points: float) -> tuple[float, str]:
        """The points to take off, and the rule in words."""
        rule = _PENALTY.fullmatch(self.penalty)
        if not rule or not self.is_late(student):
            return 0, ""
        points = amount = _amount(rule)
        words = ""
        if rule["percent"]:
            points, words = full_points * amount / 100, f"{amount:g}% of {full_points:g} points"
        if rule["daily"]:
            days = self._days_late(student) or 1
            points *= days
            words = f"{words or f'{amount:g}'} a day, for {days} day{'s' * (days > 1)}"
        return round(points, 2), words

    def _days_late(self, student: Student) -> int | None:
        """Part of a day counts as a day. A deadline of 23:59 lasts until that minute is over.

        A day ends when the clock shows the deadline's time again, even if it lasted 23 or 25 hours.
        """
        due, submitted = parse_time(self.due), parse_time(student.submitted)
        if due is None or submitted is None:
            return None
        if not due.second:
            submitted = submitted.replace(second=0)
        if submitted <= due:
            return 0
        # The clock is this computer's, unless the deadline was given for another time zone.
        is_local = due.utcoffset() == due.astimezone().utcoffset()
        on_the_clock = submitted.astimezone(None if is_local else due.tzinfo)
        late_by = on_the_clock.replace(tzinfo=None) - due.replace(tzinfo=None)
        return max(1, math.ceil(late_by / timedelta(days=1)))


def parse_time(text: str) -> datetime | None:
    """A time with no zone is taken to be in this computer's."""
    if not (match := _TIME.fullmatch(text.strip())):
        return None
    day, minute, second, zone = match.groups("")
    try:
        written = f"{day} {minute}{second or ':00'}{zone}"
        time = datetime.strptime(written, "%Y-%m-%d %H:%M:%S" + "%z" * bool(zone))
        return time if zone else time.astimezone()
    except ValueError:
        return None


def _amount(rule: re.Match[str]) -> float:
    return float(rule["amount"].replace(",", "."))
