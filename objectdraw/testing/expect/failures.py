"""How an expectation fails: with a sentence, a moment, and what to mark in the replay."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Sized
from typing import Any, NamedTuple, TypeVar

from objectdraw.testing.toolkit.paths import Bounds, Path

Found = TypeVar("Found", bound=Sized)


class Highlight(NamedTuple):
    """Something to outline. A path is followed. With no name, it is where a thing should be."""

    name: str
    where: Bounds | Path


class Evidence(NamedTuple):
    app: object
    time: float
    marks: Sequence[Highlight] = ()


class Cause(NamedTuple):
    """What a message ends with: the program's errors, or else its hints, or else a tip."""

    text: str = ""
    is_crash: bool = False
    trace: Sequence[tuple[str, int, str]] = ()


NO_CAUSE = Cause()


class Unmet(AssertionError):
    """An expectation was not met."""

    share = 0.0  # Of the check's points, which it earns all the same.

    def __init__(
        self, sentence: str, cause: Cause = NO_CAUSE, evidence: Evidence | None = None
    ) -> None:
        super().__init__(f"{sentence}\n{cause.text}".strip())
        self.cause, self.has_crashed, self.evidence = cause, cause.is_crash, evidence
        self.trace = list(cause.trace)


class Missing(Unmet):
    """Nothing plays a role. The grader says so in full only once."""

    role = ""

    def in_short(self) -> Unmet:
        """For each further check. A crash is still named."""
        sentence = f"This could not be checked without {self.role}."
        return Unmet(sentence, self.cause if self.has_crashed else NO_CAUSE, self.evidence)


class NoOccasion(Unmet):
    """What a rule is about never happened, so it has not been shown to hold."""


def each_of(
    groups: Mapping[Any, Found] | Sequence[Found], what: str
) -> Iterator[tuple[Any, Found]]:
    """Each group that has something in it. If some have not, the check earns only in proportion."""
    pairs = groups.items() if isinstance(groups, Mapping) else enumerate(groups)
    present = {key: found for key, found in pairs if len(found)}
    yield from present.items()
    if len(present) < len(groups) or not groups:
        unmet = NoOccasion(
            f"This could be checked for only {len(present)} of the {len(groups)} {what}."
        )
        unmet.share = len(present) / max(len(groups), 1)
        raise unmet


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
