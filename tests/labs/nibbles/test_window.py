"""Nibbles in a real window, from a handout, on a Python with no packages."""

from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

GREEN = (34, 139, 34)


def test_a_key_sends_the_snake_to_the_wall_and_closing_is_quiet(desktop, tmp_path):
    write_handout(find_lab("nibbles"), tmp_path, solution=True)
    game = desktop.start("-S", "nibbles.py", cwd=tmp_path, PYTHONPATH="")
    window = desktop.window("Nibbles")

    def is_in(*cells):
        picture = window.screenshot()
        return all(picture.getpixel((20 * x + 10, 20 * y + 10)) == GREEN for x, y in cells)

    def has_message():
        return len(window.screenshot().crop((200, 305, 400, 340)).getcolors(9999)) > 1

    eventually(lambda: is_in((3, 7), (4, 7), (5, 7)), "the snake at the start")
    assert not has_message()
    window.key("Up")
    eventually(has_message, "the end of the game")
    assert is_in((5, 0), (5, 1), (5, 2))
    window.close()
    assert (game.wait(), game.out, game.err) == (0, "", "")
