"""The picture of a match: banner, squares, pieces and marks."""

import textwrap
from string import ascii_lowercase

from chessboard.figurine import Figurine
from chessboard.layout import MARGIN, Layout, coordinates
from chessboard.match import Match, square_names
from objectdraw import Color, DrawingCanvas, FilledOval, FilledRect, FramedOval, Shape, Text

# A square's colours come in pairs: for a dark square, and for a light one.
PLAIN = Color(181, 136, 99), Color(240, 217, 181)
LAST_MOVE = Color(204, 172, 74), Color(238, 221, 130)
SELECTED = Color(125, 158, 92), Color(166, 196, 130)
IN_CHECK = Color(214, 82, 68), Color(232, 110, 94)

_TABLE = Color(43, 40, 38)
_HEADLINE = Color(250, 246, 236)
_NOTE = Color(245, 196, 110)
_LABEL = Color(176, 168, 156)
_MARK = Color(78, 122, 66)
_NOTE_LETTERS, _NOTE_LINES = 76, 2


class View:
    """Draws a match on a canvas, and updates the drawing each time show() is called."""

    def __init__(self, layout: Layout, canvas: DrawingCanvas) -> None:
        self.layout = layout
        self.figurines: dict[str, Figurine] = {}
        self._canvas = canvas
        self._marks: list[Shape] = []
        canvas.clear()
        canvas.set_background(_TABLE)
        self._headline = self._text("", MARGIN, 12, 22, _HEADLINE)
        self._headline.set_bold()
        self._note = self._text("", MARGIN, 40, 13, _NOTE)
        self._tiles = {name: self._tile(name) for name in square_names(layout.files, layout.ranks)}
        self._label_edges()

    def show(self, match: Match, selected: str | None) -> None:
        self._headline.set_text(match.now.headline())
        self._note.set_text(textwrap.fill(match.note, _NOTE_LETTERS, max_lines=_NOTE_LINES))
        self._color_tiles(match, selected)
        self._place_pieces(match.now.pieces)
        self._mark({move.end for move in match.now.moves if move.start == selected})

    def _color_tiles(self, match: Match, selected: str | None) -> None:
        checked_king = "K" if match.now.white_to_move else "k"
        last_move = [square for move in match.played[-1:] for square in (move.start, move.end)]
        for square, tile in self._tiles.items():
            if square == selected:
                colors = SELECTED
            elif match.now.check and match.now.pieces.get(square) == checked_king:
                colors = IN_CHECK
            else:
                colors = LAST_MOVE if square in last_move else PLAIN
            tile.set_color(colors[sum(coordinates(square)) % 2])

    def _place_pieces(self, pieces: dict[str, str]) -> None:
        for square, figurine in list(self.figurines.items()):
            if pieces.get(square) != figurine.letter:
                self.figurines.pop(square).remove_from_canvas()
        size = self.layout.square_size
        for square, letter in pieces.items():
            center = self.layout.center_of(square)
            if square in self.figurines:
                self.figurines[square].center_on(center)  # It may have been dragged away.
            else:
                self.figurines[square] = Figurine(letter, center, size, self._canvas)

    def _mark(self, squares: set[str]) -> None:
        for mark in self._marks:
            mark.remove_from_canvas()
        self._marks = [self._new_mark(square) for square in self._tiles if square in squares]

    def _new_mark(self, square: str) -> Shape:
        """A ring around a piece that can be captured, or a dot on an empty square."""
        mark: FramedOval | FilledOval
        if square in self.figurines:
            mark = FramedOval(*self._box(square, 0.92), self._canvas)
            mark.set_line_width(max(2, self.layout.square_size // 15))
        else:
            mark = FilledOval(*self._box(square, 0.3), self._canvas)
        mark.set_color(_MARK)
        return mark

    def _tile(self, square: str) -> FilledRect:
        return FilledRect(*self._box(square, 1), self._canvas)

    def _box(self, square: str, share: float) -> tuple[float, float, float, float]:
        """The x, y, width and height of the middle part of a square."""
        center, size = self.layout.center_of(square), self.layout.square_size * share
        return center.get_x() - size / 2, center.get_y() - size / 2, size, size

    def _label_edges(self) -> None:
        layout = self.layout
        for file in ascii_lowercase[: layout.files]:
            x = layout.center_of(f"{file}1").get_x()
            self._label(file, x, layout.canvas_height - MARGIN / 2)
        for rank in range(1, layout.ranks + 1):
            y = layout.center_of(f"a{rank}").get_y()
            self._label(str(rank), layout.left - MARGIN / 2, y)

    def _label(self, words: str, center_x: float, center_y: float) -> None:
        label = self._text(words, center_x, center_y, 12, _LABEL)
        label.move(-label.get_width() / 2, -label.get_height() / 2)

    def _text(self, words: str, x: float, y: float, size: int, color: Color) -> Text:
        text = Text(words, x, y, self._canvas)
        text.set_font_size(size)
        text.set_color(color)
        return text
