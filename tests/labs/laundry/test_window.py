"""Laundry in a real window, from a handout, on a Python with no packages."""

from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

HOME, FLOOR = (200, 80), (60, 120)
COUNTS = (0, 330, 200, 380), (200, 330, 400, 380)


def test_a_swatch_is_dragged_dropped_and_counted_and_closing_is_quiet(desktop, tmp_path):
    write_handout(find_lab("laundry"), tmp_path, solution=True)
    game = desktop.start("-S", "laundry.py", cwd=tmp_path, PYTHONPATH="")
    window = desktop.window("Laundry")
    eventually(lambda: window.screenshot().getpixel(HOME) != (255, 255, 255), "the swatch")
    start = window.screenshot()
    cloth = start.getpixel(HOME)

    def changed_counts():
        return [window.screenshot().crop(box) != start.crop(box) for box in COUNTS]

    window.move(*HOME, "mousedown", 1)
    window.move(*FLOOR)
    eventually(lambda: window.screenshot().getpixel(FLOOR) == cloth, "the swatch to follow")
    window.move(*FLOOR, "mouseup", 1)
    eventually(lambda: changed_counts() == [False, True], "a mistake to be counted")
    eventually(lambda: window.screenshot().getpixel(HOME) == cloth, "the same swatch")

    window.move(*HOME, "mousedown", 1)
    window.move(200 if sum(cloth) < 230 else 75 if sum(cloth) > 600 else 325, 215, "mouseup", 1)
    eventually(lambda: changed_counts() == [True, True], "the right basket to be counted")
    window.close()
    assert (game.wait(), game.out, game.err) == (0, "", "")
