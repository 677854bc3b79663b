"""A crash shows in a real window, until it is dismissed."""

import pytest
from support.desktop import eventually
from support.programs import script, shows

from objectdraw.testing import launch

BANNER, WHITE = (0xA4, 0x16, 0x1A), (255, 255, 255)
GAME = """
    class Slider(ActiveObject):
        def run(self):
            self.square.move(2, 0)
    class Game(WindowController):
        def begin(self):
            FilledRect(20, 120, 50, 50, self.canvas)
        def on_mouse_press(self, point):
            print("pressed at", point.get_y())
            Slider().start()
        def on_key_press(self, key):
            if key == "x":
                raise ValueError("[exit] $tcl \\0 \\U0001f600 " * 99)
    Game().start_controller()
    """


@pytest.fixture
def crashed(desktop, write):
    program, window = desktop.start(write(script(GAME))), desktop.window("Game")
    eventually(shows(window, (30, 130), (0, 0, 0)))
    window.click(200, 300)
    eventually(shows(window, (2, 2), BANNER))
    return program, window


def test_the_console_has_the_whole_message_and_the_program_goes_on(crashed):
    program, window = crashed
    assert "program.py, line 4" in program.err
    window.click(200, 350)
    program.expect("pressed at 350")


@pytest.mark.parametrize("way", ["button", "Escape"])
def test_it_is_dismissed_and_only_another_error_brings_it_back(crashed, way):
    program, window = crashed
    window.click(370, 18) if way == "button" else window.key("Escape")
    eventually(shows(window, (2, 2), WHITE))
    window.click(200, 350)
    program.expect("pressed at 350")
    assert program.out.count("pressed") == 2
    assert shows(window, (2, 2), WHITE)()
    window.key("x")
    eventually(shows(window, (2, 2), BANNER))


def test_no_check_sees_it(write):
    with launch(write(script(GAME)), strict=False) as app:
        app.click(200, 300)
        assert (len(app.errors), len(app.shapes()), app.texts()) == (1, 1, [])
        assert app.picture().getpixel((2, 2))[:3] == WHITE
