"""Part 4: The end"""

from lab_values import game_over
from playing import coil, snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_tail_is_safe(run):
    """The head may take the cell that the tail is leaving."""
    step = run.step(snake, coil(run, 4))
    expect(step.settled).to_count(snake, 4)
    expect(run.step(snake), "Its tail's cell is safe.").to_move(snake)


@mark.points(1)
@mark.after("test_game_over")
def test_game_over_after_bite(bite):
    """The strip says "{{game_over}}" after a bite, and not before."""
    expect(bite.run.actions[:-1]).not_to_say(game_over)
    expect(bite).to_say(game_over, within=1000)
