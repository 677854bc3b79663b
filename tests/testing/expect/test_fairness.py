"""Free drawing is read as a person reads it, and a message tells of the right moment."""

import pytest

from objectdraw.testing import CannotTell, Game, container, expect, number, role, words

BALL = role("a ball", of="Ball")
COMET = """
class Ball(ActiveObject):
    def run(self):
        tail, head = FilledOval(15, 15, 10, 10, canvas), FilledOval(10, 10, 20, 20, canvas)
        for step in range(50):
            head.move(0, 2)
            tail.move(0, 2 * (step > 6))
            self.pause(10)
        self.pause(500)
        head.move(0, -50)

Ball().start()
"""


def game_of(folder, code, *roles):
    script = folder / "game.py"
    script.write_text(f"from objectdraw import *\ncanvas = FrameCanvas(400, 400)\n{code}")
    return Game(script, *roles)


@pytest.fixture
def comet(tmp_path):
    with game_of(tmp_path, COMET, BALL).play() as run:
        run.wait(2000)
    return run


def test_a_tail_is_no_part_of_its_head(comet):
    assert comet[BALL].end.height == 20
    expect(comet[BALL]).to_move("down", speed=200)


def test_an_event_is_told_with_the_places_that_it_had(comet):
    later = comet.whenever(BALL.stops())[0].after(1000)
    with pytest.raises(AssertionError, match=r"\(10, 110\) to \(30, 130\)\), 1000 ms later"):
        expect(later).to_say("Done", within=0)


def test_letters_side_by_side_are_a_word(tmp_path):
    game = game_of(tmp_path, "for n, x in enumerate('Yes'): Text(x, 50 + 9 * n, 50, canvas)")
    assert game.start.texts == ["Yes"]


def test_words_that_are_there_twice_are_a_doubt(tmp_path):
    game = game_of(tmp_path, "Text('Yes', 200, 200, canvas); Text('YES!', 0, 0, canvas)")
    with pytest.raises(CannotTell):
        expect(game[words("Yes")]).to_be_at(top=200)


def test_white_is_a_colour_if_it_has_an_outline(tmp_path):
    box = container("the box", around="Yes")
    outline = "FramedRect(50, 50, 99, 99, canvas); Text('Yes', 90, 90, canvas)"
    fill = "FilledRect(50, 50, 99, 99, canvas).set_color('white')"
    expect(game_of(tmp_path, f"{fill}; {outline}", box)[box]).to_have_color()
    with pytest.raises(AssertionError, match="plain outline"):
        expect(game_of(tmp_path, outline, box)[box]).to_have_color()


def test_a_dash_on_each_side_is_no_minus_sign(tmp_path):
    game = game_of(tmp_path, "Text('-12-', 0, 0, canvas); Text('-3', 0, 50, canvas)")
    assert game.start[number("the count")].actor.numbers == (12, -3)


@pytest.mark.parametrize(
    ("along", "afterwards"),
    [
        ("FilledRect(75, 0, 70, 50, canvas)", "pass"),  # A parachute.
        ("Line(0, 0, 0, 0, canvas)", "FilledOval(0, 0, 16, 16, canvas)"),  # A score mark.
    ],
)
def test_a_thing_is_told_from_what_else_its_object_draws(tmp_path, along, afterwards):
    code = f"""
class Ball(ActiveObject):
    def run(self):
        shapes = [FilledOval(100, 50, 20, 20, canvas), {along}]
        for _ in range(100):
            self.pause(10)
            for shape in shapes:
                shape.move(0, 2)
        for shape in shapes:
            shape.remove_from_canvas()
        {afterwards}

Ball().start()
"""
    ball = role("a ball", of="Ball", size=20)
    with game_of(tmp_path, code, ball).play() as run:
        run.wait(2000)
    expect(run[ball]).to_be_at(x=110)
    expect(run[ball]).to_have_size(20, 20)
    expect(run[ball]).to_vanish()
