"""Finding a role by what it does: trying some actions, and seeing what answers to them."""

from __future__ import annotations

import bisect
import contextlib
import functools
import re
from collections import Counter
from typing import TYPE_CHECKING

from objectdraw.testing.expect.finding import containers_in
from objectdraw.testing.expect.playing import Play
from objectdraw.testing.roles.captions import caption_saying
from objectdraw.testing.roles.clusters import Cluster
from objectdraw.testing.roles.role import Role, empty_spot
from objectdraw.testing.toolkit.grouping import area_of
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.tracks import size_of
from objectdraw.testing.toolkit.view import around

if TYPE_CHECKING:
    from objectdraw.testing.expect.game import Game

_MOST_TRIED = 20


def steered_in(game: Game, role: Role) -> list[Cluster]:
    """What goes somewhere that it does not go when the game is left alone."""
    with game.play() as tried:
        _steer(tried, role.moved_by)
    with game.play() as alone:
        alone.wait(tried.time - alone.time)
    usual = set(map(_doings, alone.drawings()))
    unusual = [each for each in tried.drawings() if _doings(each) not in usual and not each.owner]
    early = [each for each in unusual if each.born <= tried.start.time]
    return [each for each in early if each.has_moved] or early or unusual


def unsteered_in(game: Game, role: Role) -> list[Cluster]:
    """What might be a thing that should move and does not, so that its looks can be judged."""
    containers = game.opening.containers()
    crowds = (each for x in game.roles if x.alike and x is not role for each in game.opening.all(x))
    taken = {each.drawing_at(0) for each in crowds}
    drawings = [each for each in game.opening.drawings() if not each.owner and each not in taken]
    free = [x for x in drawings if not any(Bounds(*x.first).overlaps(y) for y in containers)]
    if role.size or role.near or role.picture:
        return free
    usual = {each.face.look for each in game.starts(2)[1].run.drawings()}
    return [each for each in drawings if each.face.look not in usual] or free


def _steer(run: Play, mover: str) -> None:
    window = run.window
    points = [
        (window.width * x, window.height * y) for x, y in ((0.5, 0.1), (0.2, 0.8), (0.8, 0.5))
    ]
    if mover == "keys":
        for key in ("Up", "Left", "Down", "Right"):
            run.key(key)
            run.wait(200)
    elif mover == "drag":
        counts = Counter((each.look, size_of(each.first)) for each in run.drawings())
        # Tiles and the like come last.
        drawings = sorted(run.drawings(), key=_grip)
        drawings.sort(key=lambda each: counts[each.look, size_of(each.first)] > 2)
        for drawing in drawings[: 2 * _MOST_TRIED]:
            place = run.tracker.core_at(drawing.face, run.start.time) or Bounds(*drawing.first)
            run.press(place)
            run.move(place.shifted(20, 10))
            run.move(place)
            run.release(place)
    else:
        for point in points:
            run.move(point) if mover == "pointer" else run.click(point)


def _grip(drawing: Cluster) -> tuple[bool, float]:
    """Small solid things are the likeliest to be picked up."""
    size = area_of(drawing.first)
    return size < 200 or drawing.look.kind == "line", size


def _doings(drawing: Cluster) -> tuple[object, ...]:
    boxes = list(filter(None, drawing.main.boxes))
    return drawing.look.kind, boxes[0], boxes[-1], around(boxes)


def answering_in(game: Game) -> list[Cluster]:
    """What answers to a click on either side of its middle, and not as an empty spot does."""

    def answer(target: Role | Bounds) -> object:
        moment = game.after("click", target).settled
        drawings = [each for each in moment.run.drawings() if each.born <= game.start.time]
        doings = [(_doings(each), each.main.look_at(moment.time)) for each in drawings]
        gone = [each.has_gone for each in drawings]
        return moment.texts, doings, gone, len(moment.run.drawings())

    def answers(drawing: Cluster) -> bool:
        place = Bounds(*(drawing.main.at(game.start.time) or drawing.first))
        return all(answer(place.spot(share, share)) != usual for share in (0.35, 0.65))

    usual = answer(empty_spot())
    drawings = [each for each in game.opening.drawings() if not each.owner]
    return list(filter(answers, sorted(drawings, key=_grip)[:_MOST_TRIED]))


def clickable_in(game: Game, role: Role) -> Bounds | None:
    """The container all of which answers to a click as its middle does, and unlike the rest."""
    window, areas = game.window, containers_in(game.opening, role)[:_MOST_TRIED]
    label = caption_saying(game.start.captions, role.text)
    if len(areas) == 1 or not (areas or label):
        return None
    middle = areas[0] if areas else Bounds(*label.edges) if label else window
    corners = [(x, y) for x in (0, window.right - 1) for y in (0, window.bottom - 1)]
    far = max(corners, key=lambda corner: middle.distance_to(Bounds(*corner, *corner)))

    @functools.cache
    def answer(x: float, y: float) -> object:
        """The words that a click brings, but for numbers; and whether two more end the program."""
        with game.play() as run:
            texts = [re.sub(r"\d+", "", text) for text in run.click((x, y)).settled.texts]
            run.click(far)
            return run.click(far).settled.is_over or sorted(texts)

    def is_inside(x: float, y: float) -> bool:
        return window.holds(Bounds(x, y, x + 1, y + 1), 0) and answer(x, y) == answer(
            *middle.center
        )

    with contextlib.suppress(AssertionError):  # The checks will say what is wrong with it.
        if is_inside(*far):
            return None
        for area in sorted(areas, key=lambda area: -area.width * area.height):
            if is_inside(area.left + 1, area.top + 1) and is_inside(
                area.right - 1, area.bottom - 1
            ):
                return area
        if areas:
            return None
        # It was never drawn, which should cost only its looks.
        x, y = middle.center

        def reach(dx: int, dy: int) -> int:
            steps = range(int(max(window.width, window.height)))
            return (
                bisect.bisect(steps, False, key=lambda n: not is_inside(x + dx * n, y + dy * n)) - 1
            )

        return Bounds(x - reach(-1, 0), y - reach(0, -1), x + reach(1, 0), y + reach(0, 1))
    return None
