"""Extra credit: The streak"""

import pytest
from aiming import DEAD_CENTRE, WELL_CLEAR
from lab_values import celebration, hit, streak


def expect_streak(run, time, count, when):
    message = run.words(time, ignoring=())
    assert f"{streak.split()[-1]} {count}" in message, (
        f"{when}, the window should show '{streak}: {count}'. It says {message}."
    )


@pytest.fixture(autouse=True, scope="module")
def started(game):
    expect_streak(game.glance, 0, 0, "At the start")


@pytest.mark.points(2, extra_credit=True)
def test_streak_counts(aiming):
    """The streak starts at 0, and goes up with each hit."""
    for hits, (_, run, _) in enumerate(aiming.play(*[DEAD_CENTRE] * 3), start=1):
        expect_streak(run, run.end - celebration, hits, f"After hit number {hits}")
        expect_streak(run, run.end, hits, f"A while after hit number {hits}")


@pytest.mark.points(1, extra_credit=True)
def test_streak_resets(aiming):
    """A miss puts the streak back to 0."""
    _, second, third = aiming.play(DEAD_CENTRE, DEAD_CENTRE, WELL_CLEAR)
    expect_streak(second.run, second.run.end, 2, "After two hits")
    expect_streak(third.run, third.run.end, 0, "After two hits and a miss")


@pytest.mark.points(1, extra_credit=True)
def test_newer_message_stays(game, aiming):
    """An earlier ball's timer does not cut short a later ball's "{{hit}}"."""
    first = aiming.hit.click._replace(watch=0)
    second = next(aiming.clicks(DEAD_CENTRE, first.time + celebration // 3), first)
    run = game.play([first, second])[1].run
    for wait in (100, 0.9 * celebration):
        message = run.words(run.start + aiming.landing + wait)
        assert hit in message, (
            f"Two balls were dropped into the box, {second.time - first.time} ms apart. "
            f"{wait:g} ms after the second should land, the window says {message}, not {hit!r}."
        )
    expect_streak(run, run.end, 2, "After two hits")
