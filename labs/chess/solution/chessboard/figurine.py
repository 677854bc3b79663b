"""A piece as it is seen on the canvas."""

from typing import NamedTuple

from chessboard.artwork import DRAWINGS, TOKEN, TOKEN_CENTER, Outline
from objectdraw import Color, DrawingCanvas, FramedPolygon, Location, Polygon, Shape, Text


class _Paint(NamedTuple):
    body: Color
    edge: Color
    detail: Color


_WHITE = _Paint(Color(255, 252, 242), Color(45, 38, 34), Color(45, 38, 34))
_BLACK = _Paint(Color(74, 70, 72), Color(20, 18, 20), Color(226, 220, 210))
_SMALLEST_WITH_THICK_EDGE = 48


class Figurine:
    """The drawing of one piece, such as "N". It is made of shapes, so needs no chess font."""

    def __init__(self, letter: str, center: Location, size: float, canvas: DrawingCanvas) -> None:
        self.letter = letter
        self._center = center
        self._size = size
        self._shapes: list[Shape] = []
        paint = _WHITE if letter.isupper() else _BLACK
        drawing = DRAWINGS.get(letter.upper(), TOKEN)
        for part in drawing.parts:
            self._add(Polygon(self._placed(part), canvas), paint.body)
            edge = FramedPolygon(self._placed(part), canvas)
            edge.set_line_width(2 if size >= _SMALLEST_WITH_THICK_EDGE else 1)
            self._add(edge, paint.edge)
        for detail in drawing.details:
            self._add(Polygon(self._placed(detail), canvas), paint.detail)
        if drawing is TOKEN:
            self._add(self._initial(canvas), paint.detail)

    def center_on(self, point: Location) -> None:
        dx, dy = point.get_x() - self._center.get_x(), point.get_y() - self._center.get_y()
        for shape in self._shapes:
            shape.move(dx, dy)
        self._center = point

    def send_to_front(self) -> None:
        for shape in self._shapes:
            shape.send_to_front()

    def remove_from_canvas(self) -> None:
        for shape in self._shapes:
            shape.remove_from_canvas()

    def _add(self, shape: Shape, color: Color) -> None:
        shape.set_color(color)
        self._shapes.append(shape)

    def _placed(self, outline: Outline) -> Outline:
        scale = self._size / 100
        center_x, center_y = self._center.get_x(), self._center.get_y()
        return [(center_x + (x - 50) * scale, center_y + (y - 50) * scale) for x, y in outline]

    def _initial(self, canvas: DrawingCanvas) -> Text:
        [(x, y)] = self._placed([TOKEN_CENTER])
        text = Text(self.letter[0].upper(), x, y, canvas)
        text.set_bold()
        text.set_font_size(self._size * 0.38)
        text.move(-text.get_width() / 2, -text.get_height() / 2)
        return text
