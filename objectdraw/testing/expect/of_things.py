"""What can be expected of a thing. Of an Actor it must hold throughout."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import combinations

from objectdraw.scene.color import Color, hex_of
from objectdraw.testing.expect.actors import Actor, Sighting
from objectdraw.testing.expect.base import Expectation, unless_misread
from objectdraw.testing.expect.failures import Highlight
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.of_runs import RunExpectation
from objectdraw.testing.roles.captions import caption_saying
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.tracks import size_of
from objectdraw.testing.toolkit.view import Edges, Look

_EARLY = 300  # In milliseconds: a program may see a touch a few steps before we do.
_EDGES = {"left": "left edge", "right": "right edge", "top": "top", "bottom": "bottom"}


class ThingExpectation(Expectation[Actor | Sighting]):
    @property
    def actor(self) -> Actor:
        return self.subject if isinstance(self.subject, Actor) else self.subject.actor

    @property
    def place(self) -> Sighting:
        return self.subject.start if isinstance(self.subject, Actor) else self.subject

    def that(self, condition: object, sentence: str) -> None:
        """For a rule of the lab's own."""
        if not condition:
            self.fail(sentence, self.place.time, self.subject)

    @unless_misread
    def to_be_at(
        self,
        center: Bounds | None = None,
        *,
        x: float | None = None,
        y: float | None = None,
        slack: float | None = None,
        **edges: float,
    ) -> None:
        """Give what it is centred on, its centre's `x` or `y`, or edges such as `top`."""
        x, y = (center.center_x, center.center_y) if center else (x, y)
        wanted = {"center_x": x, "center_y": y} | edges
        for place in self._places():
            dx = dy = 0.0
            for edge, value in wanted.items():
                if value is not None and edge in ("center_x", "left", "right"):
                    dx = value - getattr(place, edge)
                elif value is not None:
                    dy = value - getattr(place, edge)
            if max(abs(dx), abs(dy)) > (self.actor.slack if slack is None else slack):
                expected = place.shifted(dx, dy)
                edge = next(iter(edges), "" if x is not None and y is not None else "middle")
                is_cornered = math.dist((dx, dy), (-place.width / 2, -place.height / 2)) < 6
                self.fail(
                    f"{place.name} should have its {_position(expected, edge, x is None)}. "
                    f"Yours {'has' if place.is_there else 'was last seen with'} its "
                    f"{_position(place, edge, x is None)}.",
                    place.time,
                    place,
                    expected=expected,
                    tip="A shape's position is its top left corner." * is_cornered,
                )

    @unless_misread
    def to_be_within(self, area: Bounds, slack: float | None = None) -> None:
        for place in self._places():
            if not area.holds(place, self.actor.slack if slack is None else slack):
                name = getattr(
                    area, "name", "the window" if area == self.run.window else "the area"
                )
                sentence = f"{place.name} runs {place}, which is not all inside {name}, {area}."
                self.fail(sentence, place.time, place, area)

    @unless_misread
    def to_be_clear_of(self, other: Bounds) -> None:
        for place in self._places():
            mine, theirs = self.actor.light, isinstance(other, Sighting) and other.actor.light
            are_apart = mine and theirs and (mine.patch.mask & theirs.patch.mask).bit_count() < 8
            if place.overlaps(other, -1) and not are_apart:
                name = getattr(other, "name", f"the area {other}")
                self.fail(f"{place.name} should not overlap {name}.", place.time, place, other)

    @unless_misread
    def to_have_size(
        self,
        width: float | None = None,
        height: float | None = None,
        slack: float | None = None,
        *,
        or_larger: bool = False,
    ) -> None:
        place = self.place
        size = place.width if width is None else width, place.height if height is None else height
        lacks = size[0] - place.width, size[1] - place.height
        error = max(lacks if or_larger else map(abs, lacks))
        if error > (self.actor.slack if slack is None else slack):
            wanted = "at least " * or_larger + " and ".join(
                f"{side:.0f} {word}" for side, word in ((width, "wide"), (height, "tall")) if side
            )
            self.fail(
                f"{place.name} should be {wanted}. Yours is {place.width:g} by {place.height:g}.",
                place.time,
                place,
                expected=Bounds(place.left, place.top, place.left + size[0], place.top + size[1]),
            )

    def to_fit_cell(self) -> None:
        """A piece is centred in its cell, and is from half of the cell to all of it each way."""
        place, grid = self.place, self.actor.role.grid
        if grid and (cell := grid.cell_at(place)) and not self.actor.is_fitting:
            box = grid.bounds_of(cell)
            sentence = f"A piece of {place.name} runs {place}. It should be centred in the cell "
            sentence += f"{box}, and be from half of that to all of it each way."
            self.fail(sentence, place.time, place, expected=box)

    @unless_misread
    def to_be_square(self) -> None:
        place = self.place
        kinds = {look.kind for look, edges in self._shapes() if Bounds(*edges).holds(place, 2)}
        if kinds == {"oval"} and not self.actor.lifetime.drawings:
            self.fail(f"{place.name} should be square, not round.", place.time, place)
        if abs(place.width - place.height) > self.actor.slack:
            sentence = f"{place.name} should be square, not {place.width:g} by {place.height:g}."
            self.fail(sentence, place.time, place)

    def to_report(self, method: str) -> None:
        """A method such as get_y or get_left gives that edge, at a few times in a new run."""
        edge = method.removeprefix("get_")
        edge = {"x": "left", "y": "top"}.get(edge, edge)
        role = self.actor.role
        RunExpectation(self.run, self.run, "").to_run_cleanly(role.of)
        with self.run.game.play() as run:
            objects = run.app.instances(role.of)
            self.that(objects, f"The program has kept no {role.of} to ask.")
            for _ in range(3):
                place = run.wait(500)[role]
                answer = run.app.call(objects[0], method)
                ThingExpectation(place, run, self.tip)._require_answer(edge, answer, f"{method}()")

    @unless_misread
    def _require_answer(self, edge: str, answer: object, source: str) -> None:
        place, value = self.place, getattr(self.place, edge)
        self.that(
            isinstance(answer, int | float) and abs(answer - value) <= self.actor.slack,
            f"{place.name} has its {_EDGES[edge]} at {value:g}, but {source} gave {answer!r}.",
        )

    def to_be_visible(self) -> None:
        """It is not covered, on its own colour, or outside the window."""
        place = self.place
        drawing, view = self.actor.drawing_at(place.time), self.run.tracker.view_at(place.time)[0]
        if self.actor.text:
            caption = caption_saying(self.run.tracker.captions_at(place.time), self.actor.text)
            is_visible = caption is None or caption.is_readable
        elif drawing:
            shapes = [shape for track in drawing.tracks for shape in track.ids]
            is_visible = any(view.stands_out(each) for each in shapes if each in view.looks)
        else:
            is_visible = bool(self._shapes())
        if not is_visible:
            self.fail(
                f"At {place.center}, {place.name} cannot be seen. It is covered, on its own "
                "colour, or outside the window.",
                place.time,
                place,
            )

    def to_be_legible(self) -> None:
        """For words or a number: visible, and not on top of an older text of the same kind."""
        self.to_be_visible()
        place = self.place
        alike = [
            each
            for each in self.run.tracker.captions_at(place.time)
            if each.is_readable and _letters(each.text) == _letters(place.text)
        ]
        for old, new in combinations(alike, 2):
            under, over = Bounds(*old.edges), Bounds(*new.edges)
            if old.text != new.text and under.holds(over, over.height / 2):
                self.fail(
                    f"{new.text!r} is drawn on top of {old.text!r}, so neither can be read.",
                    place.time,
                    Highlight(place.name, over),
                    tip="Make one Text, and change what it says.",
                )

    def to_have_color(self, color: str | None = None) -> None:
        """A colour such as "red"; or with none, any that sets it off from what is behind."""
        place = self.place
        if color is not None:
            if place.color != hex_of(Color(color)):
                sentence = f"{place.name} should have the colour {color}, and not {place.color}."
                self.fail(sentence, place.time, place)
            return
        view, own = self.run.tracker.view_at(place.time)[0], self._shapes()
        is_filled = any(look.filled for look, _ in own)  # Then its outline sets it off too.
        colors = {look.color for look, _ in own if is_filled or look.color != "#000000"}
        around = [Bounds(*view.edges[n]) for n, look in view.looks.items() if look.filled]
        has_backdrop = any(each.overlaps(place) and not place.holds(each, 2) for each in around)
        if not (colors and has_backdrop) and not colors - {view.background}:
            sentence = f"{place.name} is only a plain outline, or matches the background."
            self.fail(sentence, place.time, place, tip="Fill it with a colour.")

    def not_to_show(self, picture: str) -> None:
        place = self.place
        if place.picture == picture:
            sentence = f"At {place.center}, {place.name} should not be drawn with {picture}."
            self.fail(sentence, place.time, place)

    def not_to_keep_look(self, moment: Moment) -> None:
        """If it took on a new picture or colour at that moment, it has lost it again."""
        place = self.place
        first, before, then, now = (
            (each := self.actor.at(time)).picture or each.color
            for time in (0, moment.time - _EARLY, moment.settled.time, place.time)
        )
        if then == now and then not in (first, before):
            sentence = f"At {place.center}, {place.name} should no longer be drawn with {now}."
            self.fail(sentence, place.time, place)

    def _places(self) -> Iterable[Sighting]:
        return self.subject.places() if isinstance(self.subject, Actor) else [self.subject]

    def _shapes(self) -> list[tuple[Look, Edges]]:
        """Its fill and its frame, or the lines or strips that it is made of."""
        place, view = self.place, self.run.tracker.view_at(self.place.time)[0]
        inside = [(x, view.edges[n]) for n, x in view.looks.items() if x.kind != "text"]
        inside = [(look, edges) for look, edges in inside if place.holds(Bounds(*edges), 2)]
        if not inside and self.actor.role.clickable:
            sentence = f"Clicks find {place.name} {place}, but nothing is drawn there."
            self.fail(sentence, place.time, place)
        large = [pair for pair in inside if max(size_of(pair[1])) > 0.7 * place.width]
        return large or inside


def _position(place: Bounds, edge: str, is_down: bool) -> str:
    if edge in _EDGES:
        return f"{_EDGES[edge]} at {'xy'[edge in ('top', 'bottom')]} = {getattr(place, edge):.0f}"
    return (
        f"centre at {'xy'[is_down]} = {place.center[is_down]}"
        if edge
        else f"centre at {place.center}"
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).rstrip("s")
