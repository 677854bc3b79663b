"""Aiming balls at the box. Runs repeat, so one run tells where the box will be in the next."""

from lab_values import box_delay, celebration
from roles import ball, box, court

from objectdraw.testing import CannotTell, expect

GRACE = 300  # How long a verdict may take.
CENTRE, CLEAR = -1000, 60  # How far a ball sticks out of the box.


class Aim:
    def __init__(self, game, press):
        expect(game).to_run_cleanly("Box")
        landing = press.run.whenever(ball.stops(within=court))[0]
        self.game, self.press, self.fall = game, press, landing.time - press.time
        # A ball that sinks into the box may be judged at any time on the way.
        sunk = max(landing[ball].top - landing[box].top, 0)
        self.early = min(1000 * sunk / press.run[ball].path.speed + box_delay, self.fall)
        with game.play() as run:
            run.wait(3 * self.fall + 4 * celebration)
        self.path = run[box].path

    def drop(self, *overhangs, side=1, wait=0, gap=0):
        """Drop a ball for each, and give the moments from which they may be judged."""
        with self.game.play() as run:
            for overhang in overhangs:
                run.wait(wait)
                click = run.click(self.target(run.time + self.fall, overhang, side))
                expect(click).to_make(ball)
                wait = gap or self.fall + GRACE + celebration
            run.wait(self.fall + GRACE + celebration)
        if run[box].path.at(click.time) != self.path.at(click.time):
            raise CannotTell("The box did not move as it had before, so the aim was off.")
        landings = run.whenever(ball.stops(within=court))
        return [each.after(-self.early).about(box) for each in landings]

    def target(self, time, overhang, side):
        sweep = self.path.between(time - self.early, time + 2 * box_delay).extent
        # To be surely out it must clear all that the box sweeps, and to be in, all that it leaves.
        width = sweep.width if overhang > 0 else 2 * self.path.start.width - sweep.width
        trial, y = self.press[ball], self.press.point.top
        reach = max((width - trial.width) / 2 + overhang, 0)
        middle = sweep.center_x + self.press.point.left - trial.center_x
        for x in middle + side * reach, middle - side * reach:
            if self.game[court].contains(x, y):
                return x, y
        raise AssertionError("This could not be checked, as the box has left the court.")

    def edges(self, overhang):
        """A ball at each side of the box, as it goes each way."""
        later = [turn.time - self.fall + 2000 for turn in self.path.turns if turn.time > self.fall]
        return [self.drop(overhang, side=x, wait=t)[0] for x in (-1, 1) for t in [0, *later[:1]]]
