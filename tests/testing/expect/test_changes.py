"""Following a thing that glides, or changes its look."""

import pytest

from objectdraw.testing import Game, expect, role

TOKEN = role("the token", of="Token")
PROGRAM = """
from objectdraw import *

class Token(ActiveObject):
    def __init__(self, canvas):
        self.disc = FilledOval(0, 0, 40, 40, canvas)

    def run(self):
        {}

class Board(FrameWindowController):
    def begin(self):
        self.token = Token(self.canvas)

    def on_mouse_press(self, point):
        {}

Board().start_controller()
"""


def game_of(folder, run="pass", press="self.token.start()"):
    (folder / "board.py").write_text(PROGRAM.format(run, press))
    return Game(folder / "board.py", TOKEN)


@pytest.mark.parametrize(("steps", "pause"), [(1, 0), (2, 200), (3, 120), (4, 80), (20, 20)])
def test_a_glide_is_waited_for_however_few_its_steps(tmp_path, steps, pause):
    glide = f"for _ in range({steps}): self.disc.move({60 / steps}, 0); self.pause({pause})"
    with game_of(tmp_path, glide).play() as run:
        click = run.click((200, 20))
        run.rest(TOKEN)
    expect(click).to_move(TOKEN, "right", 60)
    assert run.time - click.time < steps * pause + 200


def test_only_a_look_that_was_taken_on_must_be_lost(tmp_path):
    game = game_of(tmp_path, press="self.token.disc.set_color(Color(int(point.get_x()), 0, 0))")
    black, red, still_red, dull = game.clicks((0, 0), (255, 0), (255, 0), (99, 0))
    expect(black.settled[TOKEN]).not_to_keep_look(black)
    expect(dull.settled[TOKEN]).not_to_keep_look(red)
    with pytest.raises(AssertionError, match="no longer be drawn with #ff0000"):
        expect(still_red.settled[TOKEN]).not_to_keep_look(red)


def test_a_class_whose_file_is_never_imported_is_not_said_to_be_unwritten(tmp_path):
    (tmp_path / "dice.py").write_text("class Dice: pass")
    with pytest.raises(AssertionError, match=r"never imports dice\.py"):
        expect(game_of(tmp_path)).to_define("Dice", object)
