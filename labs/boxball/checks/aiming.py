"""Aiming balls at the box. One trial drop tells how long the student's balls take to land."""

import math
from itertools import islice, product

from game import FALL_TIME, GLANCE, Click, ball_of
from lab_values import box_delay, celebration, hit, miss

from objectdraw.testing import CannotTell

GRACE = 300  # How long a verdict may take, once the ball has landed.
# An aim is how far a ball sticks out of the box, at which sides, and which way the box is going.
DEAD_CENTRE, WELL_CLEAR = (-math.inf, [1], 0), (60, [-1, 1], 0)


class Aiming:
    def __init__(self, game, trial):
        self.game, self.trial, run, fall = game, trial, trial.run, trial.ball.path.legs[0]
        assert fall.velocity[1] > 0, f"The ball does not fall, so it cannot be aimed.{run.advice()}"
        verdicts = [span.start for span in run.said(hit) + run.said(miss) if span.start > run.start]
        self.landing = min([fall.end.time, *verdicts]) - run.start
        box_run = game.watch_box(math.ceil(self.landing / FALL_TIME))
        self.path, self.end = box_run.find(game.box).path, int(box_run.end - self.landing)
        # A ball that goes on sinking into the box may have been judged on its way.
        box, is_sinking = self.path.start, fall.end.center_y < self.path.start.bottom
        sunk = [ball.time - run.start for ball in fall.places if is_sinking and ball.top >= box.top]
        self.earliest = min([self.landing, *sunk]) - box_delay
        self.latest = self.landing + 1000 * fall.step / fall.speed + 1.5 * box_delay
        self.hit, self.miss = self.play(DEAD_CENTRE) + self.play(WELL_CLEAR)

    def clicks(self, aim, after):
        """Each click in the court that meets an aim, wherever the box is while the ball lands."""
        (overhang, sides, heading), ball, box = aim, self.trial.ball.bounds, self.path.start
        for time, side in product(range(int(after), self.end, 20), sides):
            sweep = self.path.between(time + self.earliest, time + self.latest)
            doubt = math.copysign(sweep.extent.width - box.width, overhang)
            reach = max((box.width - ball.width + doubt) / 2 + overhang, 0)
            x = sweep.extent.center_x + side * reach + self.trial.click.x - ball.center_x
            is_in_court = self.game.court.left + 10 < x < self.game.court.right - 10
            if is_in_court and heading * sweep.velocity[0] >= 0:
                yield Click(time, x, self.trial.click.y, self.landing + GRACE + celebration)

    def play(self, *aims, needed=None):
        """Drop a ball for each aim that can be met, once the last message has had its time."""
        clicks = []
        for aim in aims:
            after = clicks[-1].time + clicks[-1].watch if clicks else GLANCE
            clicks += islice(self.clicks(aim, after), 1)
        assert len(clicks) >= (needed or len(aims)), "The box is not in the court to be aimed at."
        return self.game.play(clicks)

    def try_edges(self, overhang):
        """Drop a ball at each side of the box, as it goes each way."""
        aims = [(overhang, [side], heading) for side in (-1, 1) for heading in (1, -1)]
        for drop in self.play(*aims, needed=1):
            self.expect(drop, is_in=overhang < 0)

    def expect(self, drop, *, is_in, tip=""):
        run, landed = drop.run, drop.run.start + self.landing
        ball, box = ball_of(drop).path.at(landed), run.find(self.game.box).path.at(landed)
        if (box.left <= ball.left and ball.right <= box.right) != is_in:
            raise CannotTell("The ball or the box did not move as before, so the aim was off.")
        hits = [span.start for span in run.said(hit) if span.end > landed]
        message = run.words(max(hits[0], landed) if hits else run.start + self.latest)
        assert (hit in message) == is_in, (
            f"A ball landed from x = {ball.left} to {ball.right}, and the box ran from {box.left} "
            f"to {box.right}, so the window should say {hit if is_in else miss!r}, not {message}."
            + run.advice(tip or "Check your words. A ball is in only if both of its edges are.")
        )
