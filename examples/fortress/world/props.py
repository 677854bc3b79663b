"""Things that lie about for the hero to pick up."""

from __future__ import annotations

import art

from objectdraw import DrawingCanvas
from world.grid import TILE, Cell

POINTS = {"coin": 10, "gem": 100, "heart": 50, "key": 50, "crown": 2000}
MARGIN = 8
TICKS_PER_FRAME = 8


class Prop:
    """A coin, gem, heart, crown or key. Only a key has a colour."""

    def __init__(self, kind: str, cell: Cell, canvas: DrawingCanvas, color: str = "") -> None:
        self.kind = kind
        self.color = color
        self.cell = cell
        self.points = POINTS[kind]
        self.sprite = art.sprite(f"{color}-{kind}" if color else kind, *cell.corner(), canvas)
        self.sprite.set_collision_box(MARGIN, MARGIN, TILE - 2 * MARGIN, TILE - 2 * MARGIN)
        self.sprite.set_frame(sum(cell) % self.sprite.get_frame_count())  # Varies the first frame.

    def tick(self, ticks: int) -> None:
        art.animate(self.sprite, ticks, TICKS_PER_FRAME)
