import pytest
from support.programs import Doing, script

from objectdraw import FrameWindowController, Text, WindowController, pause
from objectdraw.testing import ProgramError, launch


class Recorder(FrameWindowController):
    def __init__(self):
        self.log = []

    def note(self, event, point):
        self.log.append(f"{event} {point.get_x():g},{point.get_y():g}")

    def on_mouse_press(self, point):
        self.note("press", point)

    def on_mouse_release(self, point):
        self.note("release", point)

    def onMouseClick(self, point):  # Either spelling is heard.
        self.note("click", point)

    def on_mouse_move(self, point):
        self.note("move", point)

    def on_mouse_drag(self, point):
        self.note("drag", point)

    def on_mouse_enter(self, point):
        self.note("enter", point)

    def on_mouse_exit(self, point):
        self.note("exit", point)

    def on_key_press(self, key):
        self.log.append(f"down {key}")

    def onKeyRelease(self, key):
        self.log.append(f"up {key}")


@pytest.fixture
def app():
    """A Recorder, with the pointer already at 10, 10."""
    with launch(Recorder) as app:
        app.move(10, 10)
        assert app.controller.log == ["enter 10,10", "move 10,10"]
        app.controller.log.clear()
        yield app


def test_a_double_click_is_press_release_click_twice(app):
    app.click(10, 10)
    app.click(10, 10)
    assert app.controller.log == ["press 10,10", "release 10,10", "click 10,10"] * 2


def test_a_long_hold_that_trembles_three_pixels_clicks_at_the_release(app):
    app.press()
    app.advance(5000)
    app.move(13, 7)
    app.release()
    assert app.controller.log == ["press 10,10", "release 13,7", "click 13,7"]


def test_four_pixels_is_a_drag_with_no_click_even_back_at_the_start(app):
    app.drag(14, 10)
    app.drag(10, 10)
    app.release()
    assert app.controller.log == ["press 10,10", "drag 14,10", "drag 10,10", "release 10,10"]


def test_a_drag_goes_on_outside_the_canvas_and_a_move_does_not(app):
    app.drag(10, 10, 400, -5)
    app.move(500, 0)
    assert app.controller.log == ["press 10,10", "exit 400,-5", "drag 400,-5", "release 400,-5"]


def test_keys_have_one_name_each(app):
    app.type("A ")
    app.key("enter")
    assert app.controller.log == [
        *("down A", "up A", "down space", "up space", "down Return", "up Return")
    ]


def test_a_key_is_held_through_its_repeats(app):
    app.key_down("left")
    app.key_down("Left")
    assert app.controller.is_key_held("Left")
    app.key_up("Left")
    assert not app.controller.is_key_held("Left")
    assert app.controller.log == ["down Left", "down Left", "up Left"]


def test_an_unknown_key_gets_the_nearest_name(app):
    with pytest.raises(ValueError, match=r"knows no key called 'Lft'\. Did you mean 'Left'"):
        app.controller.is_key_held("Lft")


def test_watching_a_key_lets_time_pass():
    class Game(WindowController):
        def begin(self):
            Doing(self.watch)

        def watch(self):
            while not self.is_key_held("q"):
                pass
            self.close()

    with launch(Game) as app:
        app.advance(20)
        app.key_down("q")
        app.until(lambda: app.finished, within=1)


def test_the_canvas_has_its_size_before_begin():
    class Game(WindowController):
        def begin(self):
            sizes.append((self.canvas.get_width(), self.canvas.get_height()))
            self.resize(50, 60)
            sizes.append((self.canvas.get_width(), self.canvas.get_height()))

    sizes = []
    launch(Game).stop()
    launch(lambda: Game().start_controller(300, 200)).stop()
    assert sizes == [(400, 400), (50, 60), (300, 200), (50, 60)]


def test_an_error_ends_that_handler_alone_and_shows_only_the_students_lines(write):
    write("def lift(ball):\n    ball.move(0, 'up')", "helper.py")
    source = """
        import helper
        class Game(WindowController):
            def on_mouse_press(self, point):
                helper.lift(FilledOval(0, 0, 9, 9, self.canvas))
            def on_mouse_click(self, point):
                Text("clicked", point, self.canvas)
        """
    with launch(write(script(source)), strict=False) as app:
        app.click(1, 1)
        assert app.texts() == ["clicked"]
    assert str(app.errors[0]).splitlines()[:6] == [
        "An error stopped Game.on_mouse_press:",
        "  program.py, line 5",
        "    helper.lift(FilledOval(0, 0, 9, 9, self.canvas))",
        "  helper.py, line 2",
        "    ball.move(0, 'up')",
        "TypeError: move() needs a number for dy, but it was given the text 'up'.",
    ]


def test_closing_stops_the_objects_and_start_controller_returns():
    log = []

    class Game(WindowController):
        def begin(self):
            Doing(lambda: (pause(10), log.append("too late")))

    with launch(lambda: (Game().start_controller(), log.append("returned"))) as app:
        assert log == []
        app.close()
        app.advance(100)
        assert (log, app.finished) == (["returned"], True)


def test_a_handler_can_close_its_window_and_open_another():
    class Menu(WindowController):
        def on_mouse_press(self, point):
            self.close()
            Recorder().start_controller()

    with launch(Menu) as app:
        app.click(1, 1)
        app.key("a")
        assert app.controller.log == ["down a", "up a"]


def test_a_controller_that_starts_itself_is_not_started_again():
    class Game(WindowController):
        def __init__(self):
            self.start_controller()

    with launch(Game) as app:
        app.close()
        assert app.finished


def test_a_second_start_is_refused():
    class Game(WindowController):
        def begin(self):
            self.start_controller()

    with pytest.raises(ProgramError, match="This controller is running already"):
        launch(Game)


def test_an_override_may_call_its_other_spelling():
    class Game(WindowController):
        def onMousePress(self, point):
            Text("once", point, self.canvas)
            self.on_mouse_press(point)

    with launch(Game) as app:
        app.press(1, 1)
        assert app.texts() == ["once"]


@pytest.mark.parametrize(
    ("slip", "meant"),
    [("onMouseClicK", "on_mouse_click"), ("on_click", "on_mouse_click"), ("beginn", "begin")],
)
def test_a_misspelled_handler_gets_a_warning_at_the_start(write, capsys, slip, meant):
    source = f"class Game(WindowController):\n def {slip}(self, point): pass\n"
    launch(write(script(source, "Game().start_controller()"))).stop()
    assert capsys.readouterr().err == (
        f"Hint: program.py, line 3: Game has a method {slip}, but no event has that name, so it "
        f"will never be called. Did you mean {meant}?\n"
    )


def test_a_handler_without_its_point_gets_a_warning_at_the_start(write):
    source = "class Game(WindowController):\n def on_mouse_press(self): pass\n"
    with launch(write(script(source, "Game().start_controller()"))) as app:
        assert "should start like this: def on_mouse_press(self, point):" in app.hints[0]


def test_a_buttons_action_is_not_taken_for_a_misspelled_handler(write):
    source = """
        class Game(WindowController):
            def begin(self): self.add(Button("Go", self.on_click))
            def on_click(self): pass
        Game().start_controller()
        """
    with launch(write(script(source))) as app:
        assert app.hints == []
