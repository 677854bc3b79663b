"""Finding the pictures and sounds, which the scripts in workshop/ make."""

from __future__ import annotations

import functools
from pathlib import Path

from world.grid import TILE

from objectdraw import DrawingCanvas, Image, Sprite, get_image

ASSETS = Path(__file__).parent / "assets"


@functools.cache
def image(name: str) -> Image:
    return get_image(ASSETS / f"{name}.png")


def sprite(name: str, x: float, y: float, canvas: DrawingCanvas) -> Sprite:
    """A sprite whose frames are the size of a tile."""
    return Sprite(image(name), TILE, TILE, x, y, canvas)


def animate(sprite: Sprite, ticks: int, ticks_per_frame: int) -> None:
    """Show the frame for this tick, in an animation that loops through all the frames."""
    if ticks % ticks_per_frame == 0:
        sprite.next_frame()
