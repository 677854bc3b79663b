"""Turns clicks and drags into moves."""

from chessboard.figurine import Figurine
from chessboard.layout import Layout
from chessboard.match import Match, Move
from chessboard.promotion import PromotionCard
from chessboard.view import View
from objectdraw import Button, FrameWindowController, Location, Panel


class ChessWindow(FrameWindowController):
    """Click a piece and then a square, or drag it there. With no FEN, the usual game begins."""

    def __init__(self, game_class: type, fen: str = "") -> None:
        self._game_class = game_class
        self._fen = fen
        self._flipped = False
        self._selected: str | None = None
        self._in_hand: Figurine | None = None
        self._pressed_again = False  # A second click on the chosen piece deselects it.
        self._card: PromotionCard | None = None

    def begin(self) -> None:
        self.set_title("Chess")
        self._undo_button = Button("Undo", self.undo)
        self.add(
            Panel(self._undo_button, Button("Flip", self.flip), Button("New game", self.new_game))
        )
        self.new_game()

    def new_game(self) -> None:
        self._select(None)
        self.match = Match(self._game_class, self._fen)
        self._lay_out()

    def undo(self) -> None:
        self._select(None)
        self.match.undo()
        self._show()

    def flip(self) -> None:
        self._select(None)
        self._flipped = not self._flipped
        self._lay_out()

    def on_mouse_press(self, point: Location) -> None:
        square = self.view.layout.square_at(point)
        if self._card is not None:
            self._play(self._card.move_at(point))
        elif square is not None and self._can_pick_up(square):
            self._pick_up(square)
        else:
            self._put_down(square)

    def on_mouse_drag(self, point: Location) -> None:
        if self._in_hand is not None:
            self._in_hand.center_on(point)

    def on_mouse_release(self, point: Location) -> None:
        if self._in_hand is None:
            return
        self._in_hand = None
        square = self.view.layout.square_at(point)
        if square != self._selected:
            self._put_down(square)
            return
        if self._pressed_again:
            self._select(None)
        self._show()

    def _can_pick_up(self, square: str) -> bool:
        """Does a press here choose a piece? If not, it is where the chosen piece should go."""
        if self._selected is None:
            return square in self.match.now.pieces
        is_own = square == self._selected or self.match.now.movers_piece_on(square)
        return is_own and not self._moves_to(square)

    def _pick_up(self, square: str) -> None:
        self._pressed_again = square == self._selected
        self._select(square)
        if self.match.note:
            self.match.clear_note()
        self._show()
        self._in_hand = self.view.figurines.get(square)
        if self._in_hand is not None:
            self._in_hand.send_to_front()

    def _put_down(self, square: str | None) -> None:
        if self._selected is None or square is None:
            self._play(None)
            return
        moves = self._moves_to(square) or [Move(self._selected, square)]
        if len(moves) == 1:
            self._play(moves[0])
        else:
            self._show()
            white = self.match.now.white_to_move
            self._card = PromotionCard(moves, white, self.view.layout, self.canvas)

    def _moves_to(self, square: str) -> list[Move]:
        """The chosen piece's legal moves to a square. A promotion has several."""
        moves = dict.fromkeys(self.match.now.moves)  # In order, without repeats.
        return [move for move in moves if (move.start, move.end) == (self._selected, square)]

    def _play(self, move: Move | None) -> None:
        """Deselect the chosen piece, and play the move if there is one."""
        self._select(None)
        if move is not None:
            self.match.play(move)
        self._show()

    def _select(self, square: str | None) -> None:
        self._selected, self._in_hand = square, None
        if self._card is not None:
            self._card.remove_from_canvas()
            self._card = None

    def _lay_out(self) -> None:
        layout = Layout(self.match.now.width, self.match.now.height, self._flipped)
        self.resize(layout.canvas_width, layout.canvas_height)
        self.view = View(layout, self.canvas)
        self._show()

    def _show(self) -> None:
        self.view.show(self.match, self._selected)
        self._undo_button.set_enabled(bool(self.match.played))
