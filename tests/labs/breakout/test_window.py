"""Breakout in a real window, from a handout, on a Python with no packages."""

from PIL import ImageChops
from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

BOTTOM_ROW = [(x, 129) for x in range(25, 400, 50)]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def test_a_served_ball_is_returned_into_the_wall_and_closing_is_quiet(desktop, tmp_path):
    write_handout(find_lab("breakout"), tmp_path, solution=True)
    game = desktop.start("-S", "breakout.py", cwd=tmp_path, PYTHONPATH="")
    window = desktop.window("Breakout")
    eventually(lambda: WHITE not in map(window.screenshot().getpixel, BOTTOM_ROW), "the wall")
    window.move(5, 300)
    eventually(lambda: window.screenshot().getpixel((78, 465)) == BLACK, "the paddle at the side")

    def play():
        picture = window.screenshot()
        ball = ImageChops.invert(picture.crop((0, 150, 400, 455))).getbbox()
        window.click(ball[0] if ball else 200, 300)  # This serves again after a miss.
        return WHITE in map(picture.getpixel, BOTTOM_ROW)

    eventually(play, "a brick to go")
    window.close()
    assert (game.wait(), game.out, game.err) == (0, "", "")
