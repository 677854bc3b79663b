"""Lights are found by their paint, and a flash is the same however it is drawn."""

import pytest

from objectdraw.testing import Game, expect, lights

LAMP = lights("a lamp", 2)
SQUARES = "FilledRect(20, 20, 100, 100, canvas), FilledRect(200, 20, 100, 100, canvas)"
# The box around each of these overlaps the other's.
DISCS = "FilledOval(20, 20, 100, 100, canvas), FilledOval(100, 100, 100, 100, canvas)"
RECOLOUR = "lamp.set_color('red'); pause(300); lamp.set_color('navy')"
COVER = "top = FilledOval(45, 45, 50, 50, canvas); top.set_color('red'); pause(300); top.hide()"
PROGRAM = """
from objectdraw import *

class Lamps(FrameWindowController):
    def begin(self):
        canvas = self.canvas
        FilledRect(0, 0, 400, 400, canvas).set_color("gray")
        self.lamp, other = {}
        self.lamp.set_color("navy")

    def on_mouse_press(self, point):
        canvas, lamp = self.canvas, self.lamp
        if lamp.contains(point):
            {}

Lamps().start_controller()
"""


def game_of(folder, lamps=SQUARES, flash=RECOLOUR):
    (folder / "lamps.py").write_text(PROGRAM.format(lamps, flash))
    return Game(folder / "lamps.py")


@pytest.mark.parametrize("lamps", [SQUARES, DISCS])
@pytest.mark.parametrize("flash", [RECOLOUR, COVER])
def test_a_flash_is_seen_however_it_is_drawn(tmp_path, lamps, flash):
    game = game_of(tmp_path, lamps, flash)
    navy, black = game.start.all(LAMP)
    expect([navy, black]).to_be_distinct()
    missed, click = game.clicks(black, navy, then=1000)
    expect(missed).not_to_flash(LAMP)
    (flash,) = expect(click).to_flash(navy)
    expect(flash).to_come(0, 1, after=click)
    expect(flash).to_be_bright()
    with pytest.raises(AssertionError, match="Yours is lit for 300 ms"):
        expect(flash).to_last(200, 50)


def test_shapes_that_overlap_are_not_distinct(tmp_path):
    game = game_of(tmp_path, SQUARES.replace("200", "100"))
    with pytest.raises(AssertionError, match="should not overlap"):
        expect(game.start.all(LAMP)).to_be_distinct()


def test_a_click_is_ignored_only_if_it_changes_nothing(tmp_path):
    game = game_of(tmp_path)
    navy, black = game.start.all(LAMP)
    (click,) = game.clicks(navy, then=2000)
    expect(click.after(500)).to_ignore(black, LAMP)
    with pytest.raises(AssertionError, match=r"lights up at \(70, 70\) because of it"):
        expect(click.after(500)).to_ignore(navy, LAMP)
