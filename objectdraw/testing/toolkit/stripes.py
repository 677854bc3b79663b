"""The average colour of each row of pixels, worked out without Pillow, which students may lack."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from objectdraw.scene.figure import Figure
from objectdraw.scene.frame import Frame
from objectdraw.scene.image import Pixels
from objectdraw.testing.recording.record import PlainFigure

Point = tuple[float, float]

_OVAL_CORNERS = 36


def stripes_of(frame: Frame, left: int, top: int, right: int, bottom: int) -> list[list[float]]:
    """Red, green and blue for each row of an area. Words are left out."""
    outlined = [(each, corners_of(each)) for each in frame.shape_figures() if each.kind != "text"]
    stripes = []
    for y in range(top, bottom):
        row = [_rgb(frame.background)] * (right - left)
        for figure, corners in outlined:
            if figure.image:
                _lay_picture(
                    row, figure.image.pixels, left - figure.points[0], y - figure.points[1]
                )
                continue
            for start, end in spans_of(corners, figure.line_width, y):
                first, last = max(round(start) - left, 0), min(round(end) - left, len(row))
                if first < last:
                    row[first:last] = [_rgb(figure.color)] * (last - first)
        stripes.append([sum(channel) / len(row) for channel in zip(*row, strict=True)])
    return stripes


def _rgb(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))


def _lay_picture(row: list[bytes], picture: Pixels, x: int, y: int) -> None:
    """The row starts at x, y in the picture."""
    if 0 <= y < picture.height:
        for index in range(max(-x, 0), min(picture.width - x, len(row))):
            at = 4 * (y * picture.width + x + index)
            opacity = picture.rgba[at + 3]
            pairs = zip(picture.rgba[at : at + 3], row[index], strict=True)
            row[index] = bytes(old + (new - old) * opacity // 255 for new, old in pairs)


def corners_of(figure: Figure | PlainFigure) -> list[Point]:
    """A closed figure ends where it began."""
    corners: list[Point] = list(zip(figure.points[::2], figure.points[1::2], strict=True))
    if figure.kind == "rectangle":
        left, top, right, bottom = figure.points
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    elif figure.kind == "oval":
        left, top, right, bottom = figure.points
        angles = (math.tau * index / _OVAL_CORNERS for index in range(_OVAL_CORNERS))
        shares = (((1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2) for angle in angles)
        corners = [(left + x * (right - left), top + y * (bottom - top)) for x, y in shares]
    return corners if figure.kind == "line" else corners + corners[:1]


def spans_of(corners: list[Point], line_width: int, y: int) -> Iterator[tuple[float, float]]:
    """From where to where a figure covers a row. With no line width it is filled."""
    middle, half = y + 0.5, line_width / 2
    crossings = []
    for (x1, y1), (x2, y2) in pairwise(corners):
        if (y1 < middle) != (y2 < middle):
            crossings.append(x1 + (x2 - x1) * (middle - y1) / (y2 - y1))
        elif y1 == y2 and -half <= y - y1 < half:
            yield min(x1, x2), max(x1, x2)
    if line_width:
        yield from ((x - half, x + half) for x in crossings)
    else:
        crossings.sort()
        yield from zip(crossings[::2], crossings[1::2], strict=False)
