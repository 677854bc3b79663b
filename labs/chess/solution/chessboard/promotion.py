"""The card that asks what a pawn should become."""

from chessboard.figurine import Figurine
from chessboard.layout import MARGIN, Layout
from chessboard.match import Move
from objectdraw import Color, DrawingCanvas, FilledRoundedRect, Location

_CARD = Color(43, 40, 38)
_TILE = Color(240, 217, 181)
_LARGEST_TILE = 72
_GAP = 8
_ROUNDING = 14


class PromotionCard:
    """A row of pieces over the middle of the board, one for each possible promotion."""

    def __init__(
        self, moves: list[Move], white: bool, layout: Layout, canvas: DrawingCanvas
    ) -> None:
        self._canvas = canvas
        size = min(_LARGEST_TILE, (layout.canvas_width - 2 * MARGIN) / len(moves) - _GAP)
        width = len(moves) * (size + _GAP) + _GAP
        left = (layout.canvas_width - width) / 2
        top = layout.top + (layout.ranks * layout.square_size - size) / 2
        self._card = self._plate(left, top - _GAP, width, size + 2 * _GAP, _CARD)
        self._tiles: dict[Move, FilledRoundedRect] = {}
        self._figurines: list[Figurine] = []
        for place, move in enumerate(moves):
            x = left + _GAP + place * (size + _GAP)
            self._tiles[move] = self._plate(x, top, size, size, _TILE)
            letter = move.promotion.upper() if white else move.promotion
            center = Location(x + size / 2, top + size / 2)
            self._figurines.append(Figurine(letter or "?", center, size, canvas))

    def move_at(self, point: Location) -> Move | None:
        return next((move for move, tile in self._tiles.items() if tile.contains(point)), None)

    def remove_from_canvas(self) -> None:
        for plate in (self._card, *self._tiles.values()):
            plate.remove_from_canvas()
        for figurine in self._figurines:
            figurine.remove_from_canvas()

    def _plate(
        self, x: float, y: float, width: float, height: float, color: Color
    ) -> FilledRoundedRect:
        plate = FilledRoundedRect(x, y, width, height, _ROUNDING, _ROUNDING, self._canvas)
        plate.set_color(color)
        return plate
