"""The pieces on a grid, and which of them make a chain.

A piece is known by the cell that it shows in, whether it was moved there, drawn or recoloured.
"""

from __future__ import annotations

import bisect
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import RunRecord, Step
from objectdraw.testing.roles.role import Cell, Grid
from objectdraw.testing.toolkit.grouping import area_of
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.tracks import is_same_size, size_of
from objectdraw.testing.toolkit.view import Edges, Look, View, around, contrast, view_step_of

_SAME_SHADE = 30  # Between two colours, out of 255.
_GROUND_SHARE = 1 / 15  # What so many of the cells start with is part of the ground.


class Piece(NamedTuple):
    edges: Edges
    look: Look
    fits: bool  # It is centred in its cell, and is from half of it to all of it each way.


class Position(NamedTuple):
    """The chain has its oldest cell first. The loose pieces are all the others."""

    time: float
    chain: dict[Cell, Piece]
    loose: dict[Cell, Piece]


class Pieces:
    """One grid in one run. `start` is where its chain should be at that time."""

    def __init__(self, record: RunRecord, grid: Grid, start: Collection[Cell], time: float) -> None:
        self._record, self._grid = record, grid
        self._playback, self._view = Playback(record), View()
        self._in_cell: dict[Cell, set[int]] = defaultdict(set)
        self._cell_of: dict[int, Cell] = {}
        self._large: set[int] = set()
        self._playback.skip_to(time)
        cells = self._apply(self._playback.whole(time))
        self._tiles = Counter(map(self._sort_of, self._cell_of))
        self._pieces = {cell: piece for cell in sorted(cells) if (piece := self._piece_in(cell))}
        first = _first_position(self._pieces, start)
        self._chain_looks = {piece.look for piece in first.chain.values()}
        self._loose_looks = {piece.look for piece in first.loose.values()}
        self._misfits = [x for x in [*first.chain.values(), *first.loose.values()] if not x.fits]
        self.positions = [first]
        self.steps = [(0.0, piece.edges) for piece in first.chain.values()][-1:]  # Of the head.

    @property
    def pace(self) -> float:
        """The usual milliseconds between the chain's steps, or 0 if that is not yet known."""
        keyed = {action.time for action in self._record.actions}  # A key may cause an extra step.
        times = [time for time, _ in self.steps[1:] if time not in keyed][-6:]
        return statistics.median_high([later - time for time, later in pairwise(times)] or [0])

    def keys_to(self, goal: Cell) -> list[str]:
        """The arrow keys of a shortest way for the head, which keeps clear of all other pieces."""
        _, chain, loose = self.positions[-1]
        ways: dict[Cell, list[str]] = {cell: [] for cell in list(chain)[-1:]}
        queue = list(ways)
        for cell in takewhile(lambda _: goal not in ways, queue):
            for key, near in _neighbours(cell).items():
                is_free = near not in chain and (near not in loose or near == goal)
                is_inside = 0 <= near[0] < self._grid.columns and 0 <= near[1] < self._grid.rows
                if is_free and is_inside and near not in ways:
                    ways[near] = [*ways[cell], key]
                    queue.append(near)
        return ways.get(goal, [])

    def at(self, time: float) -> Position:
        index = bisect.bisect_right(self.positions, time, key=lambda position: position.time)
        return self.positions[max(index - 1, 0)]

    def catch_up(self) -> None:
        for time, steps in groupby(self._playback.steps_to(math.inf), lambda step: step.time):
            for cell in {cell for step in steps for cell in self._apply(step)}:
                self._pieces.pop(cell, None)
                if piece := self._piece_in(cell):
                    self._pieces[cell] = piece
            last, position = self.positions[-1], self._next_position(time)
            if position[1:] != last[1:]:
                self.positions.append(position)
            if position.chain and list(position.chain)[-1:] != list(last.chain)[-1:]:
                self.steps.append((time, list(position.chain.values())[-1].edges))

    def _next_position(self, time: float) -> Position:
        """Looks may change or be shared, so a piece is also known by how it came."""
        _, chain, loose = self.positions[-1]
        pieces = {
            cell: piece
            for cell, piece in sorted(self._pieces.items())
            if piece.fits or any(is_same_size(piece.edges, each.edges) for each in self._misfits)
        }
        linked = {cell for cell in pieces if pieces[cell].look in self._chain_looks}
        familiar = {cell for cell in pieces if pieces[cell].look in self._loose_looks}
        beside = {cell for cell in pieces if _touches(cell, chain)}
        changed = {cell for cell in loose if cell in pieces and pieces[cell] != loose[cell]}
        taken = (changed & linked) | (loose.keys() - pieces.keys())
        new = pieces.keys() - chain.keys() - loose.keys()
        if new and chain.keys() <= pieces.keys():  # The tail has stayed, so the chain has grown.
            taken |= changed & beside
        strays = new - (linked - familiar)
        if not taken:  # What has come beside the chain is then its new head.
            strays -= beside - (familiar - linked)
        if strays:
            taken |= beside & (changed | linked)
        free = (loose.keys() - taken) | strays or familiar - linked
        order = [*(cell for cell in chain if cell in pieces), *pieces]
        position = Position(
            time,
            {cell: pieces[cell] for cell in order if cell not in free},
            {cell: pieces[cell] for cell in sorted(free)},
        )
        self._chain_looks |= {piece.look for piece in position.chain.values()}
        self._loose_looks |= {piece.look for piece in position.loose.values()}
        return position

    def _apply(self, step: Step) -> set[Cell]:
        """Gives the cells that it may have changed."""
        view, grid, cells = self._view, self._grid, set()
        view.apply(view_step_of(step, self._record.pictures))
        touched = {*step.gone, *step.raised, *dict(step.drawn), *(x[0] for x in step.slides)}
        for shape in touched:
            self._large.discard(shape)
            if (old := self._cell_of.pop(shape, None)) is not None:
                self._in_cell[old].discard(shape)
                cells.add(old)
            look = view.looks.get(shape)
            if look is None or look.kind == "line" or (look.kind == "text" and not _is_icon(look)):
                continue
            box = Bounds(*view.edges[shape])
            if max(box.width, box.height) > 1.6 * grid.size:
                self._large |= {shape} if look.filled else set()
            elif (cell := grid.cell_at(box)) is not None:
                self._in_cell[cell].add(shape)
                self._cell_of[shape] = cell
                cells.add(cell)
        return cells

    def _sort_of(self, shape: int) -> tuple[Look, tuple[float, float]]:
        return self._view.looks[shape], size_of(self._view.edges[shape])

    def _is_tile(self, shape: int) -> bool:
        look, size = self._sort_of(shape)
        least = _GROUND_SHARE * self._grid.columns * self._grid.rows
        return self._tiles[look, size] >= least or least <= sum(
            count
            for (other, other_size), count in self._tiles.items()
            if (other[:2], other_size) == (look[:2], size)
            and contrast(other.color, look.color) < _SAME_SHADE
        )

    def _piece_in(self, cell: Cell) -> Piece | None:
        """The foremost drawing that fits the cell; or else the largest, unless it is a speck."""
        view, box = self._view, self._grid.bounds_of(cell)
        shapes = sorted(self._in_cell[cell], key=view.depth, reverse=True)
        shown: list[int] = []
        for shape in shapes:
            look = view.looks[shape]
            if not self._is_tile(shape) and look.color != self._color_behind(shape, box):
                shown.append(shape)
            elif look.filled and min(size_of(view.edges[shape])) >= 0.8 * box.width:
                break  # It has been painted over.
        drawings = [(view.edges[shape], view.looks[shape]) for shape in shown]
        for look in dict.fromkeys(look for _, look in drawings):  # It may be made of parts.
            drawings.append((around(view.edges[n] for n in shown if view.looks[n] == look), look))
        pieces = [Piece(edges, look, _fits(Bounds(*edges), look, box)) for edges, look in drawings]
        fitting = sorted((x for x in pieces if x.fits), key=lambda piece: not piece.look.filled)
        visible = [piece for piece in pieces if min(size_of(piece.edges)) >= box.width / 4]
        return next(iter(fitting), None) or max(
            visible, key=lambda piece: area_of(piece.edges), default=None
        )

    def _color_behind(self, shape: int, cell: Bounds) -> str:
        """For a shape that the whole grid is drawn over, its own colour: it cannot be seen."""
        view = self._view
        for other in sorted(self._large, key=view.depth, reverse=True):
            box = Bounds(*view.edges[other])
            if box.contains(*cell.center) and view.depth(other) < view.depth(shape):
                return view.looks[other].color or "a picture"
            if box.holds(self._grid.bounds, cell.width) and view.looks[other].kind != "image":
                return view.looks[shape].color
        return view.background


def _first_position(pieces: dict[Cell, Piece], start: Collection[Cell]) -> Position:
    """What does not fit its cell is a decoration, unless nothing else could play the part."""
    fitting = {cell for cell, piece in pieces.items() if piece.fits}
    if start and all(cell in pieces for cell in start):
        looks = {pieces[cell].look for cell in start}
        chain = _joined_to(set(start), {cell for cell in pieces if pieces[cell].look in looks})
    else:
        among = fitting if any(_touches(cell, fitting) for cell in fitting) else set(pieces)
        chain = max((_joined_to({x}, among) for x in sorted(among)), key=len, default=set())
    chain = chain if start else set()
    others = pieces.keys() - chain
    loose = others & fitting or (others if len(others) == 1 else set())
    order = [cell for cell in start if cell in chain] if chain == set(start) else sorted(chain)
    return Position(0, {x: pieces[x] for x in order}, {x: pieces[x] for x in sorted(loose)})


def _joined_to(cells: set[Cell], among: set[Cell]) -> set[Cell]:
    while more := {cell for cell in among - cells if _touches(cell, cells)}:
        cells = cells | more
    return cells


def _touches(cell: Cell, cells: Collection[Cell]) -> bool:
    return any(each in cells for each in _neighbours(cell).values())


def _neighbours(cell: Cell) -> dict[str, Cell]:
    x, y = cell
    return {"Right": (x + 1, y), "Up": (x, y - 1), "Down": (x, y + 1), "Left": (x - 1, y)}


def _fits(box: Bounds, look: Look, cell: Bounds) -> bool:
    """Where exactly a character's ink lies cannot be told."""
    is_centred = max(abs(box.center_x - cell.center_x), abs(box.center_y - cell.center_y)) <= 2.5
    is_sized = all(cell.width / 2 - 1 <= side <= cell.width + 2 for side in (box.width, box.height))
    return (is_centred and is_sized) or (look.kind == "text" and box.height >= cell.width / 2)


def _is_icon(look: Look) -> bool:
    return 0 < len(look.text) <= 2 and not any(map(str.isalnum, look.text))
