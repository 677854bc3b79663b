"""What the grader, the checker and the player tell each other about one submission."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Quota(NamedTuple):
    """What a player may use in each check."""

    cpu_seconds: float  # Counted in steps.
    backstop: float  # Seconds of real processor time, for work that takes no steps.
    memory_mb: int


@dataclass(frozen=True)
class Plan:
    """The grader's orders to a checker."""

    work: str  # The submission as it came, for the checks to read.
    arena: str  # The player's scratch folder, which holds a copy.
    sandbox: str  # See mechanisms.as_text.
    submit: tuple[str, ...]
    quota: Quota
    patience: float  # Seconds on the clock, for one answer from the player.
    pending: list[str]  # The checks to run, in order.
    failed: list[str]  # Those that an earlier checker has seen fail.
    replays: bool
    is_model: bool
    stops_early: bool
    prelude: str


@dataclass
class Verdict:
    """The checker's answer for one check."""

    share: float  # Of its points, from 0 to 1.
    message: str = ""
    is_our_fault: bool = False
    doubts: list[str] = field(default_factory=list)
    crashed: bool = False
    trace: list[tuple[str, int, str]] = field(default_factory=list)


class Story(NamedTuple):
    """What the player knows that rounds out a failed check's message."""

    account: str = ""  # The errors and hints of the program that was launched last.
    steps: str = ""  # What the check did to it.
    printed: str = ""
    trace: Sequence[tuple[str, int, str]] = ()  # The lines that the account tells of.
