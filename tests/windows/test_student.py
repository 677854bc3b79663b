"""A student's week on Windows, on a Python that has nothing installed."""

import zipfile

import pytest
from support.desktop import eventually
from support.programs import script
from support.wine import WineWindow, finish, windows_path

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade
from objectdraw.course.publishing.handout import write_handout
from objectdraw.course.verify.attempts import read_attempt

BOXBALL = find_lab("boxball")
BALL_COLOR, RED = (231, 76, 60), (255, 0, 0)


@pytest.fixture
def unzipped(windows, folder):
    """A handout that was made on this system, as the student finds it."""

    def unzip(lab, *, solution):
        write_handout(lab, folder / "lab.zip", solution=solution)
        windows.run(windows.python, "-m", "zipfile", "-e", "lab.zip", ".", cwd=folder)
        return folder

    assert "No module named 'pytest'" in windows.run(windows.python, "-c", "import pytest").stderr
    return unzip


def save_as_notepad_does(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))


def test_boxball_is_played_checked_mended_and_handed_in(windows, desktop, unzipped):
    folder = unzipped(BOXBALL, solution=False)
    save_as_notepad_does(folder, read_attempt(BOXBALL, "wrong/off-centre").files)

    game = windows.start(windows.python, "events.py", cwd=folder)
    window = WineWindow(desktop, "Boxball")
    eventually(lambda: window.click(200, 70) or window.shows(BALL_COLOR), "a ball")
    window.close()
    result = finish(game)
    assert (result.returncode, result.stderr) == (0, "")

    result = windows.run(windows.python, folder / "check.py")
    assert (result.returncode, result.stderr) == (1, "")
    assert "The first thing to fix: The ball is centred" in result.stdout
    assert f"To watch what went wrong, open {windows_path(folder)}\\feedback.html" in result.stdout

    save_as_notepad_does(folder, BOXBALL.model())
    result = windows.run(windows.python, "check.py", "--zip", "hand-in.zip", cwd=folder)
    assert result.returncode == 0, result.stdout + result.stderr
    with zipfile.ZipFile(folder / "hand-in.zip") as archive:
        assert sorted(archive.namelist()) == sorted(BOXBALL.submit)
    assert grade(BOXBALL, folder / "hand-in.zip").passed


def test_the_self_check_works_with_no_console_as_under_idle(windows, unzipped):
    folder = unzipped(find_lab("crafting"), solution=True)
    hidden = "import subprocess, sys; subprocess.run(sys.argv[1:], creationflags=8, check=True)"
    result = windows.run(windows.python, "-c", hidden, windows.pythonw, "check.py", cwd=folder)
    assert result.returncode == 0, result.stderr
    assert "Score on these checks" in (folder / "feedback.html").read_text("utf-8")


def test_keys_have_their_names_and_are_released(windows, desktop, write):
    source = """
        class Keys(WindowController):
            def begin(self):
                self.heard = []
            def on_mouse_press(self, point):
                self.canvas.set_background(Color.RED)
            def on_key_release(self, key):
                self.heard.append(key)
                if key == "Escape":
                    print(*self.heard)
                    self.close()
        Keys().start_controller()
        """
    program = windows.installed("python.exe", write(script(source)))
    window = WineWindow(desktop, "Keys")
    eventually(lambda: window.click(50, 70) or window.shows(RED), "the click to be heard")
    window.key("a", "space", "Left", "Prior", "bracketleft")
    desktop.xdotool("keydown", "1", "keydown", "Shift_L", "keyup", "1", "keyup", "Shift_L")
    window.key("Escape")
    assert finish(program).stdout == "a space Left PageUp [ 1 Shift Escape\n"


def test_a_canvas_keeps_its_size_beside_the_menu_and_in_a_narrow_window(windows, write):
    source = """
        from objectdraw.program.base import Program
        class Sizes(FrameWindowController):
            def begin(self):
                sizes = set()
                while not Program.current.frames.screen.views:
                    pause(1)
                self.add(Button("Go"))
                for _ in range(50):
                    sizes.add((self.canvas.get_width(), self.canvas.get_height()))
                    pause(20)
                print(sizes)
                self.close()
        Sizes().start_controller(200, 200)
        Sizes().start_controller(50, 50)
        """
    result = finish(windows.installed("python.exe", write(script(source))))
    assert (result.stdout, result.stderr) == ("{(200, 200)}\n{(50, 50)}\n", "")
