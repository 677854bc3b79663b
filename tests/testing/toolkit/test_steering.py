"""Telling where things are from each other."""

import random

import pytest

from objectdraw import FilledRect, FrameCanvas, pause
from objectdraw.testing import Bounds, Path, repeats

START = Bounds.centered(100, 100, 40, 40)
WINDOW = Bounds(0, 0, 400, 300)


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
