"""Cutting clips from the record of a run."""

import random

import pytest

from objectdraw import FilledOval, FrameCanvas, pause
from objectdraw.checking.feedback.replays.clips import cut, upgraded
from objectdraw.scene.frame import figures_on
from objectdraw.testing import launch
from objectdraw.testing.driver.monitor import recording_in
from objectdraw.testing.recording.recorder import Detail
from objectdraw.testing.toolkit.watching import record_of


@pytest.fixture(autouse=True)
def for_replays():
    with recording_in(Detail.FOR_REPLAYS):
        yield


@pytest.mark.parametrize("seed", range(5))
def test_a_clip_shows_what_was_on_the_canvas_at_any_time(seed):
    chance = random.Random(seed)

    def program():
        canvas, shapes = FrameCanvas(200, 200), []
        for _ in range(200):
            shapes.append(FilledOval(chance.randrange(200), 9, 10, 10, canvas))
            shape = chance.choice(shapes)
            chance.choice([shape.hide, shape.show, shape.send_to_back, shape.send_to_front])()
            chance.choice(shapes).move(chance.uniform(-9, 9), 3)
            shapes.pop(0).remove_from_canvas() if chance.random() < 0.5 < len(shapes) - 3 else None
            for _ in range(chance.randrange(1, 9)):
                pause(chance.choice([0, 7, 30]))
                shapes[-1].move(1, 2)

    seen = {}
    with launch(program) as app:
        for _ in range(12):
            app.advance(chance.randrange(200))
            figures = [each for shape in figures_on(app.canvas).values() for each in shape]
            seen[app.now] = [list(each.points) for each in figures]
    for time, points in seen.items():
        drawn = cut(record_of(app), time, time + 50)["steps"][0][3]
        assert [list(figure[1]) for _, figures in drawn for figure in figures] == points


def test_a_long_wait_is_smooth_at_its_ends_and_true_in_the_middle():
    def program():
        oval = FilledOval(0, 0, 9, 9, FrameCanvas())
        while True:
            pause(10)
            oval.move(0, 1)

    with launch(program) as app:
        app.advance(60_000)
    first, middle, last = (cut(record_of(app), t, t + 1000)["steps"] for t in (0, 30_000, 59_000))
    assert [len(steps) for steps in (first, middle, last)] == [101, 5, 101]
    time, _, _, [(_, [oval])], _, _ = middle[0]
    assert oval[1][1] == time / 10


def test_a_clip_shows_when_there_is_no_window():
    def program():
        for _ in range(2):
            canvas = FrameCanvas(100, 100)
            FilledOval(0, 0, 9, 9, canvas)
            pause(100)
            canvas.close()
            pause(100)

    with launch(program) as app:
        app.advance(500)
    firsts = [cut(record_of(app), time, time)["steps"][0] for time in (50, 150, 250, 350)]
    shapes_and_closing = [(len(drawn), surround[4]) for _, _, _, drawn, _, surround in firsts]
    assert shapes_and_closing == [(1, False), (1, True), (1, False), (1, True)]


def test_a_replay_of_the_first_release_becomes_a_clip():
    frame = {"size": [50, 60], "canvas": [0, 10, 50, 50], "background": "#ffffff", "widgets": []}
    ovals = [["oval", [0, y, 9, y + 9], "#000000", 0] for y in (0, 20)]
    frames = [frame | {"time": 40 * n, "shapes": [n]} for n in (0, 1)]
    clip = upgraded({"frames": frames, "figures": ovals, "images": [], "clicks": [[0, 5, 15]]})
    assert (clip["start"], clip["moment"], clip["actions"]) == (0, 40, [[0, "clicked", 5, 5]])
    assert clip["steps"][-1][3] == [[0, [ovals[1]]]]
