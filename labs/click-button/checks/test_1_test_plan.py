"""Problem 1: The test plan"""

from lab_values import closing
from pytest import mark
from roles import box, counter, offers_to_close

from objectdraw.testing import expect

LOOP = (
    "The loop should go on while the click is `not` in the box. Does it wait for a new click each "
    "time, and does inbetween get the two corners around the click?"
)


def expect_misses(game, miss, points):
    """After two misses any counter shows, whatever it started from."""
    clicks = game.clicks(miss, miss, *points, miss)
    expect(clicks[0].run).to_run_cleanly()
    expect(clicks, f"No click was in the box. {LOOP}").to_stay_open()
    expect(clicks[2:], LOOP).to_change(counter, by=1)


@mark.points(2)
def test_area_1(game, areas, miss):
    """A click in area 1 adds one to the counter."""
    expect_misses(game, miss, areas[:1])


@mark.points(3)
def test_areas_2_to_8(game, areas, miss):
    """A click in any of areas 2 to 8 adds one to the counter, however near the box."""
    expect_misses(game, miss, areas[1:] + game[box].surroundings(game.window, gap=3)[1:])


@mark.points(3)
def test_click_in_box(game, miss):
    """A click in the box leaves the loop and shows "{{closing}}"."""
    *misses, hit, last = game.clicks(miss, miss, box, miss)
    expect(misses, f"Show it only after the loop. {LOOP}").not_to_say(closing)
    if hit.settled.says(closing) or not offers_to_close(hit):
        expect(hit, "" if last.settled.is_over else LOOP).to_say(closing, anywhere=False)


@mark.points(2)
def test_first_click_hits(game, ends_loop):
    """If the very first click is in the box, the count is 1 and the loop is over."""
    hit = game.after("click", box)
    expect(hit, "The click before the loop counts too.").to_show(counter, 1)
    sentence = "A first click in the box should end the loop, unlike a miss."
    expect(hit, LOOP).that(ends_loop(box), sentence)
