"""Part 4: Getting hit"""

import pytest
from game import HOME, slack
from lab_values import lane_height, ouch
from traffic import cars_in


@pytest.mark.points(3)
def test_only_when_touched(game, stopped, revived):
    """The window does not say "{{ouch}}" until a car touches the frog."""
    for hit in (stopped, revived):
        for run, frog in [stage for stage in hit.stages if stage[0].said(ouch)][:1]:
            span, cars = run.said(ouch)[0], cars_in(run)
            touches = [c.path.at(span.start).overlaps(frog, slack(game.frog, c) + 5) for c in cars]
            assert any(touches) and span, (
                f"The window says {ouch!r} when the frog is at {frog.center}, clear of every car."
            )


@pytest.mark.points(4)
def test_ouch(stopped, revived):
    """As soon as a car touches the frog the window says "{{ouch}}", and goes on saying it."""
    for hit in (stopped, revived):
        car, frog, run = hit.first_touch(), hit.frog, hit.run
        is_in_time = hit.said and hit.said[0].start <= car.time
        assert is_in_time, (
            f"A car at {car.center} overlaps the frog at {frog.center}, but {ouch!r} cannot be "
            f"read. The window says {run.words(car.time)}."
        )
        for time in range(int(car.time), int(run.end) - 700, 100):  # It may blink.
            words = run.words(time + 700)
            is_said = any(span.start <= words.time and span.end > time for span in hit.said)
            assert is_said, f"{ouch!r} should stay until a revival. Soon the window says {words}."


@pytest.mark.points(4)
def test_stopped(stopped):
    """A frog that has been hit ignores clicks on the road and above it."""
    stopped.first_touch()
    for click, _, frog, expected, _ in (hop for hop in stopped.clicks if hop.after):
        is_near = frog.distance_to(expected) < 2 * lane_height or frog.overlaps(HOME)
        assert frog.distance_to(expected) < 20 or not is_near, (
            f"A car has touched the frog, so it should stay at {expected.center}. After a click at "
            f"{click}, which is not below the road, it is at {frog.center}."
        )


@pytest.mark.points(4)
def test_revival(game, revived):
    """A click below the road puts it back at the start, and the message goes away."""
    revived.first_touch()
    click, _, frog, expected, run = revived.revival
    is_home = frog and min(map(frog.distance_to, (expected, game.frog.bounds))) < slack(game.frog)
    assert is_home, (
        f"After a hit, a click at {click} should put the frog back at {expected.center}. "
        + (f"It is at {frog.center}." if frog else "It cannot be seen.")
    )
    words = run.words(run.start if ouch in run.words() else run.end)
    assert ouch not in words and frog, f"The frog is back, but the window still says {words}."
    front = [each.picture for each in revived.pictures if each.bounds.distance_to(frog) < 10]
    is_flat = front[-1:] == ["splat.png"] and ouch not in run.words()
    assert not is_flat, f"Back at {frog.center}, the frog still shows splat.png."
