"""What can be expected of flashes and sounds, and of when they come."""

from __future__ import annotations

from itertools import zip_longest

from objectdraw.testing.expect.actors import Sighting
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.of_moments import MomentExpectation
from objectdraw.testing.expect.run import Run
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.view import contrast

_AT_ONCE = 50  # In milliseconds.
_PLAINLY = 25  # Between two colours, out of 255.


class SignalExpectation(MomentExpectation):
    """Times are in milliseconds, and may be out by `slack`."""

    def to_flash(self, light: Role | Sighting, within: float | None = None) -> list[Moment]:
        """Any that plays a role does; or else that one does, once, and no other. It gives them."""
        end = self._end(within)
        role = light if isinstance(light, Role) else light.actor.role
        flashes = self.subject.between(0, end - self.subject.time).flashes(role)
        if not flashes:
            has_lit = self.run.at(self.subject.since).between(0, end).flashes(role)[:1]
            when = " again" * any(each.time < self.subject.time for each in has_lit)
            when += f" within {within:g} ms" if within else ""
            self._fail(f"{role.name} should light up{when}, but none does.", self.subject.time)
        if isinstance(light, Sighting) and [x[role].center for x in flashes] != [light.center]:
            lit = " and ".join(f"at {each[role].center}" for each in flashes)
            sentence = f"{role.name} should light up once, at {light.center}. Yours light up {lit}."
            self._fail(sentence, flashes[-1].time, light)
        return flashes

    def not_to_flash(self, role: Role) -> None:
        for flash in self.subject.flashes(role):
            self._fail(f"{role.name} lights up, but none should.", flash.time, flash[role])

    def to_be_bright(self) -> None:
        """For a flash: its colour is plainly unlike the dark one."""
        (light,) = self.subject.actors
        start, end = self.subject.time, self.subject.settled.time
        colors = [color for time, color in light.colors if start <= time < end]
        if colors and max(contrast(color, light.dark) for color in colors) < _PLAINLY:
            self._fail(f"its colour {colors[0]} is hard to tell from {light.dark}.", start, light)

    def to_last(self, length: float, slack: float) -> None:
        """For a flash."""
        start, end = self.subject.time, self.subject.settled.time
        if abs(round(end - start) - length) > slack:
            did = "is still lit after" if end > self.run.time - 1 else "is lit for"
            sentence = f"it should go dark after {length:g} ms. Yours {did} {end - start:.0f} ms."
            self._fail(sentence, start, *self.subject.actors)

    def to_come(self, delay: float, slack: float, after: Moment | None = None) -> None:
        """That long after the launch, an action, an event, or the end of a flash."""
        time, since = (after.time, after.what) if after else (0, "the window opened")
        if after and after.actors and after.actors[0].light:
            time, since = after.settled.time, "the one before went dark"
        elif after and after.actors:
            since = "the time before"
        if abs(round(actual := self.subject.time - time) - delay) > slack:
            sentence = f"it should be {delay:g} ms since {since}, and not {actual:.0f}."
            self._fail(sentence, self.subject.time, *self.subject.actors)

    def to_play(self, *files: str) -> str:
        """One of these is played at once, and no other sound is. It gives which."""
        sounds = self.subject.between(-_AT_ONCE, self._end(None) - self.subject.time).sounds
        is_prompt = self.subject.between(-_AT_ONCE, _AT_ONCE).sounds
        if len(sounds) != 1 or sounds[0] not in files or not is_prompt:
            did = " and ".join(sounds) + " later" * (not is_prompt) if sounds else "nothing then"
            sentence = f"{' or '.join(files)} should be played, just once. Yours plays {did}."
            self._fail(sentence, self.subject.time, *self.subject.actors)
        return sounds[0]

    def to_ignore(self, target: Role | Sighting, lights: Role) -> None:
        """In a run of clicks, one more just now would alter no flash and no sound, ever."""
        run, now = self.run, self.subject
        place = now[target] if isinstance(target, Role) else target
        if isinstance(target, Role) and any(each.holds(place) for each in now.all(lights)):
            return  # They leave no room to click beside them.
        done = [each for each in run.tracker.record.actions if each.kind == "click"]
        clicks = [(each.time, Bounds(*each.point * 2)) for each in done]
        run.app.stop()  # One program runs at a time.
        with run.game.play(seed=run.seed) as again:
            again.patience = 0
            for time, point in sorted([*clicks, (now.time, place)], key=lambda pair: pair[0]):
                again.wait(time - again.time)
                again.click(point)
            again.wait(run.time - again.time)
        extra = next(each for each in again.actions if each.time >= now.time)
        for usual, actual in zip_longest(_signals(run, lights), _signals(again, lights)):
            if not (
                usual and actual and usual[1] == actual[1] and abs(usual[0] - actual[0]) <= _AT_ONCE
            ):
                time, what = min(filter(None, (usual, actual)))
                does = "because of it" if (time, what) == actual else "only without it"
                sentence = f"nothing should change. But {time - extra.time:.0f} ms later, "
                sentence += f"{what} {does}."
                SignalExpectation(extra, again, self.tip)._fail(sentence, time)


def _signals(run: Run, lights: Role) -> list[tuple[float, str]]:
    flashes = run.at(0).between(0, run.time).flashes(lights)
    sounds = [each for each in run.tracker.record.sounds if each.action != "stop"]
    return sorted(
        [(each.time, f"{each[lights].name} lights up at {each[lights].center}") for each in flashes]
        + [(each.time, f"{each.name} is played") for each in sounds]
    )
