"""What can be expected of a whole run."""

from __future__ import annotations

import math
from collections.abc import Sequence

from objectdraw.testing.errors import ProgramError, trace_of
from objectdraw.testing.expect.base import Expectation
from objectdraw.testing.expect.failures import Cause, Evidence, Unmet
from objectdraw.testing.expect.run import Run
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.watching import stripes_in

_MOST_ASKED = 200
_CONTRAST = 4  # Between two colours, out of 255.


class RunExpectation(Expectation[Run]):
    def that(self, condition: object, sentence: str) -> None:
        """For a rule of the lab's own."""
        if not condition:
            self.fail(sentence, self.run.time)

    def to_run_cleanly(self, *about: str, besides: Sequence[str] = ()) -> None:
        """There is no error; or none that is `about` a class, a file, a method or a kind of slip.

        A hint counts only if its kind is named.
        """
        for error in self.run.errors:
            if (not about or _is_about(error, about)) and not _is_about(error, besides):
                vars(error)["evidence"] = self._evidence_of(error)
                raise error
        for hint in self.run.hints:
            if hint.kind in about:
                cause = Cause(f"Hint: {hint}", trace=trace_of([], [hint]))
                raise Unmet("", cause, self._evidence_of(hint))

    def to_define(self, name: str, base: type) -> None:
        """The program has a class of that name, which extends another."""
        callers = (x for origin in self.run.tracker.record.origins for x in origin.callers)
        if any(x.classes[:1] == (name,) and base.__name__ in x.classes for x in callers):
            return  # One of its objects has been seen at work.
        with self.run.game.play(patience=0) as run:
            is_right = issubclass(run.app.find(name), base)
        self.that(is_right, f"{name} should extend {base.__name__}.")

    def to_end_when_gone(self, role: Role) -> None:
        """The active objects that play a role stop running once their drawings have gone."""
        with self.run.game.play(after=self.run.time, patience=0) as run:
            objects = run.app.instances(role.of)[:_MOST_ASKED]
            running = sum(run.app.call(each, "is_alive") for each in objects)
        actors = self.run.require(role)
        made, gone = len(actors), sum(each.path.vanished is not None for each in actors)
        sentence = f"A {role.of}'s run should end when it has gone, but {running} still run."
        self.that(running <= made - gone / 2, sentence)

    def to_have_window(self, width: int, height: int, *, or_larger: bool = False) -> None:
        window, wanted = self.run.window, Bounds(0, 0, width, height)
        if not window.holds(wanted, 0) or not (or_larger or window == wanted):
            self.fail(
                f"The window should be {'at least ' * or_larger}{width} by {height}. "
                f"Yours is {window.width:g} by {window.height:g}.",
                self.run.start.time,
            )

    def to_show_line(self, *ys: int) -> None:
        """Right across the window, in a shape or a picture. The run must not be over."""
        for y in ys:
            self._require_stripe(y, "line")

    def to_show_edge(self, *ys: int) -> None:
        """The same, for where one colour gives way to another."""
        for y in ys:
            self._require_stripe(y, "edge")

    def _evidence_of(self, trouble: object) -> Evidence:
        """The moment at which an error or a hint came."""
        notices = self.run.tracker.record.notices
        times = (each.time for each in notices if each.message == str(trouble))
        return Evidence(self.run.app, next(times, self.run.time))

    def _require_stripe(self, y: int, what: str) -> None:
        window = self.run.window
        width = window.width / (6 if what == "edge" else 3)  # A line may have long gaps.
        for left in (0, window.width - width):
            area = Bounds(left, y - 8, left + width, y + 8)
            above, *rows, below = stripes_in(self.run.app, area)
            contrasts = [min(math.dist(row, above), math.dist(row, below)) for row in rows]
            if (math.dist(above, below) if what == "edge" else max(contrasts)) <= _CONTRAST:
                self.fail(
                    f"No {what} can be seen across the window at y = {y}.",
                    self.run.time,
                    expected=area,
                    tip="Look at its place and colour, and what is drawn over it.",
                )


def _is_about(error: ProgramError, names: Sequence[str]) -> bool:
    """A class is known in any capitals, so "Ball" is also ball.py."""
    owner, _, method = error.who.partition(".")
    signs = [owner, method, error.kind, error.class_name, error.file]
    signs += [name for name in names if error.trace and f"{name}(" in error.trace[-1][2]]
    return bool({_plain(sign) for sign in signs} & set(map(_plain, names)))


def _plain(name: str) -> str:
    return name.removesuffix(".py").replace("_", "").casefold()
