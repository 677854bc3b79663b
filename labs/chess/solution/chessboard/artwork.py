"""The outlines of the pieces, on a square of 100 by 100 with y running downwards."""

import math
from typing import NamedTuple

Point = tuple[float, float]
Outline = list[Point]


class Drawing(NamedTuple):
    parts: list[Outline]  # back to front, each filled and edged
    details: list[Outline]  # painted on top, in a colour that stands out


def curve(start: Point, pull: Point, end: Point) -> Outline:
    """A quadratic Bezier curve from start to end, which bends towards `pull`."""

    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(step / 5, 0), along(step / 5, 1)) for step in range(6)]


def ball(x: float, y: float, radius: float) -> Outline:
    angles = [math.radians(degrees) for degrees in range(0, 360, 18)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def mirrored(*left_side: Point) -> Outline:
    """A symmetrical outline: its left side from top to bottom, then that side's mirror image."""
    return [*left_side, *((100 - x, y) for x, y in reversed(left_side))]


def band(left: float, top: float, bottom: float) -> Outline:
    """A ring around a piece, seen from the side."""
    return mirrored(*curve((left + 3, top), (left - 3, (top + bottom) / 2), (left + 3, bottom)))


def foot(left: float) -> Outline:
    return mirrored(*curve((left + 8, 79), (left, 79), (left, 86)), (left, 90))


_PAWN = Drawing(
    [mirrored(*curve((43, 48), (43, 68), (32, 79))), foot(25), ball(50, 31, 13), band(35, 42, 50)],
    [],
)

_BATTLEMENTS = mirrored((44, 15), (44, 23), (37, 23), (37, 15), (26, 15), (26, 31), (33, 38))
_ROOK = Drawing([mirrored((35, 38), (32, 72)), _BATTLEMENTS, band(27, 71, 79), foot(20)], [])

_HORSE = [
    *curve((31, 79), (32, 66), (44, 58)),  # the chest
    *curve((44, 58), (50, 53), (49, 46)),  # the throat
    *curve((49, 46), (43, 52), (35, 53)),  # the jaw
    *curve((35, 53), (29, 62), (23, 60)),  # the chin
    *curve((23, 60), (12, 57), (16, 48)),  # the nose
    *curve((16, 48), (25, 36), (28, 28)),  # the face
    *[(35, 21), (34, 10), (44, 18), (50, 9), (54, 19)],  # the ears
    *curve((54, 19), (82, 26), (76, 79)),  # the mane
]
_MANE = [*curve((55, 26), (73, 33), (70, 72)), *curve((68, 72), (68, 36), (55, 26))]
_KNIGHT = Drawing([_HORSE, foot(22)], [ball(36, 33, 3), ball(22, 51, 2), _MANE])

_STEM = mirrored(*curve((42, 63), (42, 73), (33, 79)))
_MITRE = mirrored(*curve((50, 18), (31, 32), (31, 44)), *curve((31, 44), (31, 53), (39, 58)))
_SLIT: Outline = [(58, 27), (61, 30), (50, 45), (47, 43)]
_BISHOP = Drawing([_STEM, _MITRE, ball(50, 14, 5), band(33, 57, 65), foot(22)], [_SLIT])

_CORONET = mirrored(
    (50, 17), (42, 47), (31, 21), (30, 50), (14, 30), *curve((24, 58), (31, 65), (30, 72))
)
_PEARLS = [ball(x, y, 5) for x, y in [(13, 28), (30, 19), (50, 14), (70, 19), (87, 28)]]
_QUEEN = Drawing([_CORONET, *_PEARLS, band(26, 71, 79), foot(20)], [])

_CROSS = mirrored((46, 6), (46, 13), (39, 13), (39, 21), (46, 21), (46, 34))
_ARCHES = mirrored(
    *curve((50, 46), (34, 29), (21, 37)),
    *curve((21, 37), (9, 47), (22, 60)),
    *curve((22, 60), (29, 66), (30, 72)),
)
_CREST = mirrored(*curve((50, 29), (39, 30), (41, 42)), *curve((41, 42), (45, 56), (47, 72)))
_KING = Drawing([_CROSS, _ARCHES, _CREST, band(26, 71, 79), foot(20)], [])

DRAWINGS = {"P": _PAWN, "R": _ROOK, "N": _KNIGHT, "B": _BISHOP, "Q": _QUEEN, "K": _KING}

# For a piece of your own invention: a disc on a stand, with room for its letter.
TOKEN = Drawing([_STEM, foot(22), ball(50, 41, 27)], [])
TOKEN_CENTER = (50, 41)
