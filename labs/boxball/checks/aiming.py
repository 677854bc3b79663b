"""Aiming balls at the box. One trial drop tells how long the student's balls take to land."""

from functools import cached_property

from game import GLANCE, PATH_TIME, Click, require_working
from values import CELEBRATION, HIT, MISS

TICK = 20
CLEARANCE = 3  # A ball that should go in is aimed this many pixels inside the box.
OVERHANG = 2
LATEST_VERDICT = 300  # After the ball has landed.


def require_ball(game, drop):
    if not drop.ball:
        require_working(drop.errors, "Ball", "Box")
        verdicts = game.said(drop, HIT) + game.said(drop, MISS)
        assert all(verdict.start > drop.run.start for verdict in verdicts), (
            "The verdict came at once, and no ball could be seen. The ball's loop should go on "
            "while the ball is above the box, and pause after each step."
        )
    assert drop.ball, (
        f"A press at ({drop.click.x:.0f}, {drop.click.y:.0f}) is in the court and above the line, "
        "so on_mouse_press should make a ball as the button goes down. None appeared."
    )
    return drop.ball


def trial_drop(game):
    """Click at whichever height gets a ball, so that a wrong drop zone is counted only once."""
    court, drops = game.court, []
    for depth in (game.drop_height / 2, 4, game.drop_height + 20):
        click = Click(GLANCE, round(court.left + court.width / 3), round(court.top + depth))
        drops += game.play([click], watch=2000)
        if ball := drops[-1].ball:
            is_slow = ball.path.end.time > drops[-1].run.end - LATEST_VERDICT
            return game.play([click], watch=12_000)[0] if is_slow else drops[-1]
    return require_ball(game, drops[0])


class Aiming:
    """`landing` is when the trial's ball was judged, and `settled` when any has surely been."""

    def __init__(self, game, trial):
        self.game, self.trial = game, trial
        self.lefts = [game.box_path.at(time).left for time in range(0, PATH_TIME, TICK)]
        path, box = trial.ball.path, game.box.bounds
        fall, start = path.legs[0], trial.run.start
        if (speed := fall.velocity[1] / 1000) <= 0:
            require_working(trial.errors, "Ball")
        assert speed > 0, "The ball does not fall, so it cannot be aimed at the box."
        verdicts = [span.start for words in (HIT, MISS) for span in game.said(trial, words)]
        self.landing = min([fall.end.time, *(time for time in verdicts if time > start)]) - start
        # The handout allows any moment from being hidden by the box to reaching the floor. A game
        # that judges at another moment loses marks for that elsewhere, so we go along with it.
        hidden, floored = (
            (box.top - fall.start.top) / speed,
            (box.bottom - fall.start.bottom) / speed,
        )
        self.spans = [(min(hidden, self.landing), max(floored, self.landing)), (self.landing,) * 2]
        self.settled = round(self.spans[0][1]) + LATEST_VERDICT
        self.size, self.room = fall.start.width, box.width - fall.start.width

    # Each of these places a ball's left edge, given the range of the box's as the ball lands.

    def inside(self, side=0):
        def place(least, most):
            low, high = most + CLEARANCE, least + self.room - CLEARANCE
            return (low + high + side * (high - low)) / 2 if low <= high else None

        return place

    def sticking_out(self, side):
        return lambda least, most: least - OVERHANG if side < 0 else most + self.room + OVERHANG

    def well_clear(self, least, most):
        is_on_the_right = least + most + self.room + self.size > 2 * self.game.court.center_x
        return least - 3 * self.size if is_on_the_right else most + self.room + 3 * self.size

    def aim(self, place, after=GLANCE, before=PATH_TIME, heading=0):
        """The earliest click for which `place` finds a spot inside the court, or None."""
        court, click = self.game.court, self.trial.click
        offset, margin = click.x - self.trial.ball.bounds.left, max(self.size, 16)
        for span in self.spans:
            first, last = max(int(span[0] / TICK) - 1, 0), int(span[1] / TICK) + 4
            for tick in range(after // TICK + 1, min(before // TICK, len(self.lefts) - last), 2):
                lefts = self.lefts[tick + first : tick + last]
                if heading and heading * (lefts[-1] - lefts[0]) <= 0:
                    continue
                left = place(min(lefts), max(lefts))
                if (
                    left is not None
                    and court.left + margin <= left + offset <= court.right - margin
                ):
                    return Click(tick * TICK, left + offset, click.y)
        return None

    def play(self, *places, linger=0):
        """Drop a ball at each place, each once the last one's message has had its time."""
        clicks = []
        for place in places:
            after = clicks[-1].time + self.settled + CELEBRATION if clicks else GLANCE
            clicks.append(self.aim(place, after))
            if not clicks[-1]:
                break
        return self.drop_all(clicks, linger)

    def play_both_sides(self, place):
        """Drop a ball at each side of the box, as it goes each way."""
        clicks, after = [], GLANCE
        for heading in (1, -1) if self.game.box_path.moved else (0,):
            for side in (-1, 1):
                if click := self.aim(place(side), after, heading=heading):
                    clicks.append(click)
                    after = click.time + self.settled + CELEBRATION // 2
        return self.drop_all(clicks)

    def drop_all(self, clicks, linger=0):
        assert clicks and all(clicks), (
            "There was no moment to drop a ball for this check. The box must stay in the court, "
            "and be wider than a ball."
        )
        drops = self.game.play(clicks, watch=self.settled + linger)
        for drop in drops:
            require_ball(self.game, drop)
        return drops

    @cached_property
    def hit(self):
        return self.play(self.inside(), linger=2 * CELEBRATION)[0]

    @cached_property
    def miss(self):
        return self.play(self.well_clear, linger=CELEBRATION)[0]
