"""What an action can be expected to do to a drawing: drag, resize or recolour it, or add a line."""

from __future__ import annotations

from objectdraw.testing.expect.of_signals import SignalExpectation
from objectdraw.testing.expect.of_things import ThingExpectation
from objectdraw.testing.roles.role import SLACK, Role
from objectdraw.testing.toolkit.paths import Bounds

_LINE_SLACK = 10  # In pixels. A line may stop at the edge of a dot.


class ChangeExpectation(SignalExpectation):
    def to_make_at_pointer(self, role: Role, axes: str = "xy", slack: float = SLACK) -> None:
        """One appears with its centre there; or for "x" or "y", only in line with it."""
        self.to_make(role)
        point = self.subject.point
        assert point, "Only the mouse has a pointer."
        # If all are drawn afresh, there is no telling which of them is the new one.
        made = [each.start for each in self.subject.made(role)]
        first = min([*made, *self.run.at(made[0].time).all(role)], key=point.distance_to)
        x = point.left if "x" in axes else None
        y = point.top if "y" in axes else None
        ThingExpectation(first, self.run, self.tip).to_be_at(x=x, y=y, slack=slack)

    def to_drag(self, role: Role, axes: str = "xy") -> None:
        """It goes just as far as the pointer has gone since the button went down on it.

        For "x" or "y", it slides only that way.
        """
        moment = self.subject
        press = [each for each in self.run.presses if each.time < moment.time][-1]
        assert press.point and moment.point, "Only the mouse drags."
        dx, dy = moment.point.left - press.point.left, moment.point.top - press.point.top
        dx, dy = dx * ("x" in axes), dy * ("y" in axes)
        held, after = press.before[role], moment.settled[role]
        if len(several := press.before.all(role)) > 1:
            held = min(several, key=press.point.distance_to)
            after = min(moment.settled.all(role) or [after], key=held.shifted(dx, dy).distance_to)
        expected = held.shifted(dx, dy)
        if after.distance_to(expected) > after.actor.slack:
            sentence = f"{role.name} should move as far as the pointer, to {expected.center}."
            self._fail(f"{sentence} It is at {after.center}.", after.time, after, expected=expected)

    def to_leave_alone(self, role: Role) -> None:
        """Each of several is still where it was."""
        moment = self.subject.settled
        for each in self.subject.before.all(role):
            if all(each.distance_to(other) > SLACK for other in moment.all(role)):
                self._fail(f"{role.name} should stay at {each.center}.", moment.time, expected=each)

    def to_grow(self, role: Role, by: float | tuple[float, float]) -> None:
        """Its longer side gains that many pixels, or from the least to the most."""
        before, after = self.subject.before[role], self.subject.settled[role]
        gain = max(after.width - before.width, after.height - before.height, key=abs)
        least, most = by if isinstance(by, tuple) else (by, by)
        if not least - 1 <= gain <= most + 1:
            does = "grow" if least > 0 else "shrink" if most < 0 else "keep its size"
            does += f" by {abs(least):g} pixels" * (least == most != 0)
            sizes = (f"{each.width:g} by {each.height:g}" for each in (before, after))
            sentence = f"{role.name} should {does}. It went from {' to '.join(sizes)}."
            self._fail(sentence, after.time, after)

    def to_recolor(self, role: Role) -> None:
        """Of several, any one will do."""
        if not self.subject.recolors(role):
            moment = self.subject.settled
            self._fail(f"{role.name} should change colour.", moment.time, moment[role])

    def not_to_recolor(self, role: Role) -> None:
        if self.subject.recolors(role):
            moment = self.subject.settled
            self._fail(f"{role.name} should keep its colour.", moment.time, moment[role])

    def to_draw_line(self, start: Bounds) -> None:
        """A straight line comes to run from a point to the pointer."""
        point = self.subject.point
        assert point, "Only the mouse has a pointer."
        wanted = Bounds.around([start, point])
        lines = self.subject.new_lines
        if not any(x.holds(wanted, _LINE_SLACK) and wanted.holds(x, _LINE_SLACK) for x in lines):
            sentence = f"a line should run from {start.center} to {point.center}."
            self._fail(sentence, self._end(None), expected=wanted)

    def not_to_draw_line(self) -> None:
        for line in self.subject.new_lines:
            self._fail(f"no line should be drawn, but one runs {line}.", self._end(None))
