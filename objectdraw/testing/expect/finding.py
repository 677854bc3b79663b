"""Finding whatever plays a role in a run, whichever sort of role it is."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING

from objectdraw.testing.expect.actors import Actor
from objectdraw.testing.roles import captions, scenery
from objectdraw.testing.roles.clusters import Route
from objectdraw.testing.roles.matching import Lifetime
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds

if TYPE_CHECKING:
    from objectdraw.testing.expect.run import Run

CHANGING = ("words", "number", "widget", "spot", "piece")  # Looked for afresh at each moment.


def things_in(run: Run, role: Role) -> list[Actor]:
    matcher = run.game.matcher_of(role)
    drawings = run.drawings(only_owned=matcher.is_made_by_class)
    found = functools.cache(functools.partial(matcher.lifetimes_in, drawings, run.first_action))

    def rivals(index: int) -> Iterator[Actor]:
        lead = found()[index].drawings[0][1]
        return (Actor(run, role, found(n)[index]) for n in range(1, len(lead.readings)))

    if run.is_over and not matcher.is_made_by_class:
        matcher.choose(matcher.candidates(drawings, run.first_action), remember=True)
    return [
        Actor(run, role, lifetime, functools.partial(rivals, n))
        for n, lifetime in enumerate(found())
    ]


def scenery_in(run: Run, role: Role) -> list[Actor]:
    """An area or a line that is missing has a stand-in, so that the rest can still be judged."""
    stand_in = None
    if role.sort == "light":
        return _lights_in(run, role)
    if role.sort == "line":
        area = run.bounds_of(role.within)
        y = area.top + role.at * area.height
        found = scenery.nearest_line(run.still_shapes, area, y)
        stand_in = Bounds(area.left, y, area.right, y)
    elif isinstance(role.size, tuple) and not role.text:
        width, height = run.game.size_of(role)
        found, stand_in = scenery.nearest_area(run.areas, width, height, run.window), run.window
    else:
        found = run.game.clickable.get(role) or next(iter(containers_in(run, role)), None)
    if (bounds := found or stand_in) is None:
        return []
    actor = Actor.still(run, role, bounds)
    actor.is_stand_in = found is None
    return [actor]


def containers_in(run: Run, role: Role) -> list[Bounds]:
    """The likeliest first. A square one is known by that too, should its words be astray."""
    label = captions.caption_saying(run.start.captions, role.text)

    def has_label(area: Bounds) -> bool:
        return label is not None and area.holds(Bounds(*label.edges), slack=5)

    def is_square(area: Bounds) -> bool:
        return role.square and abs(area.width - area.height) <= 2

    def unlikeliness(area: Bounds) -> tuple[bool, bool, float]:
        size = area.width * area.height
        return not has_label(area), not is_square(area), size if has_label(area) else -size

    window = run.window
    areas = [each for each in run.areas if each.overlaps(window) and not each.holds(window, 5)]
    # What holds another container's words too is a shelf, or a row of knobs.
    rest = [x.text for x in run.game.roles if x.sort == "area" and x.text not in ("", role.text)]
    for other in filter(None, (captions.caption_saying(run.start.captions, x) for x in rest)):
        areas = [each for each in areas if not each.holds(Bounds(*other.edges), slack=5)]
    likely = [each for each in areas if has_label(each) or is_square(each)]
    if label and not likely:  # The words may stick out of it, or stand just above or below.
        words = Bounds(*label.edges)
        near = [each for each in areas if each.overlaps(words, slack=2 * words.height)]
        return sorted(near, key=words.distance_to)
    return sorted(likely or areas[:1] * (role.square and len(areas) == 1), key=unlikeliness)


def changing_in(run: Run, role: Role, time: float) -> list[Actor]:
    if role.sort == "piece":
        return _pieces_in(run, role, time)
    shown = [each for each in run.tracker.captions_at(time) if each.is_readable or run.anywhere]
    if role.sort == "words":
        drawn = run.tracker.captions_at(time)
        if (caption := captions.caption_saying(drawn, role.text)) is None:
            return []
        actor = _worded(run, role, Bounds(*caption.edges), caption.text)
        twins = [x for x in drawn if x is not caption and captions.is_just(x.text, role.text)]
        actor.rivals = lambda: (_worded(run, role, Bounds(*x.edges), x.text) for x in twins)
        return [actor]
    if role.sort == "number":
        if role.text:
            pairs = captions.numbers_after(shown, role.text)[-1:]
        else:
            action = max((each.time for each in run.actions if each.time <= time), default=None)
            before = [] if action is None else run.at(action).before.captions
            pairs = captions.numbers_in(captions.news_in(before, shown))
        if not pairs:
            return []
        actor = _worded(run, role, Bounds(*pairs[-1][1].edges), pairs[-1][1].text)
        actor.numbers = tuple(number for number, _ in pairs)
        return [actor]
    view, surround = run.tracker.view_at(time)
    if role.sort == "spot":
        shapes = [*(Bounds(*edges) for edges in view.edges.values()), *run.containers()]
        return [Actor.still(run, role, scenery.emptiest_spot(shapes, run.bounds_of(role.within)))]
    found = []
    for index, (kind, (x, y, width, height), text) in enumerate(
        surround.widgets if surround else []
    ):
        if surround and kind == role.of and (not role.text or captions.is_just(text, role.text)):
            left, top = x - surround.canvas[0], y - surround.canvas[1]
            found.append(_worded(run, role, Bounds(left, top, left + width, top + height), text))
            found[-1].numbers = (index,)  # Its place among the app's widgets.
    return found[int(role.at) :]


def _lights_in(run: Run, role: Role) -> list[Actor]:
    lights, actors = run.lights_of(role), []
    for light in lights.all:
        actor = Actor.still(run, role, light.patch.bounds)
        actor.light, actor.key = light, [light]
        actor.dark, actor.colors = lights.colors_of(light)
        actors.append(actor)
    return actors


def _pieces_in(run: Run, role: Role, time: float) -> list[Actor]:
    """The newest comes first. A chain's is its head, which has a path."""
    pieces = run.pieces_of(role)
    actors: list[Actor] = []
    position = pieces.at(time)
    for piece in reversed((position.chain if role.chain else position.loose).values()):
        route: Route = [0], [piece.edges]
        if role.chain and not actors:
            steps = pieces.steps
            route = [when for when, _ in steps], [edges for _, edges in steps]
        actors.append(Actor(run, role, Lifetime(route, [])))
        actors[-1].is_fitting = piece.fits
        actors[-1].colors = [(0, piece.look.color or piece.look.picture)]
    return actors


def _worded(run: Run, role: Role, bounds: Bounds, text: str) -> Actor:
    actor = Actor.still(run, role, bounds)
    actor.text = text
    return actor
