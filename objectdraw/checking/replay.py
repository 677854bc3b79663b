"""A film of a failed check, as data that a web page can play."""

from __future__ import annotations

import base64
import json
from typing import Any

from objectdraw.images.codecs import png
from objectdraw.scene.figure import Figure
from objectdraw.scene.font import Font
from objectdraw.testing.film import Film

LARGEST_REPLAY = 300_000


def new_film() -> Film:
    return Film(interval=40, most_frames=160)


def to_json(film: Film) -> dict[str, Any] | None:
    """Each figure once, and each frame as a list of figures' numbers. Thinned out if too big."""
    shots = film.shots
    while shots:
        figures: dict[Figure, int] = {}
        listed = [
            {
                "time": round(time),
                "size": frame.size,
                "canvas": frame.canvas,
                "background": frame.background,
                "shapes": [
                    figures.setdefault(each, len(figures)) for each in frame.shape_figures()
                ],
                "widgets": [figures.setdefault(each, len(figures)) for each in frame.widgets],
            }
            for time, frame in shots
        ]
        images = list(dict.fromkeys(figure.image for figure in figures if figure.image))
        replay = {
            "frames": listed,
            "clicks": [(round(time), x, y) for time, x, y in film.clicks],
            "figures": [_figure(each, images) for each in figures],
            "images": [base64.b64encode(png.encode(each.pixels)).decode() for each in images],
        }
        if len(json.dumps(replay)) <= LARGEST_REPLAY:
            return replay
        shots = shots[len(shots) % 2 == 0 :: 2] if len(shots) > 1 else []
    return None


def _figure(figure: Figure, images: list[Any]) -> list[object]:
    parts: list[object] = list(figure[:4])
    if font := figure.font:
        parts += [
            figure.text,
            font.face,
            Font.BOLD * font.bold + Font.ITALIC * font.italic,
            font.size,
        ]
    if figure.image:
        parts.append(images.index(figure.image))
    return parts
