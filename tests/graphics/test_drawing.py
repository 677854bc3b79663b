"""What graphics objects put on the canvas."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from objectdraw import Color, FilledRect, FramedRect, Line, Polygon, Text, TextField, VisibleImage
from objectdraw.graphics.bitmap import Bitmap
from objectdraw.scene.image import Pixels
from objectdraw.testing import ProgramError

RED, BLUE, GREY = (255, 0, 0), (0, 0, 255), (217, 217, 217)


def test_a_rectangle_is_a_fill_and_a_frame(run):
    app = run("""
        box = Rectangle(Point(60, 50), Point(10, 20)).draw(win)
        win.getMouse()
        box.setFill("Light Blue")
        box.move(5, 5)
        win.getMouse()
        box.undraw()
    """)
    assert repr(app.shapes()) == "[FramedRect(10, 20, 50, 30)]"
    app.click(1, 1)
    assert repr(app.shapes()) == "[FilledRect(15, 25, 50, 30), FramedRect(15, 25, 50, 30)]"
    assert app.shapes(FilledRect)[0].get_color() == Color("light blue")
    app.click(1, 1)
    assert list(app.canvas) == []


def test_each_line_of_a_text_is_centred_and_keeps_its_depth(run):
    app = run("""
        words = Text(Point(100, 50), "one").draw(win)
        Rectangle(Point(0, 0), Point(9, 9)).draw(win)
        words.setText("a\\nlonger line\\nb")
        words.setSize(18)
    """)
    assert [type(shape) for shape in app.shapes()] == [Text, Text, Text, FramedRect]
    assert {line.get_x() + line.get_width() / 2 for line in app.shapes(Text)} == {100}
    middle = app.shapes(Text)[1]
    assert middle.get_y() + middle.get_height() / 2 == 50


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (2.0, ["2.0"]),
        (True, ["1"]),
        (None, []),
        (("Score:", 5), ["Score: 5"]),
        (["a b", [1, 2], ""], ["{a b} {1 2} {}"]),
        (("a b{", "$x"), [r"a\ b\{ $x"]),
    ],
)
def test_values_are_shown_as_tk_shows_them(run, value, shown):
    assert run(f"Text(Point(9, 9), {value!r}).draw(win)").texts() == shown


def test_arrowheads_point_at_the_ends_and_can_be_taken_off(run):
    app = run("""
        line = Line(Point(10, 50), Point(110, 50)).draw(win)
        line.setArrow("both")
        win.getMouse()
        line.setArrow("none")
    """)
    assert repr(app.shapes(Polygon)) == "[Polygon(10, 46.5, 10, 7), Polygon(100, 46.5, 10, 7)]"
    app.click(1, 1)
    assert [repr(shape) for shape in app.shapes(Line, Polygon)] == ["Line(10, 50, 110, 50)"]


def test_a_subclass_can_be_made_of_other_shapes(run):
    app = run("""
        class Sign(GraphicsObject):
            def __init__(self):
                GraphicsObject.__init__(self, [])
                self.words = Text(Point(50, 50), "Stop")

            def _draw(self, canvas, options):
                self.words.draw(canvas)

            def _move(self, dx, dy):
                self.words.move(dx, dy)

        Sign().draw(win).move(0, 20)
    """)
    (words,) = app.shapes(Text)
    assert words.get_y() + words.get_height() / 2 == 70


def test_plotting_a_whole_window_takes_few_shapes_and_no_time(run):
    app = run("""
        big = GraphWin("Big", 500, 500)
        for x in range(500):
            for y in range(500):
                big.plot(x, y, "red" if x < y else "blue")
    """)
    assert app.finished
    assert len(app.shapes()) <= 101
    assert sorted(app.picture().getcolors()) == [(124_750, RED), (125_250, BLUE)]


def test_an_image_shows_its_pixels_as_they_change(run):
    app = run("""
        image = Image(Point(100, 50), 130, 4).draw(win)
        image.setPixel(129, 0, "red")
        win.getMouse()
        image.setPixel(129, 0, "blue")
        image.move(0, 10)
    """)
    assert repr(app.shapes(VisibleImage)[0].get_location()) == "Location(35, 48)"
    assert [app.picture().getpixel((x, 48)) for x in (163, 164, 165)] == [GREY, RED, GREY]
    app.click(1, 1)
    assert app.picture().getpixel((164, 58)) == BLUE


def test_an_image_is_found_beside_the_program(run, tmp_path, capsys):
    (tmp_path / "dot.ppm").write_bytes(b"P6 1 1 255 \x01\x02\x03")
    run('print(Image(Point(0, 0), "dot.ppm").getPixel(0, 0))')
    assert capsys.readouterr().out == "[1, 2, 3]\n"


@given(st.integers(1, 140), st.integers(1, 140), st.randoms(use_true_random=True))
def test_tiles_hold_every_pixel(width, height, chance):
    pixels = Pixels(width, height, chance.randbytes(4 * width * height))
    bitmap = Bitmap.of(pixels)
    assert bitmap.pixels() == pixels
    assert bytes(bitmap.get(width - 1, height - 1)) == pixels.rgba[-4:-1]


def test_an_entry_is_a_text_field_in_its_own_colours(run, capsys):
    app = run("""
        entry = Entry(Point(100, 50), 10).draw(win)
        entry.setFill("red")
        print(win.getKey(), entry.getText())
        entry.undraw()
    """)
    assert app.picture().getpixel((100, 50)) == RED
    app.type("37.5\n", into=app.widgets(TextField)[0])
    assert capsys.readouterr().out == "Return 37.5\n"
    assert app.widgets() == []


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ("win.create_line(0, 0, 9, 9)", "GraphWin.create_line reaches through .* raw Tk"),
        ("win.bind('<Motion>', print)", "raw Tk"),
        ("win['bg'] = 'red'", "raw Tk"),
        ("win.master.geometry('+0+0')", "master.geometry reaches through .* raw Tk"),
        ("Entry(Point(0, 0), 5).entry", "raw Tk"),
        ("tk.Button()", "raw Tk"),
        ("win.getmouse()", "Did you mean 'getMouse'"),
        ("win.setBackground('sky bleu')", "Did you mean 'skyblue'"),
        ("Text(Point(0, 0), '').setSize(72)", "Illegal option value\n.*from 5 to 36"),
        ("Rectangle((0, 0), (9, 9))", r"needs a Point .* \(0, 0\)"),
        ("Image(Point(0, 0), 4, 4).getPixel(4, 0)", "the image is 4 by 4"),
        ("Image(Point(0, 0), 10**5, 10**5)", "past the limit"),
    ],
)
def test_errors_say_what_to_do(run, slip, advice):
    with pytest.raises(ProgramError, match=advice):
        run(slip)
