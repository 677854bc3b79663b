"""Problem 1: The test plan"""

import re

import pytest
from lab_values import closing
from screen import LOOP_HINT, the

RUNAWAY = "\nThe number changes even with no click. Does the loop wait for a click each time round?"


def check_misses(screen, places):
    screen.miss()
    box, counts = screen.box, screen.miss(2)  # Now any counter shows, whatever it started from.
    assert not screen.app.finished, (
        f"The program ended, though no click was in {the(box)}.\n{LOOP_HINT}"
    )
    for place, point in places.items():
        said = screen.said()
        new_counts, box = screen.click(*point), screen.box
        assert new_counts & {count + 1 for count in counts}, (
            f"A click {place}, at {point}, misses {the(box)}, and should add one to the counter.\n"
            f"Before it the window said {said}.\nAfter it the window said {screen.said()}."
            + (RUNAWAY if screen.runs_by_itself() else "")
        )
        counts = screen.miss()
        assert not screen.app.finished, (
            f"A click {place}, at {point}, is outside {the(box)}, but it ended the loop.\n"
            "Is inbetween as it was given, and called with those two corners around the click?"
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
    """A click in the box leaves the loop and shows "{{closing}}"."""
    screen = start()
    for _ in range(2):
        screen.miss()
        assert not screen.offers_to_close(), (
            f'A click outside {the(screen.box)} brought "{closing}". Show it only after the loop.\n'
            f"The window said {screen.said()}."
        )
    counts, said, box = screen.hit(), screen.said(), screen.box
    news = "\n".join(text for text in screen.news if text in screen.readable)
    is_reworded = re.search(r"(?i)\bclick\b.*\b(clos|exit|quit|finish|leave|end\b|done)", news)
    if is_reworded or screen.offers_to_close(news):
        return
    assert not screen.miss() & {count + 1 for count in counts}, (
        f"After two misses, a click in the middle of {the(box)} did not end the loop.\n{LOOP_HINT}"
    )
    pytest.fail(
        f"After two misses and a click in the middle of {the(box)}, "
        f'"{closing}" should appear, and no sooner.\nThe window said {said}.'
    )


@pytest.mark.points(2)
def test_first_click_hits(start):
    """If the very first click is in the box, the count is 1 and the loop is over."""
    screen = start()
    assert 1 in screen.hit(), (
        f"After one click, in {the(screen.box)}, the counter should show 1. The window said "
        f"{screen.said()}.\nThe click before the loop counts, and must be shown too."
    )
    screen = start()
    assert screen.is_ended_by(screen.box.center_x, screen.box.center_y), (
        f"The first click was in {the(screen.box)}, but the loop went on.\n{LOOP_HINT}"
    )
