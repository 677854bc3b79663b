"""What plays a role in one run: over time, as an Actor, and at one moment, as a Sighting."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, groupby
from typing import TYPE_CHECKING

from objectdraw.testing.errors import CannotTell
from objectdraw.testing.expect.failures import Highlight
from objectdraw.testing.roles.clusters import Cluster
from objectdraw.testing.roles.lights import Light
from objectdraw.testing.roles.matching import Lifetime
from objectdraw.testing.roles.role import SLACK, Role
from objectdraw.testing.toolkit.grouping import area_of
from objectdraw.testing.toolkit.paths import Bounds, Path, edges_of, path_through
from objectdraw.testing.toolkit.tracks import Track
from objectdraw.testing.toolkit.view import Edges, overlap

if TYPE_CHECKING:
    from objectdraw.testing.expect.run import Run

_LEAP = 150  # In pixels. To leap this far, to outside the window, is to be put away.


@dataclass(frozen=True, eq=False)
class Sighting(Bounds):
    """Where something is at one moment; or where it was last, if it is not `is_there`."""

    actor: Actor = field(kw_only=True, repr=False)
    is_there: bool = field(default=True, kw_only=True)

    @property
    def name(self) -> str:
        return self.actor.role.name

    @property
    def slack(self) -> float:
        return self.actor.slack

    @property
    def color(self) -> str:
        """As "#rrggbb", or "" for a picture."""
        colors = self.actor.colors
        return next((color for time, color in colors[::-1] if time <= self.time), colors[0][1])

    @property
    def rgb(self) -> tuple[int, int, int]:
        """The same colour's red, green and blue, each from 0 to 255."""
        if not self.color:
            raise CannotTell(f"It is not clear what colour {self.name} is, as it is a picture.")
        red, green, blue = bytes.fromhex(self.color[1:])
        return red, green, blue

    @property
    def picture(self) -> str:
        drawing = self.actor.drawing_at(self.time)
        pictures = [track.look_at(self.time).picture for track in drawing.tracks] if drawing else []
        return next(filter(None, reversed(pictures)), "")

    @property
    def text(self) -> str:
        """What words or a widget say."""
        return self.actor.text

    @property
    def core(self) -> Bounds:
        """The part that shows most, such as a shirt without its sleeves. Its middle is solid."""
        drawing = self.actor.drawing_at(self.time)
        core = drawing and self.actor.run.tracker.core_at(drawing.face, self.time)
        return core or self

    def rim(self, inset: int = 0) -> list[tuple[int, int]]:
        """Its corners and the middle of each side, to click on."""
        x, y = self.center
        xs = round(self.left + inset), x, round(self.right - inset)
        ys = round(self.top + inset), y, round(self.bottom - inset)
        return [(across, down) for down in ys for across in xs if (across, down) != (x, y)]

    def surroundings(self, area: Bounds, gap: int | None = None) -> list[tuple[int, int]]:
        """A point by each side and corner with room: halfway to an area's edge, or `gap` off."""
        sides = zip(edges_of(self), edges_of(area), strict=True)
        left, top, right, bottom = (round((mine + its) / 2) for mine, its in sides)
        x, y = self.center
        halfway = [(across, down) for down in (top, y, bottom) for across in (left, x, right)]
        points = halfway if gap is None else self.rim(-gap)
        clear = [p for p in points if area.contains(*p) and not self.overlaps(Bounds(*p, *p), 2)]
        if not clear:
            raise AssertionError(f"There is no room to click outside {self.name}.")
        return clear

    def rivals(self) -> Iterator[Sighting]:
        return (rival.at(self.time) for rival in self.actor.rivals())

    def mark(self) -> Highlight:
        return self.actor.mark()


class Actor:
    """`rivals` gives the same drawing as it might otherwise be read."""

    is_stand_in = False  # Nothing was found, so this is where it belongs.
    text = ""
    numbers: tuple[int, ...] = ()
    light: Light | None = None
    is_fitting = True  # A piece fits its cell.
    dark = ""  # A light's colour when it is not lit.

    def __init__(
        self,
        run: Run,
        role: Role,
        lifetime: Lifetime,
        rivals: Callable[[], Iterator[Actor]] = lambda: iter(()),
    ) -> None:
        self.run, self.role, self.lifetime, self.rivals = run, role, lifetime, rivals
        self.name = role.name
        self.key: list[object] = [
            drawing.main for _, drawing in lifetime.drawings[:1]
        ]  # The same as the run goes on.
        times, boxes = lifetime.route
        if len(boxes) > 1 and _is_put_away(boxes[-2], boxes[-1], edges_of(run.window)):
            boxes = [*boxes[:-1], None]
        self._times, self._boxes = list(times), list(boxes)

    @classmethod
    def still(cls, run: Run, role: Role, bounds: Bounds) -> Actor:
        return cls(run, role, Lifetime(([0], [edges_of(bounds)]), []))

    @cached_property
    def path(self) -> Path:
        times, boxes = self._times, self._boxes
        vanished = None if boxes[-1] else times[-1]
        seen = list(filter(None, boxes))
        return path_through(list(compress(times, boxes)), seen, self.run.app, vanished)

    @property
    def start(self) -> Sighting:
        return self.at(self._times[0])

    @property
    def end(self) -> Sighting:
        """Where it was last seen."""
        return self.at(self.path.end.time)

    @cached_property
    def slack(self) -> float:
        """Where exactly a student's own drawing ends may be a matter of opinion."""
        return SLACK if self.start.picture in self.role.picture else self.role.slack

    @property
    def delay(self) -> float:
        """How many milliseconds it usually waits between one step and the next."""
        return 1000 * self.path.step / self.path.speed if self.path.speed else 0

    @cached_property
    def colors(self) -> list[tuple[float, str]]:
        """Each colour that it has had, with the time from which. A still thing may be covered."""
        own = [drawing.face for _, drawing in self.lifetime.drawings]
        tracks = own if self.path.moved else [*self._covers(), *own]
        times = {time for track in tracks for time, _ in track.looks}
        times |= {track.times[-1] for track in tracks}
        seen = []
        for time in sorted(times):
            if there := [track for track in tracks if track.at(time)]:
                front = max(there, key=lambda track: (track.times[0], track.depth))
                seen.append((time, front.look_at(time).color))
        return [next(same) for _, same in groupby(seen, key=lambda pair: pair[1])] or [(0, "")]

    def at(self, time: float) -> Sighting:
        index = bisect.bisect_right(self._times, time)
        is_there = index > 0 and self._boxes[index - 1] is not None
        edges = edges_of(self.path.at(time))
        return Sighting(*edges, time, self.run.app, actor=self, is_there=is_there)

    def places(self) -> Iterator[Sighting]:
        app = self.run.app
        pairs = zip(self._times, self._boxes, strict=True)
        return (Sighting(*box, time, app, actor=self) for time, box in pairs if box)

    def drawing_at(self, time: float) -> Cluster | None:
        drawings = self.lifetime.drawings
        index = bisect.bisect_right(drawings, time, key=lambda pair: pair[0])
        return drawings[max(index - 1, 0)][1] if drawings else None

    def mark(self) -> Highlight:
        is_followed = self.lifetime.drawings or self.path.moved
        return Highlight(self.name, self.path if is_followed else self.path.start)

    def _covers(self) -> list[Track]:
        """Solid shapes of about its size that lie on its middle."""
        box = self.path.start
        middle, size = (*box.center, *box.center), box.width * box.height
        return [
            track
            for track in self.run.tracker.tracks
            if track.look.filled and track.first == track.last and overlap(track.first, middle)
            if size / 2 <= area_of(track.first) <= 1.5 * size
        ]


def _is_put_away(old: Edges | None, new: Edges | None, window: Edges) -> bool:
    return bool(old and new and not overlap(new, window) and not overlap(old, new, slack=_LEAP))
