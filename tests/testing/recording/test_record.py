"""What the record of a run holds, and its views."""

import pytest
from PIL import Image

from objectdraw import FilledOval, FrameCanvas, pause
from objectdraw.testing.driver.monitor import recording_in
from objectdraw.testing.recording.gif import save_gif
from objectdraw.testing.recording.recorder import Detail
from objectdraw.testing.toolkit.watching import record_of

GAME = """\
from objectdraw import *

def disc(canvas, x):
    return FilledOval(x, 0, 9, 9, canvas)

class Ball(ActiveObject):
    def __init__(me, canvas, x):
        me.oval = disc(canvas, x)
        me.start()

    def run(me):
        for color in ("red", "red", "blue"):
            me.pause(10)
            me.oval.move(0, 2)
            me.oval.set_color(color)
        1 / 0

class BeachBall(Ball):
    pass

class Bat:
    __slots__ = ()

    def hit(self, shape):
        shape.move_to(50, 50)

class Game(WindowController):
    def on_mouse_press(self, point):
        self.ball = BeachBall(self.canvas, point.get_x())

    def on_key_press(self, key):
        Bat().hit(self.ball.oval)

Game().start_controller()
"""


@pytest.fixture
def play(launch, tmp_path):
    (tmp_path / "game.py").write_text(GAME)

    def play():
        app = launch(tmp_path / "game.py", strict=False)
        app.press(10, 10)
        run = app.watch(100, lambda: app.press(30, 10))
        app.key("a")
        return run, record_of(app)

    return play


def test_each_shape_s_makers_are_known_through_helpers_and_by_any_first_argument(play):
    _, record = play()
    first, second = map(record.makers_of, (1, 2))
    assert [each[:3] for each in first] == [
        ("disc", "game.py", 4),
        ("__init__", "game.py", 8),
        ("on_mouse_press", "game.py", 29),
    ]
    assert (first[0].owner, first[0].classes) == (0, ())
    assert first[1].classes[:3] == ("BeachBall", "Ball", "ActiveObject")
    assert first[1].owner != second[1].owner and first[2].owner == second[2].owner


def test_each_mover_is_noted_once_whether_or_not_it_was_watched(play):
    _, record = play()
    (ball, *_), (bat, game) = record.movers_of(2)
    assert (ball.function, ball.line, ball.owner) == ("run", 14, record.makers_of(2)[1].owner)
    assert (bat.classes, game.classes[0]) == (("Bat",), "Game")
    assert len(record.movers_of(1)) == 1


def test_a_new_mover_is_noted_after_a_long_animation(launch, tmp_path):
    (tmp_path / "game.py").write_text(GAME.replace('"blue")', '"blue") * 50'))
    app = launch(tmp_path / "game.py")
    app.press(10, 10)
    app.advance(1000)
    app.key("a")
    assert [calls[0].function for calls in record_of(app).movers_of(1)] == ["run", "hit"]


def test_it_has_actions_errors_and_colours_with_their_times(play):
    run, record = play()
    assert [each[:2] for each in record.actions] == [(0, "press"), (0, "press"), (100, "key")]
    assert [each[:5] for each in record.notices] == [(30, True, "crash", "game.py", 16)] * 2
    assert run.appeared[0].colors == [(0, "#000000"), (10, "#ff0000"), (30, "#0000ff")]


def test_the_same_run_gives_the_same_record(play):
    assert play()[1] == play()[1]


def test_a_gif_keeps_to_its_limit_and_plays_for_as_long_as_the_program_ran(launch, tmp_path):
    def program():
        oval = FilledOval(0, 0, 9, 9, FrameCanvas(50, 200))
        while True:
            pause(10)
            oval.move(0, 1)

    with recording_in(Detail.ALL):
        (app := launch(program)).advance(1920)
    save_gif(record_of(app), [], tmp_path / "drop.gif", most_frames=10)
    durations = []
    with Image.open(tmp_path / "drop.gif") as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            durations.append(gif.info["duration"])
    assert 5 <= len(durations) <= 10
    assert sum(durations[:-1]) == 1920
