"""A film of a failed check, as data that a web page can play."""

from __future__ import annotations

import base64
import json
from typing import Any

from objectdraw.scene.codecs import png
from objectdraw.scene.figure import Figure
from objectdraw.testing.film import Film

LARGEST_REPLAY = 300_000


def new_film() -> Film:
    return Film(interval=40, most_frames=160)


def to_json(film: Film) -> dict[str, Any] | None:
    """Each figure once, and each frame as a list of figures' numbers. Thinned out if too big."""
    frames = film.frames
    while frames:
        figures: dict[Figure, int] = {}
        listed = [
            {
                "time": round(time),
                "size": still.size,
                "canvas": still.canvas,
                "background": still.background,
                "shapes": [figures.setdefault(each, len(figures)) for each in still.shapes],
                "widgets": [figures.setdefault(each, len(figures)) for each in still.widgets],
            }
            for time, still in frames
        ]
        images = list(dict.fromkeys(figure.image for figure in figures if figure.image))
        replay = {
            "frames": listed,
            "clicks": [(round(time), x, y) for time, x, y in film.clicks],
            "figures": [_figure(each, images) for each in figures],
            "images": [base64.b64encode(png.encode(each._pixels)).decode() for each in images],
        }
        if len(json.dumps(replay)) <= LARGEST_REPLAY:
            return replay
        frames = frames[len(frames) % 2 == 0 :: 2] if len(frames) > 1 else []
    return None


def _figure(figure: Figure, images: list[Any]) -> list[object]:
    parts: list[object] = list(figure[:4])
    if font := figure.font:
        parts += [figure.text, font._face, font.get_style(), font.get_size()]
    if figure.image:
        parts.append(images.index(figure.image))
    return parts
