"""Finding a piece that the player steers, and telling where things are from each other."""

import random

import pytest

from objectdraw import FilledOval, FilledRect, FrameCanvas, Line, pause
from objectdraw.testing import Bounds, Path, repeats

START = Bounds.centered(100, 100, 40, 40)
WINDOW = Bounds(0, 0, 400, 300)


def oval(x, y, width, height, color, canvas):
    shape = FilledOval(x - width / 2, y - height / 2, width, height, canvas)
    shape.set_color(color)
    return shape


def slide(piece, canvas):
    piece.move(60, 0)


def turn_and_blush(piece, canvas):
    piece.remove_from_canvas()
    oval(160, 100, 26, 40, "red", canvas)


def leave_a_ghost(piece, canvas):
    oval(100, 100, 40, 26, "green", canvas)
    turn_and_blush(piece, canvas)


def go_astray(piece, canvas):
    piece.move(0, -200)


def stay_and_ripple(piece, canvas):
    oval(300, 200, 36, 30, "yellow", canvas)


def vanish_and_ripple(piece, canvas):
    piece.hide()
    stay_and_ripple(piece, canvas)


@pytest.mark.parametrize(
    ("act", "center"),
    [
        (slide, (160, 100)),
        (turn_and_blush, (160, 100)),
        (leave_a_ghost, (160, 100)),
        (go_astray, (100, -100)),
        (stay_and_ripple, (100, 100)),
        (vanish_and_ripple, None),
    ],
)
def test_a_piece_is_located_among_look_alikes(launch, act, center):
    def play():
        canvas = FrameCanvas(400, 300)
        piece = oval(100, 100, 40, 26, "green", canvas)
        oval(300, 50, 40, 26, "brown", canvas)
        canvas.get_mouse()
        act(piece, canvas)

    app = launch(play)
    piece = app.things()[0]
    place = app.watch(50, lambda: app.click(5, 5)).locate(piece, START.towards("right", 60))
    assert (place and place.center) == center


def test_things_are_picked_by_size_without_their_trimmings(launch):
    def play():
        canvas = FrameCanvas(400, 300)
        shapes = [FilledRect(60, 95, 70, 40, canvas), FilledRect(0, 100, 60, 30, canvas)]
        FilledRect(200, 200, 20, 10, canvas)
        pause(10)
        for shape in shapes:
            shape.move(5, 0)

    (car,) = launch(play).watch(50).sized(60, 25)
    assert car.bounds == Bounds(0, 100, 60, 130)


def test_what_is_covered_or_on_its_own_colour_is_not_shown(launch):
    def draw():
        canvas = FrameCanvas(400, 300)
        oval(50, 150, 20, 20, "red", canvas)
        FilledRect(-2000, 100, 4000, 100, canvas)
        Line(0, 120, 400, 120, canvas)
        Line(0, 150, 400, 150, canvas).set_color("white")

    run = launch(draw).watch(0)
    assert [run.shows(thing) for thing in run.things] == [False, True, False, True]


def test_what_leaves_by_one_lane_is_not_what_enters_by_the_next(launch):
    def play():
        canvas = FrameCanvas(400, 300)
        leaving = FilledRect(-58, 100, 60, 36, canvas)
        pause(10)
        leaving.remove_from_canvas()
        FilledRect(-60, 160, 60, 36, canvas)

    things = launch(play).watch(50, anywhere=True).things
    assert [(thing.bounds.top, thing.path.vanished) for thing in things] == [(100, 10), (160, None)]


@pytest.mark.parametrize(
    ("way", "step", "outside"),
    [
        ("up", (100, 70), (100, -20)),
        ("down", (100, 130), (100, 320)),
        ("left", (70, 100), (-20, 100)),
        ("right", (130, 100), (420, 100)),
    ],
)
def test_the_four_ways(way, step, outside):
    moved = START.towards(way, 30)
    assert (moved.center, START.distance_to(moved)) == (step, 30)
    assert START.way_to(moved.shifted(9, -9)) == way
    assert START.beyond(WINDOW, way).center == outside
    assert Path([START, Bounds(moved.left, moved.top, moved.right, moved.bottom, 10)]).way == way


def test_a_path_reaches_a_target_sooner_with_slack():
    path = Path([Bounds(x, 90, x + 20, 110, time=x) for x in range(0, 100, 5)])
    assert [path.reaches(START, slack).time for slack in (10, 0, -10)] == [55, 65, 75]
    assert path.reaches(START.shifted(0, 30)) is None


def test_cycles_repeat_and_random_numbers_do_not():
    assert repeats([2000, 2010, 2000])
    assert repeats([1, 3, 2, 1, 3, 2, 1])
    assert not repeats([]) and not repeats([5]) and not repeats([1, 3, 2, 1, 3, 3])
    chance = random.Random(0)
    assert not any(repeats([chance.randint(1500, 3500) for _ in range(10)]) for _ in range(500))
