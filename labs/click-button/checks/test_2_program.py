"""Problem 3: The program"""

import ast
import itertools

import pytest
from lab_values import label, prompt, window_size
from screen import Screen, is_square, numbers_in, the, words_in

from objectdraw import Color, Location
from objectdraw.testing import Bounds, CannotTell, Source

OFF_CENTER_PIXELS = 7
CUT_OFF_PIXELS = 40  # Fonts differ, so a few letters may be lost here and not on their computer.


def parts_of_box(screen):
    """Its fill and its frame, or the lines or strips that it is made of."""
    box = screen.box
    inside = [x for x in screen.shapes if x.kind != "text" and box.holds(x.bounds, slack=2)]
    parts = [x for x in inside if max(x.bounds.width, x.bounds.height) > 0.7 * box.width]
    if not parts and any(x.kind != "text" and x.bounds.overlaps(box) for x in screen.shapes):
        raise CannotTell(f"Clicks in {the(box)} end the loop, but nothing there looks like a box.")
    assert parts, f"Clicks in {the(box)} end the loop, but no box is drawn there."
    return parts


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
    """The window is at least {{window_size}} by {{window_size}}."""
    canvas = Screen(run()).canvas
    expected = Bounds(0, 0, window_size, window_size)
    assert canvas.holds(expected, 0), f"Your window is only {canvas.width} by {canvas.height}."


@pytest.mark.points(3)
def test_square(start):
    """The box is a square."""
    screen = start()
    box = screen.box
    kinds = {part.kind for part in parts_of_box(screen) if part.bounds.holds(box, slack=2)}
    assert kinds != {"oval"}, f"Your box, at ({box.left}, {box.top}), is round."
    expected = Bounds(box.left, box.top, box.left + box.height, box.bottom)
    assert is_square(box), (
        f"Your box is {box.width} by {box.height}, where a square would be {expected.width} by "
        f"{expected.height}. Add the same length to both x and y."
    )


@pytest.mark.points(3)
def test_colour(start):
    """The box has a colour."""
    screen = start()
    box, parts = screen.box, parts_of_box(screen)
    others = [x.bounds for x in screen.shapes if x.filled and x not in parts and x.kind != "text"]
    backdrops = [other for other in others if other.overlaps(box) and not box.holds(other)]
    colors = {x.color for x in parts if x.filled or x.color != "#000000"}
    background = screen.app.canvas.get_background()
    assert any(backdrops or not color or Color(color) != background for color in colors), (
        f"Your box, at ({box.left}, {box.top}), is only a plain outline, or matches the "
        "background. Fill it with a colour."
    )


@pytest.mark.points(2)
def test_label(run):
    """The word {{label}} can be read."""
    screen = Screen(run())
    word = screen.label
    assert word, f'No text says "{label}". The window said {screen.said()}.'
    assert word.text in screen.readable, (
        f'"{label}" is out of sight. Draw it after the box, inside it, and in another colour.'
    )
    assert screen.canvas.holds(word.bounds, slack=5), f'Part of "{label}" is outside the window.'


@pytest.mark.points(4)
def test_label_is_centred(start):
    """{{label}} is centred in the box."""
    screen = start()
    assert screen.label, f'There is no "{label}" to centre.'
    box, word = screen.box, screen.label.bounds
    left, top = box.center_x - word.width / 2, box.center_y - word.height / 2
    expected = Bounds(left, top, left + word.width, top + word.height)
    assert expected.holds(word, slack=OFF_CENTER_PIXELS), (
        f"The middle of the box is at ({box.center_x:g}, {box.center_y:g}), but the middle of "
        f'"{label}" is at ({word.center_x:g}, {word.center_y:g}). '
        "Allow for the size of the box, and for the size of the text."
    )


@pytest.mark.points(3)
def test_prompt(run, award):
    """Before the first click, a message says what to do."""
    screen = Screen(run())
    wanted, found = set(words_in(prompt)), set(words_in(" ".join(screen.readable)))
    assert len(wanted & found) >= len(wanted) / 2, (
        f'The window should say "{prompt}" before it waits for a click.\nIt said {screen.said()}.'
    )
    for message in screen.shapes:
        is_prompt = message.text in screen.readable and words_in(message.text) == words_in(prompt)
        if is_prompt and not screen.canvas.holds(message.bounds, slack=CUT_OFF_PIXELS):
            award(2 / 3, f"Part of {message.text!r} is outside the window.")


@pytest.mark.points(4)
def test_every_click_counts(start):
    """The counter shows every click, from the first miss to the one in the box."""
    screen = start()
    for count, click in enumerate([screen.miss] * 3 + [screen.hit], 1):
        which = "was in" if click == screen.hit else "missed"
        assert not screen.app.finished, f"The program had ended before click number {count}."
        assert count in click(), (
            f"After click number {count}, which {which} {the(screen.box)}, the counter should show "
            f"{count}.\nThe window said {screen.said()}."
        )


@pytest.mark.points(3)
def test_counter_is_legible(start):
    """Each new count takes the place of the old one."""
    screen = start()
    for point in list(screen.areas().values())[-3:]:  # Apart, as each may leave a numbered mark.
        screen.click(*point)
        if screen.offers_to_close():  # Too soon, which other checks charge for.
            break
    assert numbers_in(screen.readable), (
        f"After some clicks the window shows no number. It said {screen.said()}."
    )
    counters = [x for x in screen.shapes if x.text in screen.readable and numbers_in([x.text])]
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
                f"A click at ({x:g}, {y:g}) is in {the(box)}, and should end the loop. It did not."
            )


@pytest.mark.points(5)
def test_closes(start, script, award):
    """After the hit, one more click closes the window."""
    screen = start(strict=True)
    app = screen.app
    screen.miss()
    counts = set() if screen.offers_to_close() else screen.hit()  # A miss may have ended the loop.
    app.advance(10_000)
    assert not app.finished, (
        f"After a click in {the(screen.box)}, the program ended without waiting for one more."
    )
    assert not screen.miss() & {count + 1 for count in counts} or app.finished, (
        f"A click in {the(screen.box)} did not end the loop, so the window never closes."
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
