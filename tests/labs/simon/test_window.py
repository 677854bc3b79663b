"""Simon in a real window, from a handout, on a Python with no packages."""

from support.desktop import eventually

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

PADS = [(95, 95), (265, 95), (95, 265), (265, 265)]
LIT = [(60, 230, 90), (255, 70, 70), (255, 225, 50), (70, 160, 255)]
MESSAGE, COUNT = (20, 355, 180, 395), (185, 355, 350, 395)


def test_a_repeated_tune_grows_and_closing_is_quiet(desktop, tmp_path):
    write_handout(find_lab("simon"), tmp_path, solution=True)
    # A slow screenshot must not miss the flash.
    script = tmp_path / "simon.py"
    script.write_text(script.read_text().replace("NOTE_TIME = 400", "NOTE_TIME = 2000"))
    game = desktop.start("-S", "simon.py", cwd=tmp_path, PYTHONPATH="")
    window = desktop.window("Simon")

    def lit_pads():
        picture = window.screenshot()
        return [pad for pad in PADS if picture.getpixel(pad) in LIT]

    def words(box):
        return window.screenshot().crop(box).tobytes()

    (pad,) = eventually(lit_pads, "the first note")
    listen, one_note = words(MESSAGE), words(COUNT)
    eventually(lambda: not lit_pads(), "the end of the tune")
    assert words(MESSAGE) != listen
    window.click(*pad)
    eventually(lambda: words(COUNT) != one_note, "a second note")
    assert words(MESSAGE) == listen
    window.close()
    assert (game.wait(), game.out) == (0, "")
    assert "Traceback" not in game.err
