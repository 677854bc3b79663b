"""Part 2: The frog"""

import pytest
from game import HOME, WINDOW, slack
from lab_values import lane_height, ouch, width

UP, DOWN, LEFT, RIGHT = (0, -80), (0, 80), (-80, 0), (80, 0)


def expect_right_ways(hops, advice):
    for click, before, frog, expected, run in hops:
        way, length = before.way_to(expected), before.distance_to(frog)
        stuck = f"stayed there. The window says {run.words()}." if run.said(ouch) else "did not."
        assert length > 10 and frog.distance_to(before.towards(way, length)) < 10, (
            f"With the frog at {before.center}, a click at {click} should make it hop {way}. It "
            + (f"went to {frog.center}. {advice}" if length > 10 else stuck)
        )


@pytest.mark.points(3)
def test_start(game):
    """The frog starts below the road, in the middle."""
    frog, expected, leeway = game.frog.bounds, HOME, slack(game.frog)
    assert frog.distance_to(expected) < leeway, (
        f"The frog's centre should start at {HOME.center}. Yours is at {frog.center}. "
        "Remember that a shape's position is its top left corner."
    )
    frog, expected = game.frog.path.end, None
    assert game.opening.shows(game.frog) or game.frog.path.vanished is not None, (
        f"At {frog.center} the frog cannot be seen. Draw it after the road, in another colour."
    )


@pytest.mark.points(4)
def test_hops(game):
    """A click makes the frog hop {{lane_height}} pixels towards it."""
    assert not (slip := game.slips.get("misspelled-handler")) and game.unmended, slip
    hops, leeway = game.walk(UP, UP, LEFT, RIGHT, DOWN), slack(game.frog)
    expect_right_ways(hops, "Compare the distances with abs. On a canvas, y grows downwards.")
    for _, before, frog, expected, _ in hops:
        assert frog.distance_to(expected) < leeway, (
            f"A hop should be {lane_height} pixels long. Yours is {before.distance_to(frog):.0f}."
        )


@pytest.mark.points(2)
def test_slanting_clicks(game):
    """After a slanting click, it hops across or up and down, whichever is further."""
    far, near = 70, 72 - 2 * slack(game.frog)
    for across, down in [(far, near), (near, far)]:
        slants = [(across, -down), (-across, down), (-across, -down), (across, down)]
        expect_right_ways(game.walk(UP, UP, *slants), "Measure from its centre, and use abs.")


@pytest.mark.points(2)
def test_click_below(game):
    """A frog that has not been hit hops when the click is below the road, too."""
    for click, before, frog, expected, _ in game.walk(LEFT, LEFT):
        assert frog.distance_to(before) > 10, (
            f"A click at {click} should make it hop to {expected.center}. It is at {frog.center}."
        )


@pytest.mark.points(3)
def test_edges(game):
    """The frog hops as far as the edges of the window, and no further."""
    for dx, dy in (LEFT, RIGHT, DOWN, UP):
        hops = game.walk(*[(dx * width, dy * width)] * (width // lane_height // 2 + 3))
        # Its own first hop shows what it means to do, since other checks judge that.
        _, start, first, proper, _ = hops[0]
        meant = first if first.distance_to(start) > 10 else proper
        way, length, leeway = start.way_to(meant), start.distance_to(meant), slack(game.frog)
        for click, before, frog, _, _ in hops:
            target = before.towards(way, length)
            fits = [window.holds(target, leeway) for window in (game.window, WINDOW)]
            expected = target if fits[0] else before
            is_across = way in ("left", "right")
            miss = frog.left - expected.left if is_across else frog.top - expected.top
            is_free = way == "up" and (fits[0] or frog.distance_to(target) > 10)  # The far side.
            assert abs(miss) < leeway or is_free or fits[0] != fits[1], (
                f"At {before.center} there is {'' if fits[0] else 'no '}room to hop {way}, so a "
                f"click at {click} should leave the frog at {expected.center}, not {frog.center}."
            )
