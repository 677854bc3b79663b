"""The very words that a student reads after each common slip."""

import decimal
import fractions

import pytest

import objectdraw
from objectdraw import DrawingCanvas, FilledRect, Line, Location, Text

RECT_CALLS = """
A right call looks like this:
    FilledRect(x, y, width, height, canvas)
    FilledRect(origin, width, height, canvas)
    FilledRect(corner1, corner2, canvas)"""

# A line of a program, then the error. "..." ends a message that goes on to list the right calls.
SLIPS = f"""
>>> FilledRect(1, 2, 3, 4)
TypeError: FilledRect() is missing its canvas.
In a controller, that is self.canvas.{RECT_CALLS}
>>> FilledRect(1, "2", 3, 4, canvas)
TypeError: FilledRect() needs a number for y, but it was given the text '2'.
If that came from a text field, turn it into a number first: int('2').{RECT_CALLS}
>>> FilledRect(point, point)
TypeError: FilledRect() is missing its canvas.
In a controller, that is self.canvas....
>>> FilledRect(1, 2, 3, 4, WindowController())
TypeError: FilledRect() needs a canvas, but it was given a WindowController.
In a controller, that is self.canvas....
>>> FilledRect(1, 2, 3, canvas)
TypeError: FilledRect() was given 4 of the 5 things that it needs: x, y, width, height and \
canvas....
>>> FilledArc(1, 2, 3, 4, canvas)
TypeError: FilledArc() was given 5 of the 7 things that it needs: x, y, width, height, \
start_angle, arc_angle and canvas....
>>> FilledRect(1, 2, 3, 4, Color.RED, canvas)
TypeError: FilledRect() was given 6 arguments, which is too many....
>>> FilledRect(1, 2, 3, 4, canvas, color="red")
TypeError: FilledRect() cannot take an argument named color here....
>>> FilledRect((1, 2), 3, 4, canvas)
TypeError: FilledRect() needs a Location for origin, but it was given the tuple (1, 2).
Make one like this: Location(10, 20)....
>>> FilledRect(point.get_x, 2, 3, 4, canvas)
TypeError: FilledRect() needs a number for x, but it was given the function get_x itself.
To call it, add parentheses: get_x()....
>>> Text(1, 2, "Hi", canvas)
TypeError: Text() needs a number for y, but it was given the text 'Hi'....
>>> rect.move("1.5", 0)
TypeError: move() needs a number for dx, but it was given the text '1.5'.
If that came from a text field, turn it into a number first: float('1.5').
>>> rect.move(0, None)
TypeError: move() needs a number for dy, but it was given None.
None often comes from a function that has no return statement.
>>> rect.move(True, 0)
TypeError: move() needs a number for dx, but it was given True.
>>> rect.set_width(float("nan"))
ValueError: set_width() needs an ordinary number for width, but it was given nan.
Look at the arithmetic that worked it out.
>>> rect.move_to(0, 10**400)
ValueError: move_to() needs an ordinary number for y, but it was given one that is far too big.
Look at the arithmetic that worked it out.
>>> rect.move_to(1)
TypeError: move_to() is missing its y....
>>> rect.contains(1, 2)
TypeError: contains() takes 1 argument (point), but it was given 2.
A right call looks like this:
    contains(Location(10, 20))
>>> rect.overlaps(point)
TypeError: overlaps() needs a shape with a width and a height for other, but it was given a \
Location.
For a point, use contains(). For an object of your own, pass one of its shapes.
>>> rect.set_color(255, 0, 0)
TypeError: set_color() takes 1 argument (color), but it was given 3.
A right call looks like this:
    set_color(Color(255, 128, 0))
>>> rect.set_color((255, 0, 0))
TypeError: set_color() needs a Color or a colour's name for color, but it was given the tuple \
(255, 0, 0).
Try set_color(Color.RED), set_color(Color(255, 128, 0)) or set_color("sky blue").
>>> rect.set_color("purpel")
ValueError: There is no colour called 'purpel'. Did you mean 'purple'?
>>> rect.set_color("#ff00")
ValueError: There is no colour called '#ff00'. A hex colour is # and six digits: '#ff8000'.
>>> Color(256, 0, 0)
ValueError: Color() needs red to be from 0 to 255, but it was given 256.
>>> Color(0, 127.5, 0)
TypeError: Color() needs a whole number for green, but it was given the number 127.5.
Round it first: round(127.5).
>>> Color(0.5, 0.2, 1.0)
ValueError: Color() needs amounts from 0 to 255, not from 0 to 1. Try Color(128, 51, 255).
>>> Color(255)
TypeError: Color() is missing its green and blue....
>>> Color.Red
AttributeError: There is no Color.Red. Did you mean 'RED'?
>>> Color.SKY_BLUE
AttributeError: There is no Color.SKY_BLUE. Ask for it by name instead: Color('sky blue').
>>> text.set_text("Score:", 3)
TypeError: set_text() takes 1 argument (text), but it was given 2....
>>> text.set_font_size(0)
ValueError: set_font_size() needs size to be from 1 to 1000, but it was given 0.
>>> Font("Serif", 24)
ValueError: Font() needs Font.PLAIN, Font.BOLD, Font.ITALIC or Font.BOLD + Font.ITALIC for style, \
but it was given 24....
>>> Polygon(point, point, point, canvas)
TypeError: Polygon() takes 2 arguments (corners and canvas), but it was given 4....
>>> Polygon([point, point], canvas)
ValueError: Polygon() needs at least 3 corners, not 2.
For example: Polygon([(0, 0), (40, 0), (20, 30)], canvas).
>>> Polygon([point, point, (1, "a")], canvas)
TypeError: Polygon() needs a number for a corner's y, but it was given the text 'a'.
>>> VisibleImage("cat.png", 1, 2, canvas)
TypeError: VisibleImage() needs an image, but it was given the text 'cat.png'.
Load one first: get_image("cat.png")....
>>> Image("cat.png")
TypeError: To load an image, call get_image: get_image("cat.png").
>>> Shape(1, 2, canvas)
TypeError: A Shape has no look of its own. Use or extend a shape that has, such as FilledRect, or \
write a plain class that holds several shapes.
>>> DrawingCanvas(0, 100)
ValueError: DrawingCanvas() needs width to be from 1 to 10000, but it was given 0.
>>> RandomIntGenerator(6, 1)
ValueError: RandomIntGenerator() needs the smaller bound first: RandomIntGenerator(1, 6).
>>> Button("Repaint", canvas.repaint())
TypeError: Button() needs a function for action, but it was given None.
Name the function without calling it: self.clear, not self.clear().
>>> Button("Go", lambda event: None)
TypeError: A Button's action is called with no arguments, but this one needs event.
>>> Slider(1, 5, 9)
ValueError: Slider() needs value to be from 1 to 5, but it was given 9.
>>> ComboBox(["a"]).set_selected_item("b")
ValueError: This ComboBox has no item 'b'. Its items are ['a'].
>>> ComboBox().set_selected_index(0)
ValueError: This ComboBox has no items to choose from. Call add_item() first.
>>> WindowController().add(rect)
TypeError: add() needs a widget, but it was given a FilledRect.
Shapes need no adding: making one draws it.
>>> Panel([Label("a")])
TypeError: Panel() needs a widget, but it was given the list [Label('a')].
For a whole list, put a star in front: Panel(*buttons).
>>> rect.color = "red"
AttributeError: Setting .color would not change this FilledRect. Call set_color(color) instead.
>>> rect.text = "Hi"
AttributeError: Setting .text would not change this FilledRect.
>>> point.x = 3
AttributeError: Setting .x would not change this Location. Call translate(dx, dy) instead.
>>> Label().text = "Hi"
AttributeError: Setting .text would not change this Label. Call set_text(text) instead.
>>> rect.set_colour("red")
AttributeError: This FilledRect has no attribute or method called 'set_colour'. Did you mean \
'set_color'?
>>> canvas.getDrawableIterator()
AttributeError: This DrawingCanvas has no attribute or method called 'getDrawableIterator'. Loop \
over the canvas itself: for shape in canvas.
>>> line.overlaps(rect)
AttributeError: This Line has no attribute or method called 'overlaps'.
>>> from objectdraw import FilledRectangle
ImportError: objectdraw has nothing called 'FilledRectangle'. Did you mean 'FilledRect'?
>>> from objectdraw import Color, JButton
ImportError: objectdraw has nothing called 'JButton'. Did you mean 'Button'?
>>> from objectdraw import Zebra
ImportError: objectdraw has nothing called 'Zebra'.
>>> import objectdraw; objectdraw.Circle
AttributeError: objectdraw has nothing called 'Circle'. Did you mean 'FilledOval'?
"""
MESSAGES = dict(slip.strip().split("\n", 1) for slip in SLIPS.split(">>> ")[1:])


@pytest.fixture
def scene():
    canvas = DrawingCanvas()
    return {
        **{name: getattr(objectdraw, name) for name in objectdraw.__all__},
        "canvas": canvas,
        "point": Location(1, 2),
        "rect": FilledRect(1, 2, 3, 4, canvas),
        "line": Line(1, 2, 3, 4, canvas),
        "text": Text("Hi", 1, 2, canvas),
    }


@pytest.mark.parametrize("code", MESSAGES)
def test_a_slip_is_explained_and_changes_nothing(code, scene):
    before = repr(list(scene["canvas"]))
    with pytest.raises(Exception) as raised:
        exec(code, scene)
    message = f"{raised.typename}: {raised.value}"
    if MESSAGES[code].endswith("..."):
        assert message.startswith(MESSAGES[code][:-3] + "\nA right call looks like this:")
    else:
        assert message == MESSAGES[code]
    assert repr(list(scene["canvas"])) == before


@pytest.mark.parametrize(
    ("code", "meant"),
    [
        ("rect.moveto", "move_to"),
        ("rect.MoveTo", "move_to"),
        ("rect.sendToFrnt", "send_to_front"),
        ("rect.x", "get_x"),
        ("rect.colour", "set_color"),
        ("rect.remove", "remove_from_canvas"),
        ("rect.setX", "move_to"),
        ("rect.getDoubleX", "get_x"),
        ("line.get_x", "get_start"),
        ("text.set_size", "set_font_size"),
        ("point.move", "translate"),
        ("ActiveObject().sleep", "pause"),
        ("WindowController().setSize", "resize"),
        ("Font().getFamily", "get_name"),
        ("WindowController().canvs", "canvas"),
        ("RandomIntGenerator(1, 6).nextInt", "next_value"),
    ],
)
def test_an_unknown_name_suggests_what_was_meant(code, meant, scene):
    with pytest.raises(AttributeError) as raised:
        exec(code, scene)
    assert str(raised.value).endswith(f"Did you mean {meant!r}?")


def test_every_sort_of_real_number_will_do(scene):
    scene["rect"].move(fractions.Fraction(1, 2), decimal.Decimal("0.25"))
    assert scene["rect"].get_location() == Location(1.5, 2.25)


def test_a_subclass_that_forgets_super_is_told():
    class Ball(objectdraw.FilledOval):
        def __init__(self):
            self.color = "mine"

    assert Ball().color == "mine"
    with pytest.raises(AttributeError, match=r"Start its __init__ with a call of super\(\)"):
        Ball().move(1, 1)
