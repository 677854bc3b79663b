"""A role is found by who makes it or by what it does, however it is drawn."""

import textwrap

import pytest

from objectdraw.testing import (
    CannotTell,
    Game,
    container,
    each_of,
    empty_spot,
    expect,
    launch,
    number,
    role,
    widget,
)
from objectdraw.testing.expect.failures import Missing, NoOccasion, Unmet

BALL = """
class Ball(ActiveObject):
    def __init__(self, x, y, canvas):
        self.parts = [{parts}]
        self.start()

    def run(self):
        for _ in range(50):
            self.pause(10)
            for part in self.parts:
                part.move(0, 2)
        {end}

class Drop(WindowController):
    def on_mouse_press(self, point):
        for x in {xs}:
            Ball(x, point.get_y(), self.canvas)
"""
DISC = "FilledOval(x - 10, y - 10, 20, 20, canvas)"
GLOW = "FilledOval(x - 17, y - 17, 34, 34, canvas)"
ARCS = "*(FilledArc(x - 10, y - 10, 20, 20, 60 * n, 60, canvas) for n in range(6))"
ball = role("the ball", of="Ball")


@pytest.fixture
def script(tmp_path):
    def write(source):
        path = tmp_path / "program.py"
        path.write_text("from objectdraw import *\n" + textwrap.dedent(source))
        return path

    return write


@pytest.fixture
def drop(script):
    def play(its_role=ball, parts=DISC, xs=(100,), end="pass"):
        game = Game(script(BALL.format(parts=parts, xs=xs, end=end)), its_role)
        return game.clicks((100, 50), then=1000)[0]

    return play


@pytest.mark.parametrize("parts", [DISC, ARCS, f"{GLOW}, {DISC}"])
def test_a_ball_is_what_a_ball_makes(drop, parts):
    sized = role("the ball", of="Ball", size=20)
    click = drop(sized, parts)
    expect(click[sized]).to_start_at(click.point)
    expect(click[sized]).to_have_size(20, 20, slack=1)
    expect(click[sized]).to_move("down", speed=200)


def test_a_failure_that_another_reading_would_escape_is_a_doubt(drop):
    place = drop(parts=f"{GLOW}, {DISC}")[ball]
    with pytest.raises(CannotTell, match=r"\(83, 33\) to \(117, 67\) was taken for it"):
        expect(place).to_have_size(20, 20)
    with pytest.raises(Unmet, match="should be 50 wide"):
        expect(place).to_have_size(50)


def test_a_failure_has_its_moment_its_marks_and_its_cause(drop):
    with pytest.raises(Unmet, match="ZeroDivisionError") as caught:
        expect(drop(end="1 / 0").run[ball], "A tip.").to_be_at(y=50, slack=10)
    _, time, marks = caught.value.evidence
    assert (time, [mark.name for mark in marks]) == (160, ["the ball", ""])
    assert "A tip." not in str(caught.value)


def test_nothing_passes_by_default(drop):
    run = drop().run
    with pytest.raises(NoOccasion, match="never happened that the ball turns"):
        run.whenever(ball.turns())
    with pytest.raises(NoOccasion, match="never reached the top"):
        expect(run[ball]).to_bounce_off("top")
    with pytest.raises(NoOccasion):
        expect([])
    with pytest.raises(Missing):
        drop(xs=()).run[ball]
    with pytest.raises(NoOccasion, match="1 of the 4 lanes") as caught:
        list(each_of([[], run.all(ball), [], []], "lanes"))
    assert caught.value.share == 0.25


def test_two_touching_balls_are_two(drop, script):
    expect(drop(xs=(100, 120))).to_count(ball, 2)
    with launch(script(BALL.format(parts=DISC, xs=(100, 120), end="pass"))) as app:
        things = app.appear(lambda: app.click(5, 50), watch=100)
    assert [each.bounds.width for each in things] == [20, 20]


def test_a_shape_that_turns_red_is_red(drop):
    click = drop(end="self.parts[0].set_color('red')")
    (change,) = click.run.whenever(ball.changes_color())
    assert (change.before[ball].color, change[ball].color) == ("#000000", "#ff0000")


def test_a_drag_takes_one_role_into_another(script):
    source = """
    class Sorter(WindowController):
        def begin(self):
            for x1, y1, x2, y2 in (20, 40, 20, 140), (20, 140, 120, 140), (120, 140, 120, 40):
                Line(x1, y1, x2, y2, self.canvas)
            Text("DARKS", 45, 85, self.canvas)
            Text("correct =", 20, 350, self.canvas)
            self.count = Text(0, 90, 350, self.canvas)
            FilledRect(300, 240, 30, 30, self.canvas)
            self.sock = FilledRect(180, 240, 40, 40, self.canvas)

        def on_mouse_press(self, point):
            self.is_held = self.sock.contains(point)

        def on_mouse_drag(self, point):
            if self.is_held:
                self.sock.move_to(point)

        def on_mouse_release(self, point):
            if self.is_held and point.get_x() < 120:
                self.count.set_text(1)
    """
    sock, correct = role("the sock", moved_by="drag"), number("the count", after="correct")
    basket = container("the basket", around="darks")
    game = Game(script(source), sock)
    assert (game[sock].center, game[basket].center) == ((200, 260), (70, 90))
    with game.play() as run:
        idle, sorting = run.drag(empty_spot(), basket), run.drag(sock, basket)
    expect(idle).to_change(correct, by=0)
    expect(sorting).to_change(correct, by=1)


def test_the_keys_steer_a_head_that_is_drawn_afresh_on_a_grid(script):
    source = """
    canvas = FrameCanvas(400, 400)
    FilledOval(300, 300, 20, 20, canvas)
    cells, way = [FilledRect(x, 200, 20, 20, canvas) for x in (100, 120, 140)], (20, 0)
    while True:
        pause(100)
        way = {"Up": (0, -20), "Down": (0, 20)}.get(canvas.check_key(), way)
        x, y = cells[-1].get_x() + way[0], cells[-1].get_y() + way[1]
        cells.append(FilledRect(x, y, 20, 20, canvas))
        cells.pop(0).remove_from_canvas()
    """
    head, cell = role("the head", moved_by="keys"), role("a cell", alike=3)
    with Game(script(source), head, cell, patience=250).play() as run:
        key = run.key("Up")
    expect(key).to_move(head, "up")
    expect(key).to_count(cell, 3)
    assert key.settled[head].top == min(each.top for each in key.settled.all(cell))


def test_pads_flash_whether_they_are_recoloured_or_covered(script):
    source = """
    canvas = FrameCanvas(200, 200)
    pads = [FilledRect(x, y, 100, 100, canvas) for y in (0, 100) for x in (0, 100)]
    pause(500)
    pads[2].set_color("red")
    pause(500)
    flash = FilledRect(100, 0, 100, 100, canvas)
    flash.set_color("white")
    pause(200)
    flash.remove_from_canvas()
    """
    pad = role("a pad", alike=4)
    run = Game(script(source), pad).watch(2000)
    changes = [(x.time, x[pad].center, x[pad].color) for x in run.whenever(pad.changes_color())]
    assert changes == [
        (500, (50, 150), "#ff0000"),
        (1000, (150, 50), "#ffffff"),
        (1200, (150, 50), "#000000"),
    ]


def test_widgets_are_roles(script):
    source = """
    class Greeter(WindowController):
        def begin(self):
            self.name, self.greeting = TextField(), Label()
            for each in self.name, Button("Greet", self.greet), self.greeting:
                self.add(each)

        def greet(self):
            self.greeting.set_text(f"Hello, {self.name.get_text()}!")
    """
    with Game(script(source)).play() as run:
        typing = run.type("Ada", into=widget("the field", "TextField"))
        click = run.click(widget("the button", "Button", "greet"))
    expect(typing).not_to_say("hello")
    expect(click).to_say("hello ada")
