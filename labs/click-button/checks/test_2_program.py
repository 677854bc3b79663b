"""Problem 3: The program"""

import ast
import itertools
import re

import pytest
from screen import Screen, is_square, numbers_in

from objectdraw import Color, Location
from objectdraw.testing import Source

SMALLEST_WINDOW = 500
OFF_CENTER_PIXELS = 7


def parts_of_box(screen):
    """Its fill and its frame, or the lines that it is made of."""
    inside = [each for each in screen.shapes if screen.box.holds(each.bounds, slack=2)]
    return [x for x in inside if x.bounds.holds(screen.box, slack=2) or x.kind == "line"]


def wrong_answers(app, script, student):
    """Try inbetween on and around a rectangle."""
    uses_graphics = Source(script).calls("GraphWin")
    point = student.module("objectdraw.graphics").Point if uses_graphics else Location
    inbetween = app.find("in_between" if Source(script).calls("in_between") else "inbetween")
    for x, y in itertools.product((20, 10, 30, 9, 31), (55, 40, 70, 39, 71)):
        answer = inbetween(point(10, 40), point(x, y), point(30, 70))
        if answer != (right := 10 <= x <= 30 and 40 <= y <= 70):
            yield f"inbetween gave {answer!r} for the point ({x}, {y}). It should give {right}."


@pytest.mark.points(3)
def test_window(run):
    """The window is at least 500 by 500."""
    canvas = Screen(run()).canvas
    assert min(canvas.width, canvas.height) >= SMALLEST_WINDOW, (
        f"Your window is only {canvas.width} by {canvas.height}."
    )


@pytest.mark.points(3)
def test_square(start):
    """The box is a square."""
    screen = start()
    box = screen.box
    kinds = {part.kind for part in parts_of_box(screen)} - {"line"}
    assert kinds != {"oval"}, f"Your box, at ({box.left}, {box.top}), is round."
    assert is_square(box), (
        f"Your box is {box.width} by {box.height}. Add the same length to both x and y."
    )


@pytest.mark.points(3)
def test_colour(start):
    """The box has a colour."""
    screen = start()
    box, parts = screen.box, parts_of_box(screen)
    backdrops = [x for x in screen.shapes if x.filled and x not in parts and x.bounds.holds(box)]
    colors = {x.color for x in parts if x.filled or x.color != "#000000"}
    background = screen.app.canvas.get_background()
    assert any(backdrops or not color or Color(color) != background for color in colors), (
        f"Your box, at ({box.left}, {box.top}), is only a plain outline, or matches the "
        "background. Fill it with a colour."
    )


@pytest.mark.points(2)
def test_label(run):
    """The word Yes can be read."""
    screen = Screen(run())
    label = screen.label
    assert label, f'No text says "Yes". The window said {screen.said()}.'
    assert label.text in screen.readable, (
        '"Yes" is out of sight. Draw it after the box, inside it, and in another colour.'
    )


@pytest.mark.points(4)
def test_label_is_centred(start):
    """Yes is centred in the box."""
    screen = start()
    assert screen.label, 'There is no "Yes" to centre.'
    box, label = screen.box, screen.label.bounds
    across, down = label.center_x - box.center_x, label.center_y - box.center_y
    assert max(abs(across), abs(down)) <= OFF_CENTER_PIXELS, (
        f"The middle of the box is at ({box.center_x:g}, {box.center_y:g}), but the middle of "
        f'"Yes" is at ({label.center_x:g}, {label.center_y:g}). '
        "Allow for the size of the box, and for the size of the text."
    )


@pytest.mark.points(3)
def test_prompt(run):
    """Before the first click, a message says what to do."""
    screen = Screen(run())
    words = " ".join(text for text in screen.readable if len(text.strip()) > len("Yes!")).lower()
    assert "click" in words and re.search("anywhere|box|square|button|yes", words), (
        'The window should say "Click anywhere, ending in the box" before it waits for a click.\n'
        f"It said {screen.said()}."
    )


@pytest.mark.points(4)
def test_every_click_counts(start):
    """The counter shows every click, from the first miss to the one in the box."""
    screen = start()
    for count, click in enumerate([screen.miss] * 3 + [screen.hit], 1):
        which = "was in the box" if click == screen.hit else "missed"
        assert count in click(), (
            f"After click number {count}, which {which}, the counter should show {count}.\n"
            f"The window said {screen.said()}."
        )


@pytest.mark.points(3)
def test_counter_is_legible(start):
    """Each new count takes the place of the old one."""
    screen = start()
    for point in list(screen.areas().values())[-3:]:  # Apart, as each may leave a numbered mark.
        screen.click(*point)
    counters = [x for x in screen.shapes if x.text in screen.readable and numbers_in([x.text])]
    assert counters, f"After three clicks the window shows no number. It said {screen.said()}."
    for old, new in itertools.combinations(counters, 2):
        assert old.text == new.text or not old.bounds.holds(new.bounds, new.bounds.height / 2), (
            f"{new.text!r} is drawn on top of {old.text!r}, so neither can be read. "
            "Make one Text, and change what it says."
        )


@pytest.mark.points(4)
def test_edges(start, script, student):
    """A click exactly on an edge or a corner is in the box."""
    screen = start()
    box, canvas = screen.box, screen.canvas
    # An edge that lies between two pixels may be drawn on the outer one.
    slack = 0 if any(wrong_answers(screen.app, script, student)) else 1
    xs = [(box.left, slack), (box.center_x, 0), (box.right, -slack)]
    ys = [(box.top, slack), (box.center_y, 0), (box.bottom, -slack)]
    for (x, dx), (y, dy) in itertools.product(xs, ys):
        if 0 <= x < canvas.right and 0 <= y < canvas.bottom:
            screen = start()
            is_hit, box = screen.is_ended_by(x, y), screen.box
            assert is_hit or start().is_ended_by(x + dx, y + dy), (
                f"The box runs from ({box.left}, {box.top}) to ({box.right}, {box.bottom}), so a "
                f"click at ({x:g}, {y:g}) should end the loop. It did not."
            )


@pytest.mark.points(5)
def test_closes(start, script, award):
    """After the hit, one more click closes the window."""
    screen = start(strict=True)
    app = screen.app
    screen.miss()
    counts = screen.hit()
    app.advance(10_000)
    assert not app.finished, "The program ended without waiting for one more click."
    assert not screen.miss() & {count + 1 for count in counts} or app.finished, (
        "A click in the box did not end the loop, so the window never closes."
    )
    app.advance(10_000)
    if app.canvases and app.finished and Source(script).calls("GraphWin"):
        award(0.8, "Call close(). Without it the window goes only if Python quits: not in IDLE.")
    else:
        assert not app.canvases, (
            "The click after the hit left the window open. Wait for one click, then call close()."
        )


@pytest.mark.points(2)
def test_inbetween(run, script, student):
    """inbetween is right inside, outside, and on edges and corners."""
    for mistake in wrong_answers(run(), script, student):
        pytest.fail(f"With corners (10, 40) and (30, 70), {mistake} Use it as it was given to you.")


@pytest.mark.points(4)
def test_loop_condition(script, award):
    """inbetween is called once, in the condition of the while loop."""
    lines = [call.line for call in Source(script).calls("inbetween", "in_between")]
    tests = [x.test for x in ast.walk(ast.parse(script.read_bytes())) if isinstance(x, ast.While)]
    assert any(test.lineno <= line <= test.end_lineno for test in tests for line in lines), (
        "No while loop has inbetween in its condition. It should begin: while not inbetween(..."
    )
    if len(lines) > 1:
        where = " and ".join(map(str, sorted(lines)))
        award(0.5, f"inbetween is called on lines {where}. The one in the condition is enough.")
