"""What grading found, and its form as Gradescope's results.json."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

FORMAT = 1
UNCONFINED = "This work was run with no sandbox."


@dataclass(frozen=True)
class Check:
    id: str  # Its file and function: test_1_setup.py::test_court
    title: str
    part: str
    points: float
    extra_credit: bool = False
    hidden: bool = False


@dataclass
class Outcome:
    check: Check
    share: float  # Of its points, from 0 to 1.
    message: str = ""
    is_our_fault: bool = False
    replay: dict[str, Any] | None = None
    films: list[tuple[list[str], str]] = field(default_factory=list)  # Only the model has any.
    doubts: list[str] = field(default_factory=list)  # They are kept as the Grade's problems.
    crashed: bool = False  # The student's code raised an error, got stuck or would not load.
    # The file, line and code of each place that the message tells of, the most telling last.
    trace: list[tuple[str, int, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.trace = [(printable(file), line, printable(code)) for file, line, code in self.trace]

    @property
    def passed(self) -> bool:
        return self.share == 1

    @property
    def score(self) -> float:
        return round(self.share * self.check.points, 2)


@dataclass
class Grade:
    outcomes: list[Outcome] = field(default_factory=list)
    by_hand: dict[str, float] = field(default_factory=dict)
    repairs: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # Each is a reason for a person to look.
    fault: str = ""  # Why the grader could not run at all.
    is_unconfined: bool = False  # Did somebody else's code run with no sandbox?

    @property
    def score(self) -> float:
        return round(sum(outcome.score for outcome in self.outcomes), 2)

    @property
    def max_score(self) -> float:
        return round(sum(outcome.check.points for outcome in self.required), 2)

    @property
    def required(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.check.extra_credit]

    @property
    def passed(self) -> bool:
        return not self.fault and all(outcome.passed for outcome in self.required)

    @property
    def faults(self) -> list[str]:
        """What went wrong on our side. While there is any, the score is not the student's."""
        ours = [_broke(each) for each in self.outcomes if each.is_our_fault]
        return [self.fault, *ours] if self.fault else ours

    def record(self, outcomes: list[Outcome]) -> None:
        """Take the checks' outcomes, and flag each doubt about them once."""
        self.outcomes = outcomes
        for doubt in dict.fromkeys(doubt for each in outcomes for doubt in each.doubts):
            first, *rest = [each.check for each in outcomes if doubt in each.doubts]
            name = "a hidden check" if first.hidden else f"the check {first.title!r}"
            more = f" and {len(rest)} more" if rest else ""
            self.problems.append(f"A person should look at {name}{more}. {doubt}")

    def parts(self) -> dict[str, list[Outcome]]:
        """The outcomes of each part of the lab, in order."""
        parts: dict[str, list[Outcome]] = {}
        for outcome in self.outcomes:
            parts.setdefault(outcome.check.part, []).append(outcome)
        return parts

    def notes(self, marked: Collection[str] = ()) -> list[str]:
        unmarked = {item: points for item, points in self.by_hand.items() if item not in marked}
        by_hand = ", ".join(f"{item} ({points:g})" for item, points in unmarked.items())
        to_mark = [f"Still to be marked by your instructor: {by_hand}."] if by_hand else []
        unconfined = [UNCONFINED] if self.is_unconfined else []
        return [*self.faults, *self.problems, *self.repairs, *unconfined, *to_mark]

    def to_json(self) -> dict[str, Any]:
        """Gradescope's format. All that it has no key for is under extra_data."""
        return {
            **({} if self.faults else {"score": self.score}),
            "output": printable("\n".join(self.notes())),
            "output_format": "text",
            "tests": [_test(outcome, is_scored=not self.faults) for outcome in self.outcomes],
            "extra_data": {
                "format": FORMAT,
                "max_score": self.max_score,
                "marked_by_hand": self.by_hand,
                "repairs": list(map(printable, self.repairs)),
                "problems": list(map(printable, self.problems)),
                "fault": printable(self.fault),
                "unconfined": self.is_unconfined,
            },
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Grade:
        outcomes = [
            Outcome(
                Check(**test["extra_data"]["check"]),
                test["extra_data"]["share"],
                test["output"],
                test["extra_data"]["is_our_fault"],
                crashed=test["extra_data"].get("crashed", False),
                trace=_stored_trace(test),
            )
            for test in data["tests"]
        ]
        extra = data["extra_data"]
        notes = (extra["marked_by_hand"], extra["repairs"], extra["problems"], extra["fault"])
        return cls(outcomes, *notes, is_unconfined=extra.get("unconfined", False))


def printable(text: str) -> str:
    """A student's text without what a terminal would obey, or a database refuse."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


def _stored_trace(test: dict[str, Any]) -> list[Any]:
    """The first two releases stored places only in the message, in a form that is now fixed."""
    if "trace" in test["extra_data"]:
        return list(test["extra_data"]["trace"])
    places = re.findall(r"([^\s/]+\.py),? line (\d{1,6})(?:\n    (.*))?", test["output"])
    return [(file, int(line), code) for file, line, code in places]


def _broke(outcome: Outcome) -> str:
    where = "".join(f" at {file}, line {line}" for file, line, _ in outcome.trace[-1:])
    return f"The check {outcome.check.title!r} broke{where}, which is no fault of the student's."


def _test(outcome: Outcome, *, is_scored: bool) -> dict[str, Any]:
    check = outcome.check
    return {
        "name": f"{check.part}: {check.title}" if check.part else check.title,
        # With no total, Gradescope would add these up and publish that.
        **({"score": outcome.score} if is_scored else {}),
        "max_score": check.points,
        "status": "passed" if outcome.passed else "failed",
        "output": printable(outcome.message),
        "tags": ["extra-credit"] if check.extra_credit else [],
        "visibility": "after_published" if check.hidden else "visible",
        "extra_data": {
            "check": asdict(check),
            "share": outcome.share,
            "is_our_fault": outcome.is_our_fault,
            "crashed": outcome.crashed,
            "trace": [list(place) for place in outcome.trace],
        },
    }
