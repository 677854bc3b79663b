"""What can be expected at a moment, or of the action that was taken then."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NoReturn

from objectdraw.testing.expect.base import Expectation
from objectdraw.testing.expect.failures import Highlight
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.roles.captions import caption_saying, news_in, numbers_in
from objectdraw.testing.roles.role import Cell, Role
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.view import plain

_LONGEST_BLINK = 700


class MomentExpectation(Expectation[Moment]):
    """`within` is in milliseconds. By default it lasts until the next action."""

    def that(self, condition: object, sentence: str) -> None:
        """For a rule of the lab's own."""
        if not condition:
            self.fail(sentence, self.subject.settled.time, *self.subject.actors)

    # Words and numbers

    def to_say(
        self, words: str = "", within: float | None = None, anywhere: bool | None = None
    ) -> Moment:
        """It gives the moment at which they came. With no words, anything new will do."""
        moments = self._moments(within)
        old = set(self.subject.before.texts if self.subject.what != "the start" else ())
        for moment in moments:
            if moment.says(words, anywhere) if words else set(moment.texts_if(anywhere)) - old:
                return moment
        last = next((each for each in moments[:0:-1] if each.captions), moments[-1])
        wanted = repr(words) if words else "something" + " new" * bool(old)
        return self._fail_over_words(
            f"the window should say {wanted}. It says {last.quoted}.", last
        )

    def to_say_most_of(self, words: str) -> None:
        """At least half of the words can be read now, in any order."""
        moment, wanted = self.subject, set(plain(words).split())
        found = set(plain(" ".join(moment.texts_if(anywhere=False))).split())
        if len(wanted & found) < len(wanted) / 2:
            sentence = f"the window should say {words!r}. It says {moment.quoted}."
            self._fail_over_words(sentence, moment, words)

    def not_to_say(self, words: str, within: float | Moment | None = None) -> None:
        """`within` may be the moment from which they are allowed."""
        length = within.before.time - self.subject.time if isinstance(within, Moment) else within
        for moment in self._moments(length):
            if moment.says(words):
                sentence = f"the window should not say {words!r}. It says {moment.quoted}."
                self._fail_over_words(sentence, moment, words)

    def to_keep_saying(self, words: str, within: float | None = None) -> None:
        """They may blink."""
        moments, end = self._moments(within), self._end(within)
        for moment in moments:
            is_back = any(each.says(words) for each in moment.changes(_LONGEST_BLINK))
            if not is_back and moment.time + _LONGEST_BLINK <= end:
                sentence = f"{words!r} should stay. Soon the window says {moment.quoted}."
                self._fail_over_words(sentence, moment)

    def to_stop_saying(self, words: str) -> None:
        """At once, or else by the next action."""
        if self.subject.says(words) and (moment := self.subject.settled).says(words):
            sentence = f"{words!r} should go away. The window still says {moment.quoted}."
            self._fail_over_words(sentence, moment, words)

    def to_show(self, role: Role, value: int, within: float | None = None) -> None:
        """A number has this value, once the time is up."""
        moment = self.run.at(self._end(within))
        if value not in _numbers(moment, role):
            sentence = f"{role.name} should be {value}. The window says {moment.quoted}."
            self._fail_over_words(sentence, moment, role=role)

    def to_change(self, role: Role, by: int) -> None:
        before, after = self.subject.before, self.subject.settled
        if self.run.is_racing:
            self._fail_over_words(f"{role.name} keeps changing, even with no click.", after)
        if not numbers_in([*before.captions, *after.captions]):
            raise self.run.missing(role, after.time)
        # If the action before this one brought no number, it may be any that was showing.
        old = _numbers(before, role) or {value for value, _ in numbers_in(before.captions)}
        if not {value + by for value in old} & _numbers(after, role):
            does = f"go {'up' if by > 0 else 'down'} by {abs(by)}" if by else "stay as it is"
            self._fail_over_words(
                f"{role.name} should {does}. Before, the window said {before.quoted}. "
                f"Then it said {after.quoted}.",
                after,
                role=role,
            )

    def to_replace(self, role: Role) -> None:
        """A number takes the place of an older one, which is changed, removed or covered."""
        before, after = self.subject.before, self.subject.settled
        if not numbers_in(news_in(after.captions, before.captions)):
            sentence = f"{role.name} should replace the old one. The window says {after.quoted}."
            self._fail_over_words(sentence, after, role=role)

    def to_play_sound(self, within: float | None = None) -> None:
        end = self._end(within)
        if not self.subject.between(0, end - self.subject.time).sounds:
            self._fail("a sound should be played, but none is.", end)

    # Things

    def to_make(self, role: Role) -> None:
        if not self.subject.made(role):
            self._fail(f"{role.name} should appear, but none can be seen.", self._end(None))

    def not_to_make(self, role: Role) -> None:
        for actor in self.subject.made(role):
            name = role.name.replace("the ", "another ", 1)
            self._fail(f"{name} appears, but none should.", actor.start.time, actor)

    def to_count(self, role: Role, count: int) -> None:
        """That many are in the window, once things have settled."""
        moment = self.subject.settled if self.subject.point else self.subject
        if len(places := moment.all(role)) != count:
            if not places:
                self._fail(f"nothing can be seen that could be {role.name}.", moment.time)
            sentence = f"{role.name} should be in {count} place{'s' * (count != 1)}, "
            sentence += f"and not in {len(places)}."
            self._fail(sentence, moment.time, *places[:4])

    def to_cover(self, role: Role, cells: Iterable[Cell]) -> None:
        """Its pieces are in just these cells, once things have settled."""
        moment = self.subject.settled
        found, wanted = set(moment.cells(role)), set(cells)
        for wrong, does in (wanted - found, "should"), (found - wanted, "should not"):
            if wrong and role.grid:
                where = " and ".join(f"column {x}, row {y}" for x, y in sorted(wrong)[:3])
                name = "" if wrong <= wanted else role.name  # With none, it is where one should be.
                cell = Highlight(name, role.grid.bounds_of(min(wrong)))
                self._fail(f"{role.name} {does} be seen in {where}.", moment.time, cell)

    def to_move(self, role: Role, way: str = "", distance: float | None = None) -> None:
        """It goes "up", "down", "left" or "right"; with a distance, just that far."""
        before, after = self.subject.before[role], self.subject.settled[role]
        length, slack = before.distance_to(after), before.actor.slack
        if not way:
            if length <= slack:
                self._fail(
                    f"{role.name} should move from {before.center}. It stayed there.",
                    after.time,
                    after,
                )
            return
        expected = before.towards(way, distance or length)
        if length <= slack or after.distance_to(before.towards(way, length)) > max(slack, 10):
            # A head that has turned back into its own chain cannot be seen.
            stayed = "does not" if role.chain else "stayed there"
            did = f"went to {after.center}" if length > slack else stayed
            is_upside_down = {way, before.way_to(after)} == {"up", "down"} and length > slack
            self._fail(
                f"{role.name} should move {way} from {before.center}. It {did}.",
                after.time,
                after,
                expected=expected if distance or length > slack else None,
                tip="On a canvas, y grows downwards." * is_upside_down,
            )
        if after.distance_to(expected) > slack:
            sentence = (
                f"{role.name} should move {distance:g} pixels {way}. Yours moves {length:.0f}."
            )
            self._fail(sentence, after.time, after, expected=expected)

    def to_attract(self, role: Role, distance: float | None = None) -> None:
        """It goes whichever of the four ways is most nearly towards the click."""
        assert self.subject.point is not None, "Only a click can draw a thing towards it."
        self.to_move(role, self.subject.before[role].way_to(self.subject.point), distance)

    def to_step_if_room(self, role: Role, distance: float, *areas: Bounds) -> None:
        """It moves if a step towards the click fits all the areas. If it fits none, no part of
        that step is taken."""
        assert self.subject.point is not None, "Only a click can draw a thing towards it."
        before, after = self.subject.before[role], self.subject.settled[role]
        way = before.way_to(self.subject.point)
        fits = [area.holds(before.towards(way, distance)) for area in areas]
        if all(fits):
            self.to_move(role)
        # A whole step in some other way is another mistake.
        elif not any(fits) and abs(before.distance_to(after) - distance) > before.slack:
            self.not_to_move(role)

    def not_to_move(self, role: Role, slack: float | None = None) -> None:
        before, after = self.subject.before[role], self.subject.settled[role]
        if before.distance_to(after) > (before.actor.slack if slack is None else slack):
            sentence = f"{role.name} should stay at {before.center}. It went to {after.center}."
            self._fail(sentence, after.time, after, expected=before)

    # The window

    def to_stay_open(self) -> None:
        if self.subject.settled.is_over:
            self._fail("the program should go on, but it has ended.", self._end(None))

    def to_close(self) -> None:
        if not self.subject.settled.is_closed:
            self._fail("the window should close, but it stays open.", self._end(None))

    # Inside

    def _end(self, within: float | None) -> float:
        if within is None:
            return self.subject.settled.time
        return min(self.subject.time + within, self.run.time)

    def _moments(self, within: float | None) -> list[Moment]:
        return self.subject.changes(self._end(within) - self.subject.time)

    def _fail_over_words(
        self, sentence: str, moment: Moment, words: str = "", role: Role | None = None
    ) -> NoReturn:
        """The words at fault are outlined: the role's, or those named, or else the latest."""
        if role and (actors := self.run.all(role, moment.time)):
            self._fail(sentence, moment.time, *actors)
        shown = moment.captions
        latest = news_in(self.run.start.captions, shown) or shown
        named = caption_saying(shown, words) if words else None
        captions = [named] if named else latest[-1:]
        marks = [Highlight("the words", Bounds(*each.edges)) for each in captions]
        self._fail(sentence, moment.time, *marks, *self.subject.actors)

    def _fail(
        self,
        sentence: str,
        time: float,
        *marked: object,
        expected: Bounds | None = None,
        tip: str = "",
    ) -> NoReturn:
        moment = self.subject
        places = ", and ".join(f"{x.name} spans {x.at(moment.since)}" for x in moment.actors)
        if moment.what == "the start":
            occasion = "At the start"
        elif moment.actors:
            occasion = f"When {moment.what} ({places})"
        else:
            occasion = f"After {moment.what or f'{moment.since / 1000:.3g} seconds'}"
        late = time - moment.since
        later = f", {late:.0f} ms later" if 15 < late < math.inf and not moment.point else ""
        self.fail(f"{occasion}{later}, {sentence}", time, *marked, expected=expected, tip=tip)


def _numbers(moment: Moment, role: Role) -> set[int]:
    """A number that has a caption must be there."""
    actors = (
        moment.run.require(role, moment.time) if role.text else moment.run.all(role, moment.time)
    )
    return {value for actor in actors for value in actor.numbers}
