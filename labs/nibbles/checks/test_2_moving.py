"""Part 2: Moving and steering"""

from lab_values import cell_size, delay
from playing import expect_pace, food, snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_sets_off(game):
    """The snake lies still until Up, Down or Right is pressed, and then goes that way."""
    for key in "Up", "Down", "Right":
        with game.play() as run:
            expect(run.step(snake)).not_to_move(snake)
            expect(run.step(snake, "a", "space", "Left")).not_to_move(snake)
            step = run.step(snake, key)
        expect(step).to_move(snake, key.lower())
        late = run.whenever(snake.moves())[0].time - step.time
        assert late <= 1.1 * delay, f"The first step comes {late:.0f} ms after the key."


@mark.points(3)
def test_speed(run):
    """It takes one step every {{delay}} ms, whatever keys are pressed."""
    expect(run.step(snake)).to_move(snake, "right", cell_size)
    for key in "Right", "Up":
        run.step(snake, key)
        expect_pace(run)


@mark.points(3)
def test_steering(run):
    """Each arrow key steers it, and other keys do not."""
    for key in "Up", "Left", "Down", "Right":
        expect(run.step(snake, key)).to_move(snake, key.lower())
        expect(run.step(snake, "a")).to_move(snake, key.lower())
        run.step(snake)
    expect(run).to_run_cleanly()


@mark.points(3)
def test_body_follows(run):
    """The body follows the head, and the tail's cell becomes empty."""
    for keys in [], ["Up"], [], ["Right"], []:
        step = run.step(snake, *keys)
        expect(step).to_move(snake)
        old, head = step.before.cells(snake), step.settled.cells(snake)[-1]
        if head not in step.before.cells(food):
            expect(step).to_cover(snake, [*old[1:], head])


@mark.points(2)
def test_no_turning_back(run):
    """A key that points straight back is ignored."""
    for key, back in ("Up", "Down"), ("Left", "Right"), ("Down", "Up"), ("Right", "Left"):
        run.step(snake, key)
        expect(run.step(snake, back)).to_move(snake, key.lower())
        run.step(snake)
