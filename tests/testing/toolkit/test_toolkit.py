"""Things, paths and words: the same answers, however a program draws."""

import random

import pytest
from PIL import Image
from pytest import approx

from objectdraw import (
    ActiveObject,
    FilledOval,
    FilledRect,
    FrameCanvas,
    FramedOval,
    Label,
    Text,
    VisibleImage,
    WindowController,
    get_image,
    pause,
)
from objectdraw.testing import Bounds, CannotTell, ProgramError, each_seed
from objectdraw.testing.toolkit.tracks import Tracker


class Errand(ActiveObject):
    def __init__(self, work):
        self.work = work
        self.start()

    def run(self):
        self.work()


def on_press(work):
    class Game(WindowController):
        def begin(self):
            FilledRect(0, 0, 400, 400, self.canvas).set_color("yellow")

        def on_mouse_press(self, point):
            Errand(lambda: work(self.canvas))

    return Game


def test_a_thing_knows_whether_it_is_solid(launch):
    def draw():
        canvas = FrameCanvas(200, 200)
        FilledOval(10, 10, 20, 20, canvas)
        FramedOval(100, 10, 20, 20, canvas)

    assert [thing.filled for thing in launch(draw).things()] == [True, False]


BEHIND = {
    "nothing": lambda y, canvas: [],
    "shadow": lambda y, canvas: [FilledOval(103, y + 3, 20, 20, canvas)],
    "outline": lambda y, canvas: [FramedOval(99, y - 1, 22, 22, canvas)],
    "label": lambda y, canvas: [Text("a long label", 90, y + 4, canvas)],
}
ENDINGS = {
    "removed": lambda shape: shape.remove_from_canvas(),
    "hidden": lambda shape: shape.hide(),
    "parked": lambda shape: shape.move(-1000, -1000),
}


@pytest.mark.parametrize("redrawn", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("trimming", BEHIND)
def test_a_ball_is_the_same_in_any_disguise(launch, trimming, ending, redrawn):
    def fall(canvas):
        def draw(y):
            return [*BEHIND[trimming](y, canvas), FilledOval(100, y, 20, 20, canvas)]

        shapes = draw(50)
        for y in range(52, 252, 2):
            if y % 8 == 4:
                FilledOval(107, y, 6, 6, canvas)  # A trail.
            pause(10)
            for shape in shapes:
                shape.remove_from_canvas() if redrawn else shape.move(0, 2)
            shapes = draw(y) if redrawn else shapes
        pause(10)
        for shape in shapes:
            ENDINGS[ending](shape)

    app = launch(on_press(fall))
    ball = app.appear(lambda: app.press(1, 1), watch=100)[0]
    box = ball.bounds
    assert (box.left, box.top, box.width, box.height, box.app) == (100, 50, 20, 20, app)
    app.advance(200)
    path = app.track(ball, 2000)
    assert (path.start.top, path.start.time, path.end.top, path.vanished) == (110, 300, 250, 1010)
    assert (path.velocity, path.step, path.turns) == (approx((0, 200)), 2, [])
    assert path.between(400, 500).extent.height == 40
    assert app.track(ball, 100).vanished == 2300


def test_an_outline_that_is_left_behind_has_not_vanished(launch):
    def forget(canvas):
        ball, _ = FilledOval(9, 9, 20, 20, canvas), FramedOval(9, 9, 20, 20, canvas)
        pause(50)
        ball.hide()

    app = launch(on_press(forget))
    (ball,) = app.appear(lambda: app.press(1, 1), watch=100)
    assert ball.path.vanished is None


def test_a_glow_is_one_of_the_bodies_and_growing_is_not_moving(launch):
    def glow(canvas):
        FilledOval(90, 90, 40, 40, canvas), FilledOval(100, 100, 20, 20, canvas)
        ripple = FramedOval(300, 300, 2, 2, canvas)
        for size in range(3, 30):
            pause(10)
            ripple.set_size(size, size)
            ripple.move(-0.5, -0.5)

    app = launch(on_press(glow))
    run = app.watch(500, lambda: app.press(1, 1))
    assert [part.bounds.width for part in run.appeared[0].parts] == [40, 20]
    assert (len(run.appeared), len(run.scenery), run.moving) == (2, 1, [])


@pytest.mark.parametrize("fetch", ["show", "move"])
def test_a_shape_kept_out_of_sight_appears(launch, fetch):
    class Game(WindowController):
        def begin(self):
            self.ball = FilledOval(50 if fetch == "show" else -500, 50, 20, 20, self.canvas)
            if fetch == "show":
                self.ball.hide()

        def on_mouse_press(self, point):
            self.ball.show()
            self.ball.move_to(50, 50)

    app = launch(Game)
    assert app.things() == []
    assert [each.bounds.left for each in app.appear(lambda: app.press(1, 1))] == [50]


@pytest.mark.parametrize("redrawn", [False, True])
def test_look_alike_cars_are_told_apart(launch, tmp_path, redrawn):
    for name in ("car.png", "frog.png"):
        Image.new("RGB", (40, 20), "red").save(tmp_path / name)

    def road():
        canvas = FrameCanvas(400, 200)
        VisibleImage(get_image(str(tmp_path / "frog.png")), 180, 150, canvas)

        def drive(x, y, dx):
            image = get_image(str(tmp_path / "car.png"))
            car = VisibleImage(image, x, y, canvas)
            while -60 < x < 420:
                pause(20)
                x += dx
                car.remove_from_canvas() if redrawn else car.move(dx, 0)
                car = VisibleImage(image, x, y, canvas) if redrawn else car
            car.remove_from_canvas()

        for _ in range(4):
            Errand(lambda: drive(-40, 50, 2))
            Errand(lambda: drive(400, 70, -4))
            pause(500)
        pause(10_000)

    app = launch(road)
    assert [frog.bounds.top for frog in app.things("Frog.png")] == [150]
    cars = app.watch(8000).moving
    assert sorted(round(car.path.velocity[0]) for car in cars) == [-200] * 4 + [100] * 4
    assert [car.path.vanished for car in cars if car.bounds.top == 50] == [4400, 4900, 5400, 5900]
    assert all(car.looks_like(cars[0]) and car.picture == "car.png" for car in cars)


def test_a_redrawn_thing_is_followed_through_the_hops_of_several_actions(launch):
    class Frog(WindowController):
        def begin(self):
            self.frog = FilledRect(100, 300, 20, 20, self.canvas)

        def on_mouse_press(self, point):
            self.frog.remove_from_canvas()
            self.frog = FilledRect(100, self.frog.get_y() - 60, 20, 20, self.canvas)

    app = launch(Frog)
    run = app.watch(300, dict.fromkeys([100, 200], lambda: app.click(1, 1)))
    (frog,) = run.things
    assert [(at.time, at.top) for at in frog.path.places] == [(0, 300), (100, 240), (200, 180)]
    assert run.appeared == []


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("YOU GOT IT", "You got it!", True),
        ("Let\u2019s play", "lets play", True),
        ("Streak: 10", "streak 1", False),
        ("Streak: -1", "streak 1", False),
        ("Try\nagain", "try again", True),
        ("white", "hit", False),
        ("What?", "?", True),
    ],
)
def test_words_match_whole_in_any_style(launch, text, words, expected):
    app = launch(lambda: Text(text, 10, 10, FrameCanvas()))
    assert app.says(words) == expected
    assert not app.says(words, ignoring=[text])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text, canvas: FilledRect(0, 0, 200, 200, canvas).set_color("red"),
        lambda text, canvas: text.move(500, 0),
        lambda text, canvas: text.set_color("white"),
    ],
)
def test_words_that_cannot_be_read_are_not_said(launch, spoil):
    def program():
        canvas = FrameCanvas()
        text = Text("Hello there", 10, 10, canvas)
        pause(70)
        spoil(text, canvas)

    app = launch(program)
    assert app.watch(100).said("hello") == [(0, 70)]
    assert app.says("hello", anywhere=True)


def test_waiting_stops_at_the_instant_that_words_are_uncovered_or_put_in_a_label(launch):
    class Game(WindowController):
        def begin(self):
            Text("Boo", 10, 10, self.canvas)
            cover, label = FilledRect(0, 0, 99, 99, self.canvas), Label()
            self.add(label)
            Errand(lambda: [pause(123), cover.send_to_back(), cover.set_color("red")])
            Errand(lambda: [pause(200), label.set_text("Done"), pause(1), label.set_text("")])

    app = launch(Game)
    assert (app.wait_for("boo"), app.now) == (True, 123)
    assert app.watch(100).said("done") == [(200, 201)]
    assert (app.wait_for("done", 50), app.now) == (False, 273)


def test_an_endless_recursion_is_still_reported_while_watched(launch):
    def program():
        ball = FilledOval(0, 0, 9, 9, FrameCanvas())

        def step():
            ball.move(0.1, 0)
            pause(1)
            step()

        step()

    with pytest.raises(ProgramError, match="RecursionError"):
        launch(program).watch(5000)


@pytest.mark.parametrize("seed", range(20))
def test_a_glide_is_followed_as_its_steps_would_be(launch, monkeypatch, seed):
    def program():
        chance, canvas = random.Random(seed), FrameCanvas(200, 200)
        shapes = [FilledRect(40 * n, 60, 30, 30, canvas) for n in range(4)]
        words = Text("Hello", 20, chance.choice([70, 180]), canvas)
        while True:
            pause(chance.choice([5, 10]))
            for shape in chance.sample(shapes, 2):
                shape.move(chance.randint(-9, 9), chance.uniform(-2, 2))
            if chance.random() < 0.04:
                shape.move_to(-50 if shape.get_x() > 0 else 250, 60)
                pause(5)
                shape.move(300 if shape.get_x() < 0 else -300, 0)
            if chance.random() < 0.1:
                chance.choice([shape.hide, shape.show, shape.send_to_front, words.send_to_back])()
            if chance.random() < 0.01:
                words.move(0, 40)

    def seen():
        run = launch(program).watch(1500, anywhere=seed % 2 == 0)
        paths = [thing.path for thing in run.things]
        places = [[(place, place.time) for place in path.places] for path in paths]
        return places, [path.vanished for path in paths], run.text_changes, run.texts()

    quickly = seen()
    monkeypatch.setattr(Tracker, "glide", lambda self, glide: [*map(self.follow, glide.steps())])
    assert quickly == seen() and sum(map(len, quickly[0])) > 20


def test_each_seed_names_the_seed_that_failed():
    def program():
        Text(random.randrange(1000), 9, 9, FrameCanvas())

    said = each_seed(lambda app: app.texts(), program, 3)
    assert len({words for (words,) in said}) == 3

    def check(app):
        if app.texts() == said[2]:
            raise CannotTell("Which?")

    with pytest.raises(CannotTell, match="seed=2") as caught:
        each_seed(check, program)
    assert caught.value.doubt == "Which?"


def test_a_click_s_thing_is_told_from_its_glow_and_found_in_another_run(launch):
    def fall(canvas):
        FilledOval(90, 90, 20, 20, canvas)  # It marks the click, and stays.
        shapes = [
            FilledOval(100 - size / 2, 100 - size / 2, size, size, canvas) for size in (32, 20)
        ]
        for _ in range(20):
            pause(10)
            for shape in shapes:
                shape.move(0, 2)

    def drop():
        with launch(on_press(fall)) as app:
            return app.watch(0), app.watch(200, lambda: app.press(100, 100))

    before, first = drop()
    ball = next(part for each in first.moving for part in each.parts if part.bounds.width == 20)
    assert (ball.bounds, ball.path.moved) == (Bounds(90, 90, 110, 110), True)
    assert drop()[1].find(ball).path.end == ball.bounds.shifted(0, 40)
    with pytest.raises(CannotTell, match="cannot be followed"):
        before.find(ball)


def test_a_recording_keeps_its_words_and_its_errors(launch):
    def program():
        canvas = FrameCanvas(300, 200)
        Text("You win at ten", 10, 10, canvas)
        pause(100)
        Text("You win!", 10, 50, canvas)
        pause(100)
        raise ValueError("too soon")

    with launch(program, strict=False) as app:
        calm, crashed = app.watch(150, ignoring=["You win at ten"]), app.watch(100)
    assert "you win" not in calm.words(99)
    assert "you win" in calm.words(100)
    assert "you win" in calm.words(99, ignoring=())
    assert str(calm.words()) == "'You win at ten' and 'You win!'"
    assert (calm.errors, calm.advice(), calm.advice("Try this.")) == ([], "", "\nTry this.")
    assert "ValueError: too soon" in crashed.advice("Try this.")


@pytest.mark.parametrize(
    ("start", "hidden_for", "back_at", "count"),
    [
        ((100, 20), 2000, (100, 20), 1),
        ((100, 20), 200, (180, 20), 1),
        ((100, 20), 2000, (180, 120), 2),
        ((295, 20), 200, (-35, 20), 2),
        ((295, 20), 0, (-35, 20), 2),
        ((295, 20), 0, (295, 60), 2),
    ],
)
def test_a_shape_that_comes_back_elsewhere_is_new(launch, start, hidden_for, back_at, count):
    def reuse():
        car = FilledRect(*start, 40, 30, FrameCanvas(300, 200))
        pause(100)
        car.hide()
        pause(hidden_for)
        car.move_to(*back_at)
        car.show()

    assert len(launch(reuse).watch(3000).things) == count


def test_a_new_frame_is_not_mistaken_for_a_newcomer(launch):
    def drive():
        canvas = FrameCanvas(300, 200)
        first = FilledRect(220, 60, 60, 30, canvas)
        pause(100)
        first.hide()
        FilledRect(224, 60, 60, 30, canvas).set_color("red")
        FilledRect(295, 10, 60, 30, canvas)

    car, newcomer = launch(drive).watch(200).things
    assert (car.path.end.left, newcomer.bounds.left) == (224, 295)
