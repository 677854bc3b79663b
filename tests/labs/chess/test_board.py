"""The board that students are given, on the model library and on half-written ones."""

import enum
import importlib
from pathlib import Path

import pytest
from support.desktop import eventually

from objectdraw import FilledOval, FilledRect, FilledRoundedRect, FramedOval, Polygon
from objectdraw.testing import launch
from objectdraw.testing.driver.loader import fresh_imports

SOLUTION = Path(__file__).resolve().parents[3] / "labs" / "chess" / "solution"
PROMOTING = "7k/P7/8/8/8/8/8/K7 w"


@pytest.fixture
def given():
    """Imports a module from the lab's folder."""
    with fresh_imports(SOLUTION):
        yield importlib.import_module


@pytest.fixture
def model(given):
    return given("chesslib").Game


@pytest.fixture
def board(given, model):
    apps = []

    def open_board(fen="", game_class=model):
        window = given("chessboard.window").ChessWindow(game_class, fen)
        apps.append(launch(window))
        return Board(apps[-1])

    yield open_board
    for app in apps:
        app.stop()


class Board:
    def __init__(self, app):
        self.app = app

    def at(self, square):
        return self.app.controller.view.layout.center_of(square)

    def click(self, squares):
        for square in squares.split():
            self.app.click(self.at(square))

    def drag(self, start, end):
        self.app.drag(self.at(start), self.at(end))

    def squares_under(self, *kinds):
        layout = self.app.controller.view.layout
        corners = [shape.get_location() for shape in self.app.shapes(*kinds)]
        return {layout.square_at(corner) for corner in corners}

    def color_of(self, square):
        tiles = self.app.shapes(FilledRect)
        return next(tile.get_color() for tile in tiles if tile.contains(self.at(square)))

    @property
    def pieces(self):
        """The letter of each piece, once it is known that shapes stand on just those squares."""
        figurines = self.app.controller.view.figurines
        assert self.squares_under(Polygon) == set(figurines)
        return {square: figurine.letter for square, figurine in figurines.items()}

    @property
    def banner(self):
        return " ".join(text for text in self.app.texts() if len(text) > 2).replace("\n", " ")


def test_a_new_game_has_a_dark_corner_at_whites_left(board):
    shown = board()
    assert len(shown.pieces) == 32
    assert shown.banner == "White to move"
    assert shown.color_of("a1").get_red() < shown.color_of("h1").get_red()
    assert shown.at("a1").get_y() > shown.at("a8").get_y()


def test_two_clicks_or_a_drag_make_a_move(board):
    shown = board()
    shown.click("e2 e4")
    shown.drag("d7", "d5")
    shown.click("e4 d5")
    assert (shown.pieces["d5"], len(shown.pieces), shown.banner) == ("P", 31, "Black to move")


def test_a_chosen_piece_shows_its_moves_and_captures_until_it_is_clicked_again(board):
    shown = board("7k/8/8/8/8/1p6/8/N6K w")
    shown.click("h1 a1")
    assert (shown.squares_under(FilledOval), shown.squares_under(FramedOval)) == ({"c2"}, {"b3"})
    shown.click("a1")
    assert not shown.app.shapes(FilledOval, FramedOval)


def test_a_dragged_piece_follows_the_mouse_and_goes_home_if_dropped_off_the_board(board):
    shown = board("7k/8/8/8/8/8/8/K7 w")
    shown.app.press(shown.at("a1"))
    shown.app.drag(shown.at("d4"))
    assert shown.squares_under(Polygon) == {"d4", "h8"}
    shown.app.release(-40, 3000)
    assert shown.pieces == {"a1": "K", "h8": "k"}


def test_a_refusal_is_shown_in_the_librarys_words_until_the_next_try(board):
    shown = board()
    before = shown.pieces
    shown.drag("e7", "e5")
    assert "Cannot play e7e5: it is white's turn." in shown.banner
    assert shown.pieces == before
    shown.click("e2")
    assert shown.banner == "White to move"


@pytest.mark.parametrize(
    ("fen", "move", "banner"),
    [
        ("7k/8/8/8/8/8/8/KR6 w", "b1 b8", "Black is in check!"),
        ("7k/8/6K1/8/8/8/8/1R6 w", "b1 b8", "Checkmate. White wins!"),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "f1 f7", "Stalemate. It's a draw."),
    ],
)
def test_check_and_the_result_are_announced(board, fen, move, banner):
    shown = board(fen)
    before = shown.color_of("h8")
    shown.click(move)
    assert shown.banner == banner
    assert (shown.color_of("h8") == before) == banner.startswith("Stalemate")


@pytest.mark.parametrize(("place", "letter"), list(enumerate("QRBN")))
def test_a_pawn_becomes_the_piece_that_is_picked(board, place, letter):
    shown = board(PROMOTING)
    shown.drag("a7", "a8")
    _card, *tiles = shown.app.shapes(FilledRoundedRect)
    shown.app.click(tiles[place].get_x() + 20, tiles[place].get_y() + 20)
    assert shown.pieces == {"a8": letter, "a1": "K", "h8": "k"}


@pytest.mark.parametrize("elsewhere", [(5, 5), ("Flip",), ("New game",)])
def test_a_click_elsewhere_calls_off_a_promotion(board, elsewhere):
    shown = board(PROMOTING)
    shown.click("a7 a8")
    shown.app.click(*elsewhere)
    assert shown.pieces["a7"] == "P"
    assert not shown.app.shapes(FilledRoundedRect)


def test_undo_takes_back_castling_and_new_game_starts_again(board):
    shown = board("4k3/8/8/8/8/8/8/4K2R w K")
    start = shown.pieces
    for button in ("Undo", "New game"):
        shown.click("e1 g1")
        assert shown.pieces == {"g1": "K", "f1": "R", "e8": "k"}
        shown.app.click(button)
        assert shown.pieces == start


def test_a_flipped_board_has_black_at_the_bottom(board):
    shown = board()
    corner = shown.at("a1")
    shown.app.click("Flip")
    assert shown.at("h8") == corner
    shown.click("e2 e4")
    assert shown.pieces["e4"] == "P"


@pytest.mark.parametrize(("width", "height"), [(2, 2), (10, 6), (3, 12), (26, 26)])
def test_any_size_of_board_fits_a_laptop(board, width, height):
    shown = board("/".join([f"{width}"] * (height - 1) + [f"R{width - 1}"]))
    shown.drag("a1", f"a{height}")
    assert shown.pieces == {f"a{height}": "R"}
    assert len(shown.app.shapes(FilledRect)) == width * height
    assert shown.app.canvas.get_width() < 1000 and shown.app.canvas.get_height() < 660


def test_an_invented_piece_wears_its_letter(board):
    assert "C" in board("c1/2").app.texts()


def test_a_bad_fen_is_explained(board):
    assert "Cannot read 'k7/9' as a FEN: row 2 has 9 squares" in board("k7/9").banner


def unwritten(*_):
    raise NotImplementedError


@pytest.mark.parametrize(
    "name", ["__init__", "piece_at", "legal_moves", "play", "undo", "in_check", "turn", "width"]
)
def test_what_is_not_written_yet_is_named(board, model, name):
    class Unfinished:
        """Keeps the model at arm's length, as its methods call each other."""

        def __init__(self):
            game = model()
            for each in dir(model):
                if not each.startswith("_") and each != name:
                    setattr(self, each, lambda *args, each=each: ask(game, each, args))

    def ask(game, each, args):
        found = getattr(game, each)
        return found(*args) if callable(found) else found

    if name != "undo":  # That one is missing altogether.
        setattr(Unfinished, name, unwritten)
    shown = board(game_class=Unfinished)
    shown.click("e2 e4")
    shown.app.click("Undo")
    assert f"Game.{name}".removesuffix(".__init__") in shown.banner
    assert shown.banner.endswith("is not written yet.")


def test_a_library_without_promotion_is_not_asked_for_it(board, model):
    class Plain(model):
        def legal_moves(self):
            return [str(move)[:4] for move in super().legal_moves() if str(move)[4:] in "q"]

        def play(self, move):
            super().play(move + "q")

    shown = board(PROMOTING, Plain)
    shown.click("a7 a8")
    assert "a8" in shown.pieces


def test_a_crash_is_shown_and_the_board_goes_on(board, model, capsys):
    class Crashing(model):
        def is_stalemate(self):
            return {}["king"]

    shown = board(game_class=Crashing)
    shown.click("e2 e4")
    assert "Game.is_stalemate crashed (see the console). KeyError: 'king'" in shown.banner
    assert 'return {}["king"]' in capsys.readouterr().err
    assert shown.pieces["e4"] == "P"


@pytest.mark.parametrize(
    "sides", [("w", "b"), (True, False), (0, 1), tuple(enum.Enum("Side", "WHITE BLACK"))]
)
def test_the_turn_may_be_told_in_any_way(board, model, sides):
    class Other(model):
        def turn(self):
            return sides[super().turn == "black"]

    shown = board("7k/8/8/8/8/8/8/K7 b", Other)
    assert shown.banner == "Black to move"
    shown.click("h8 h7")
    assert shown.banner == "White to move"


def test_a_mate_is_played_in_a_real_window(desktop, given, tmp_path):
    layout = given("chessboard.layout").Layout(8, 8)
    red = given("chessboard.view").IN_CHECK[0]
    program = desktop.start("-B", SOLUTION / "play.py", cwd=tmp_path)
    window = desktop.window("Chess")

    def at(square, offset=0):
        center = layout.center_of(square)
        return center.get_x() + offset, center.get_y() + offset

    def is_drawn():
        picture = window.screenshot()
        return picture.width == layout.canvas_width and min(picture.getpixel(at("d1", 4))) > 230

    eventually(is_drawn, "the white queen")
    for square in ["f2", "f3", "e7", "e5", "g2", "g4"]:
        window.click(*at(square))
    window.move(*at("d8"), "mousedown", 1)
    window.move(*at("f6"))
    window.move(*at("h4"), "mouseup", 1)
    with launch(given("chessboard.window").ChessWindow(given("chesslib").Game)) as app:
        Board(app).click("f2 f3 e7 e5 g2 g4 d8 h4")
        assert Board(app).banner == "Checkmate. Black wins!"
        expected = app.picture().convert("RGB")

    def looks_like_mate():
        picture = window.screenshot()
        points = [at(file + rank, -27) for file in "abcdefgh" for rank in "12345678"]
        return all(picture.getpixel(point) == expected.getpixel(point) for point in points)

    eventually(looks_like_mate, "the mate")
    picture = window.screenshot()
    assert picture.getpixel(at("e1", -27)) == (red.get_red(), red.get_green(), red.get_blue())
    assert max(picture.getpixel(at("h4", 4))) < 100, "The black queen should stand on h4."
    window.close()
    assert (program.wait(), program.err) == (0, "")
