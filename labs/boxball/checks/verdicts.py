"""What the game should say when a ball lands."""

from game import require_working, showing
from values import HIT, MISS

from objectdraw.testing import CannotTell, Source


def at_landing(aiming, drop, is_inside):
    """Where the ball and the box were, and the stretches from then on that said it was a hit."""
    time = drop.run.start + aiming.landing
    ball, box = drop.ball.path.at(time), aiming.game.box_in(drop.run).path.at(time)
    if (box.left <= ball.left and ball.right <= box.right) != is_inside:
        raise CannotTell("The ball or the box did not move as before, so the aim was off.")
    return ball, box, [span for span in aiming.game.said(drop, HIT) if span.end > time]


def expect_hit(aiming, drop):
    ball, box, hits = at_landing(aiming, drop, is_inside=True)
    advice = "Give the ball the greeting's Text, and call set_text on it with those words."
    if not hits:
        require_working(drop.errors, "Ball")
        if aiming.game.said(drop, MISS):
            pauses = Source(aiming.game.script.with_name("ball.py")).calls("pause", "sleep")
            advice = "Compare the ball's edges with the box's at the moment that it gets there."
            advice += " Pause between the two messages." * (len(pauses) < 2)
    assert hits, (
        f"The ball fell wholly inside the box ({edges(ball, box)}), so the message should say "
        f"{HIT!r}. It says {showing(drop.run, drop.run.start + aiming.settled)}. {advice}"
    )


def expect_no_hit(aiming, drop):
    ball, box, hits = at_landing(aiming, drop, is_inside=False)
    assert not hits, (
        f"The ball was not wholly inside the box ({edges(ball, box)}), yet the message says "
        f"{HIT!r}. A ball is in only if both of its edges are between the box's."
    )


def edges(ball, box):
    return f"x from {ball.left:g} to {ball.right:g}, and the box from {box.left:g} to {box.right:g}"
