import pytest
from support.programs import Doing, script

from objectdraw import ActiveObject, Location, pause
from objectdraw.testing import ProgramError, launch


def hints_for(write, source):
    with launch(write(script(source))) as app:
        app.advance(100)
        return app.hints


def test_a_second_start_raises():
    with pytest.raises(ProgramError, match="This Doing has been started already"):
        launch(lambda: Doing(lambda: pause(10)).start())


def test_it_is_alive_from_start_until_run_ends():
    class Ball(ActiveObject):
        def run(self):
            self.pause(10)

    ball = Ball()
    assert not ball.is_alive()
    with launch(ball.start) as app:
        assert ball.is_alive()
        app.advance(10)
        assert not ball.isAlive()


def test_names_that_a_thread_would_keep_for_itself_are_free():
    class Ball(ActiveObject):
        def __init__(self):
            self.name = self.daemon = self.ident = self._target = self._task = self._stop = 7
            self.start()

        def run(self):
            seen.append(self.name)

    seen = []
    with launch(Ball):
        assert seen == [7]


def test_storing_a_point_in_start_is_explained():
    with pytest.raises(AttributeError) as caught:
        ActiveObject().start = Location(1, 2)
    assert str(caught.value) == (
        "self.start is one of the methods that every ActiveObject needs, and storing a Location "
        "in it would break start().\nPick another name, such as self.start_point."
    )


def test_a_misspelled_init_is_explained():
    class Ball(ActiveObject):
        def _init_(self, point):
            pass

    with pytest.raises(TypeError, match=r"Ball has no __init__.*two underscores on each side"):
        Ball(Location(1, 2))


@pytest.mark.parametrize(
    ("last_line", "end"), [("pass", "End"), ("self.start", "If it should set off at once, end")]
)
def test_a_forgotten_start_gets_one_hint_that_names_the_class(write, last_line, end, capsys):
    source = f"""
        class Ball(ActiveObject):
            def __init__(self):
                {last_line}
            def run(self): pass
        for _ in range(3): Ball()
        """
    hints_for(write, source)
    assert capsys.readouterr().err == (
        "Hint: The Ball made at program.py, line 6 was never started, so its run() has not run. "
        f"{end} Ball's __init__ with self.start().\n"
    )


def test_an_object_that_is_started_later_gets_no_hint(write):
    source = """
        class Ball(ActiveObject):
            def run(self): pass
        class Game(WindowController):
            def begin(self): self.ball = Ball()
            def on_mouse_press(self, point): self.ball.start()
        Game().start_controller()
        """
    with launch(write(script(source))) as app:
        app.advance(100)
        app.press(1, 1)
    assert app.hints == []


def test_an_object_that_pauses_before_it_starts_itself_gets_no_hint(write):
    source = """
        class Ball(ActiveObject):
            def __init__(self):
                self.pause(50)
                self.start()
            def run(self): pass
        class Game(WindowController):
            def begin(self): Ball()
        Game().start_controller()
        """
    assert hints_for(write, source) == []


def test_a_crash_in_init_is_not_blamed_on_a_missing_start(write):
    source = """
        class Ball(ActiveObject):
            def __init__(self):
                1 / 0
                self.start()
        Ball()
        """
    with launch(write(script(source)), strict=False) as app:
        pass
    assert (len(app.errors), app.hints) == (1, [])


def test_calling_run_directly_gets_a_hint_that_names_the_class(write):
    source = """
        class Ball(ActiveObject):
            def run(self): self.pause(10)
        Ball().run()
        """
    assert hints_for(write, source) == [
        "Ball.run() was called directly, so its caller can do nothing else until it ends. "
        "Call start() instead, which runs it alongside everything else."
    ]


def test_calling_the_inherited_run_gets_no_hint(write):
    source = """
        class Ball(ActiveObject):
            def run(self): self.pause(10)
        class FastBall(Ball):
            def run(self): super().run()
        FastBall().start()
        """
    assert hints_for(write, source) == []


def test_a_misspelled_run_gets_a_hint(write):
    source = """
        class Ball(ActiveObject):
            def Run(self): pass
        Ball().start()
        """
    expected = "Ball was started, but it has no run method. Should Run be called run?"
    assert hints_for(write, source) == [expected]
