"""A role, and the events that it can take part in. All are plain statements, and find nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from objectdraw.testing.toolkit.paths import Bounds

MOVERS = ("itself", "click", "drag", "keys", "pointer")
SLACK = 3  # In pixels: how far a place or a size may be out.

Cell = tuple[int, int]  # A column and a row.


class Grid(NamedTuple):
    """Square cells of `size` pixels, numbered from 0."""

    columns: int
    rows: int
    size: float
    left: float = 0
    top: float = 0

    @property
    def bounds(self) -> Bounds:
        return self.bounds_of((0, 0)) | self.bounds_of((self.columns - 1, self.rows - 1))

    def bounds_of(self, cell: Cell) -> Bounds:
        x, y = self.left + cell[0] * self.size, self.top + cell[1] * self.size
        return Bounds(x, y, x + self.size, y + self.size)

    def cell_at(self, place: Bounds) -> Cell | None:
        """The one that its centre is in, if any."""
        column = int((place.center_x - self.left) // self.size)
        row = int((place.center_y - self.top) // self.size)
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None


class Share(NamedTuple):
    """A size that is given by another role's."""

    role: Role
    factor: float


class Event(NamedTuple):
    """Something that may happen to whatever plays a role."""

    role: Role
    verb: str
    other: Role | Bounds | None = None
    depth: float = 0

    def __str__(self) -> str:
        other = getattr(self.other, "name", f"the area {self.other}")
        return f"{self.role.name} {self.verb}" + f" {other}" * (self.verb == "touches")


@dataclass(frozen=True, eq=False)
class Role:
    """`name` is what messages call it. The other fields are clues: see the functions below."""

    name: str
    sort: str  # "thing", "area", "line", "spot", "light", "piece", "words", "number" or "widget".
    of: str = ""
    size: tuple[float, float] | Share | None = None
    square: bool = False
    picture: tuple[str, ...] = ()
    near: Bounds | None = None
    within: Role | Bounds | None = None
    moved_by: str = ""
    after_action: bool = False
    changes: bool = False
    resizes: bool = False
    alike: int = 0
    slack: float = SLACK
    text: str = ""
    clickable: bool = False
    at: float = 0
    grid: Grid | None = None
    chain: tuple[Cell, ...] = ()

    def times(self, factor: float) -> Share:
        """For another role's `size`."""
        return Share(self, factor)

    def appears(self) -> Event:
        return Event(self, "appears")

    def vanishes(self) -> Event:
        """It is removed, hidden or wholly out of the window, for good."""
        return Event(self, "vanishes")

    def stops(self, within: Role | Bounds | None = None) -> Event:
        """Its first journey ends: it rests, turns back, vanishes or has left an area."""
        return Event(self, "stops", within)

    def turns(self) -> Event:
        return Event(self, "turns")

    def moves(self) -> Event:
        """Each step that it takes."""
        return Event(self, "moves")

    def touches(self, other: Role | Bounds, by: float = 0) -> Event:
        """They begin to overlap by that many pixels. If it is negative, they come that near."""
        return Event(self, "touches", other, by)

    def changes_color(self) -> Event:
        return Event(self, "changes colour")


def role(
    name: str,
    *,
    of: str = "",
    moved_by: str = "",
    after_action: bool = False,
    changes: bool = False,
    resizes: bool = False,
    clickable: bool = False,
    alike: int = 0,
    size: float | tuple[float, float] | Share | None = None,
    square: bool = False,
    picture: str | Iterable[str] = (),
    near: Bounds | None = None,
    within: Role | Bounds | None = None,
    slack: float = SLACK,
) -> Role:
    """Something that is drawn, or each of several that are alike.

    With `of`, it is what each object of that class makes or moves. Otherwise, or if the program
    has no such drawing, it is whatever fits the other clues best, and all that looks like that.
    One that is steered and `resizes` may be drawn afresh at any size.
    `slack` is how far its edges may be out, unless it is drawn with a `picture` of the lab's.
    """
    if moved_by and moved_by not in MOVERS:
        raise ValueError(f"moved_by is one of {', '.join(MOVERS)}, and not {moved_by!r}.")
    if not (of or moved_by or after_action or changes or clickable or alike or size or picture):
        raise ValueError(
            f"Say how {name} is known: give of, moved_by, after_action, alike or size."
        )
    return Role(
        name,
        "thing",
        of=of,
        moved_by=moved_by,
        after_action=after_action,
        changes=changes,
        resizes=resizes,
        clickable=clickable,
        alike=alike,
        size=(size, size) if isinstance(size, int | float) else size,
        square=square,
        picture=(picture,) if isinstance(picture, str) else tuple(picture),
        near=near,
        within=within,
        slack=slack,
    )


def area(name: str, width: float, height: float) -> Role:
    """The still area that is nearest to a size. It is known by its edges, whatever fills it."""
    return Role(name, "area", size=(width, height))


def container(name: str, around: str, *, square: bool = False, clickable: bool = False) -> Role:
    """The smallest area around some words; with `clickable`, the one that answers to a click."""
    return Role(name, "area", text=around, square=square, clickable=clickable)


def line(name: str, across: Role, at: float) -> Role:
    """The level line, solid or not, that is nearest to that share of the way down an area."""
    return Role(name, "line", within=across, at=at)


def empty_spot(name: str = "an empty spot", within: Role | Bounds | None = None) -> Role:
    """The point that is furthest from everything small enough to be aimed at."""
    return Role(name, "spot", within=within)


def lights(name: str, count: int) -> Role:
    """Each of that many large patches of colour, which may flash."""
    return Role(name, "light", alike=count)


def pieces(name: str, grid: Grid, *, chain: Iterable[Cell] = ()) -> Role:
    """What stands out in the cells of a grid.

    With `chain`, it is the joined pieces that start in those cells, of which the last is the head.
    Without, it is all the others.
    """
    return Role(name, "piece", grid=grid, chain=tuple(chain))


def words(text: str, name: str = "") -> Role:
    """The text that says this, in any capitals and punctuation."""
    return Role(name or f'"{text}"', "words", text=text)


def number(name: str, after: str = "") -> Role:
    """The number after a caption. With none, any number that the latest action brought."""
    return Role(name, "number", text=after)


def widget(name: str, kind: str, text: str = "", index: int = 0) -> Role:
    """A widget of a kind, such as "Button": the one with those words, or else by its order."""
    return Role(name, "widget", of=kind, text=text, at=index)
