"""Finding areas, lines and stripes in a window, however they are drawn."""

import random

import pytest
from PIL import Image
from pytest import approx

from objectdraw import (
    FilledOval,
    FilledRect,
    FrameCanvas,
    FramedRect,
    Line,
    VisibleImage,
    get_image,
)
from objectdraw.testing import Bounds, Game, area, expect, line
from objectdraw.testing.expect.failures import Missing
from objectdraw.testing.toolkit.watching import stripes_in

PITCH = area("the pitch", 200, 100)


def walls(canvas):
    for x in (44, 250):
        FilledRect(x, 50, 6, 100, canvas)


def stacked(canvas):
    FramedRect(50, 50, 200, 30, canvas)
    FramedRect(50, 80, 200, 70, canvas)


def framed(canvas):
    for out in (12, 6, 0):
        FilledRect(50 - out, 50 - out, 200 + 2 * out, 100 + 2 * out, canvas)


def shadowed(canvas):
    for shift in (4, 0):
        FilledRect(50 + shift, 50 + shift, 200, 100, canvas)


def checkered(canvas):
    for x in range(50, 250, 20):
        for y in range(50 + (x - 50) % 40, 150, 40):
            FilledRect(x, y, 20, 20, canvas)


def striped(canvas):
    for y in range(50, 150, 5):
        FilledRect(50, y, 200, 5, canvas)


@pytest.mark.parametrize("draw", [walls, stacked, framed, shadowed, striped, checkered])
def test_an_area_is_found_however_it_is_drawn(draw):
    def program():
        canvas = FrameCanvas(300, 200)
        FilledRect(0, 0, 300, 200, canvas).set_color("yellow")
        draw(canvas)

    game = Game(program)
    assert str(game[PITCH]) == "from (50, 50) to (250, 150)"
    with pytest.raises(Missing, match="could be the sea"):
        expect(game[area("the sea", 1000, 1000)])


@pytest.mark.parametrize(
    ("pieces", "is_found"),
    [
        ([(50, 250)], True),
        ([(x, x + 8) for x in range(50, 250, 16)], True),
        ([(50, 200)], False),
        ([(50, 55), (245, 250)], False),
        ([], False),
    ],
)
def test_a_line_must_cross_its_area(pieces, is_found):
    def program():
        canvas = FrameCanvas(300, 200)
        FramedRect(50, 50, 200, 100, canvas)
        for left, right in pieces:
            Line(left, 90, right, 90, canvas)

    place = Game(program)[line("the line", across=PITCH, at=0.05)]
    assert (place.top, place.actor.is_stand_in) == ((90, False) if is_found else (55, True))


@pytest.mark.parametrize("seed", range(5))
def test_stripes_agree_with_the_picture(launch, tmp_path, seed):
    Image.new("RGBA", (60, 30), (200, 40, 0, 128)).save(tmp_path / "veil.png")
    chance = random.Random(seed)

    def draw():
        canvas = FrameCanvas(200, 100)
        canvas.set_background("green")
        for kind in (FilledRect, FilledOval, FilledRect):
            box = chance.randint(-20, 150), chance.randint(-20, 80), 70, 40
            kind(*box, canvas).set_color(chance.choice(["red", "blue", "gray"]))
        Line(0, 50, 200, 50, canvas).set_color("white")
        VisibleImage(get_image(str(tmp_path / "veil.png")), chance.randint(-20, 150), 30, canvas)

    app = launch(draw)
    rows = app.picture().convert("RGB").crop((10, 0, 190, 100)).resize((1, 100), Image.BOX)
    for y, color in enumerate(stripes_in(app, Bounds(10, 0, 190, 100))):
        assert color == approx(rows.getpixel((0, y)), abs=16)
