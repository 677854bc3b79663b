"""Problem 1: The test plan"""

import re

import pytest
from screen import LOOP_HINT


def check_misses(screen, places):
    counts = screen.miss(3)  # By now any counter is showing, whatever it started from.
    assert not screen.app.finished, (
        "The program ended, though no click was in the box. "
        "Does a `while` loop go on for as long as the click is `not` in the box?"
    )
    for place, point in places.items():
        said = screen.said()
        assert screen.click(*point) & {count + 1 for count in counts}, (
            f"A click {place}, at {point}, should add one to the counter in the window.\n"
            f"Before it the window said {said}.\nAfter it the window said {screen.said()}."
        )
        counts, box = screen.miss(), screen.box
        assert not screen.app.finished, (
            f"A click {place}, at {point}, is outside the box, but it ended the loop. "
            f"The box runs from ({box.left}, {box.top}) to ({box.right}, {box.bottom})."
        )


@pytest.mark.points(2)
def test_area_1(start):
    """A click in area 1 adds one to the counter."""
    screen = start(strict=True)
    number, point = min(screen.areas().items())  # A box in the very corner has no area 1.
    check_misses(screen, {f"in area {number}": point})


@pytest.mark.points(3)
def test_areas_2_to_8(start):
    """A click in any of areas 2 to 8 adds one to the counter, however near the box."""
    screen = start(strict=True)
    box = screen.box
    x, y = round(box.center_x), round(box.center_y)
    places = {f"in area {number}": point for number, point in screen.areas().items() if number > 1}
    places |= {"just above the box": (x, box.top - 3), "just below the box": (x, box.bottom + 3)}
    places |= {"just left of it": (box.left - 3, y), "just right of it": (box.right + 3, y)}
    check_misses(screen, {name: point for name, point in places.items() if screen.is_miss(*point)})


@pytest.mark.points(3)
def test_click_in_box(start):
    """A click in the box leaves the loop and shows "Click to close"."""
    screen = start()
    screen.miss(2)
    counts, said = screen.hit(), screen.said()
    news = "\n".join(text for text in screen.news if text in screen.readable)
    if re.search(r"(?im)clos|exit|quit|finish|leave|\bend\b|^\D*\bclick\b\D*$", news):
        return
    assert not screen.miss() & {count + 1 for count in counts}, (
        f"After two misses, a click in the middle of the box did not end the loop.\n{LOOP_HINT}"
    )
    pytest.fail(
        'After two misses and a click in the middle of the box, "Click to close" should appear, '
        f"and no sooner.\nThe window said {said}."
    )


@pytest.mark.points(2)
def test_first_click_hits(start):
    """If the very first click is in the box, the count is 1 and the loop is over."""
    screen = start()
    assert 1 in screen.hit(), (
        f"After one click, in the box, the counter should show 1. The window said "
        f"{screen.said()}.\nThe click before the loop counts, and must be shown too."
    )
    screen = start()
    box = screen.box
    assert screen.is_ended_by(box.center_x, box.center_y), (
        f"The first click was in the box, but the loop went on.\n{LOOP_HINT}"
    )
