import sys

import pytest
from support.programs import Doing
from support.shell import python

from objectdraw import FrameCanvas, WindowController


@pytest.mark.parametrize(
    "start", [FrameCanvas, lambda: WindowController().start_controller(), lambda: Doing(print)]
)
def test_under_pytest_nothing_starts_outside_launch(start):
    with pytest.raises(RuntimeError, match="must be started inside launch"):
        start()


STUDENTS_TESTS = """
    import sys, threading
    import pytest
    from objectdraw import WindowController, pause, testing

    class Game(WindowController):
        def on_mouse_press(self, point):
            pause(10_000)
        def on_clik(self, point):
            pass

    def test_that_forgets_to_stop():
        testing.launch(Game).press(1, 1)

    def test_that_fails(launch):
        app = launch(Game)
        for x in range(10):
            app.click(x, 5)
        assert app.shapes()

    @pytest.mark.skipif(sys.platform == 'win32', reason='There a timeout ends the whole process.')
    @pytest.mark.timeout(0.2)
    def test_that_runs_out_of_time(launch):
        def spin():
            while True:
                pass
        launch(spin, cpu_seconds=1000)

    def test_that_launches_twice(launch):
        assert not launch(Game).finished
        assert launch(Game).now == 0

    def test_that_finds_no_thread_left():
        assert threading.active_count() == 1
    """


def test_no_program_outlives_its_test_and_a_failure_tells_its_story(write, tmp_path):
    write(STUDENTS_TESTS, "test_game.py")
    write("from objectdraw import FrameCanvas\nFrameCanvas()", "test_self_starter.py")
    plugins = ["-p", "objectdraw.testing.plugin", "-p", "pytest_timeout"]
    output = python(
        *("-m", "pytest", "--continue-on-collection-errors", *plugins),
        cwd=tmp_path,
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
    ).stdout
    counts = "1 failed, 3 passed, 1 skipped" if sys.platform == "win32" else "2 failed, 3 passed"
    assert f"{counts}, 1 error" in output, output
    assert "(2 earlier steps)\nat 0 ms, clicked at (2, 5)\n" in output
    assert "at 0 ms, clicked at (9, 5)\nHint: test_game.py, line 8: Game has a method" in output
    assert 'put that line under if __name__ == "__main__":' in output
