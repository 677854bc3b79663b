"""Filming a lab's model solution, for students' replays to be shown beside."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from objectdraw.checking.folders import scratch_folder, write_folder
from objectdraw.checking.replays.camera import Film
from objectdraw.checking.replays.model import Films, add_models
from objectdraw.checking.results import Outcome
from objectdraw.checking.runner import Runner
from objectdraw.course.lab import Lab


class Model:
    """Each check is filmed when it is first asked for.

    Any thread may ask. Two that ask at once both film, which is no slower than one waiting.
    """

    def __init__(self, lab: Lab) -> None:
        self._lab = lab
        self._films: dict[str, list[Film | None]] = {}

    def add_to(self, outcomes: Sequence[Outcome]) -> None:
        """Put the model's replay beside each of a student's."""
        filmed = dict.fromkeys(each.replay["check"] for each in outcomes if each.replay)
        add_models(outcomes, self.films_of(filmed))

    def films_of(self, checks: Collection[str]) -> Films:
        if missing := [check for check in checks if check not in self._films]:
            with scratch_folder() as scratch, self._lab.with_utf8_checks() as lab:
                write_folder(scratch / "work", lab.model())
                self._films |= Runner(lab, scratch, enclose=True).film_checks(missing)
        return {check: self._films[check] for check in checks}
