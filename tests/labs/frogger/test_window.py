"""Frogger in a real window, from a handout, on a Python with no packages."""

from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

GRASS = (143, 188, 143)


def test_the_frog_is_hit_and_revived_and_closing_is_quiet(desktop, tmp_path):
    write_handout(find_lab("frogger"), tmp_path, solution=True)
    game = desktop.start("-S", "frogger.py", cwd=tmp_path, PYTHONPATH="")
    window = desktop.window("Frogger")

    def frog_and_message():
        picture = window.screenshot()
        boxes = (250, 310, 290, 350), (20, 375, 100, 410)
        return [
            {color for _, color in picture.crop(box).getcolors(9999)} != {GRASS} for box in boxes
        ]

    eventually(lambda: frog_and_message() == [True, False], "the frog at the start")
    window.click(270, 100)
    eventually(lambda: frog_and_message() == [False, True], "the message")
    window.click(50, 340)
    eventually(lambda: frog_and_message() == [True, False], "the frog back at the start")
    window.close()
    assert (game.wait(), game.out, game.err) == (0, "", "")
