"""Extra credit: The streak"""

import re

import pytest
from game import showing
from values import CELEBRATION, HIT, STREAK
from verdicts import expect_hit


def expect_streak(run, time, count, when):
    words = " ".join(run.texts(time))
    patterns = (rf"{name}\D{{0,12}}?((?<!\w)-\d+|\d+)" for name in (STREAK, STREAK.split()[-1]))
    found = next(filter(None, (re.search(each, words, re.IGNORECASE) for each in patterns)), None)
    assert found and found[1].lstrip("0") == str(count).lstrip("0"), (
        f"{when}, the message should show '{STREAK}: {count}'. It says {showing(run, time)}."
    )


@pytest.fixture(scope="module")
def started(game):
    expect_streak(game.glance, 0, 0, "At the start")


@pytest.mark.points(2, extra_credit=True)
def test_streak_counts(started, aiming):
    """The streak starts at 0, and goes up with each hit."""
    drops = aiming.play(*[aiming.inside()] * 3, linger=CELEBRATION)
    for hits, (_, run, *_) in enumerate(drops, start=1):
        expect_streak(run, run.start + aiming.settled, hits, f"After hit number {hits}")
    expect_streak(run, run.end, 3, "A second after the third hit")


@pytest.mark.points(1, extra_credit=True)
def test_streak_resets(started, aiming):
    """A miss puts the streak back to 0."""
    *_, hit, miss = aiming.play(aiming.inside(), aiming.inside(), aiming.well_clear)
    expect_streak(hit.run, hit.run.end, 2, "After two hits")
    expect_streak(miss.run, miss.run.end, 0, "After two hits and a miss")


@pytest.mark.points(1, extra_credit=True)
def test_newer_message_stays(started, game, aiming):
    """An earlier ball's second does not cut short a later ball's "You got it!"."""
    first = aiming.hit.click
    soon = first.time + CELEBRATION * 3 // 10, first.time + CELEBRATION * 17 // 20
    _, drop = aiming.drop_all([first, aiming.aim(aiming.inside(), *soon)], linger=CELEBRATION)
    expect_hit(aiming, drop)
    hit, landed = game.said(drop, HIT)[-1], drop.run.start + aiming.landing
    assert hit.start < landed + 100 and hit.end > landed + 0.9 * CELEBRATION, (
        f"Two balls went in, {drop.click.time - first.time} ms apart. The second one's {HIT!r} "
        f"should stay for a whole second, but it changed after {hit.end - landed:.0f} ms."
    )
    expect_streak(drop.run, drop.run.end, 2, "After two hits")
