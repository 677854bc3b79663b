"""Boxball in a real window, from a handout, on a Python with no packages."""

from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

BALL_COLOR = (231, 76, 60)


def start(desktop, folder, *, solution):
    write_handout(find_lab("boxball"), folder, solution=solution)
    return desktop.start("-S", "events.py", cwd=folder, PYTHONPATH="")


def test_a_click_drops_a_ball_and_closing_mid_fall_is_quiet(desktop, tmp_path):
    game = start(desktop, tmp_path, solution=True)
    window = desktop.window("Boxball")

    def ball_is_below_the_line():
        window.click(200, 60)  # Again each time, so that a slow screenshot cannot miss them all.
        picture = window.screenshot()
        return any(picture.getpixel((200, y)) == BALL_COLOR for y in range(130, 300))

    eventually(ball_is_below_the_line, "a ball in the window's pixels")
    window.close()
    assert (game.wait(), game.out, game.err) == (0, "", "")


def test_the_skeleton_opens_a_window_as_it_is(desktop, tmp_path):
    game = start(desktop, tmp_path, solution=False)
    window = desktop.window("Events")
    window.click(200, 60)
    window.close()
    assert (game.wait(), game.err) == (0, "")
