"""The paddle tries both sides, one ball is missed, and the next ones clear the wall."""

from objectdraw import FilledOval, Text
from objectdraw.testing import App

BALL_SIZE = 12  # VALUE: ball_size


def demo(app: App) -> None:
    for x, y in [(200, 400), (120, 100), (5, 300), (395, 480), (300, 400)]:
        app.move(x, y)
        app.advance(300)

    app.click(300, 400)
    app.advance(300)
    app.click(300, 400)  # A ball is in play, so this does nothing.
    app.move(395, 400)  # Out of the ball's way.
    app.advance(2000)

    app.click(395, 400)
    follow_ball(app, seconds=15)
    for _ in range(50):  # Miss again: the broken bricks must stay away.
        for ball in balls_in(app):
            app.move(5 if ball.get_x() > 200 else 395, 400)
        app.advance(100)

    app.click(200, 400)
    follow_ball(app, seconds=300)
    assert app.shapes(Text), "The demo did not clear the wall."
    app.advance(1000)


def follow_ball(app: App, seconds: int) -> None:
    """Keep the mouse under the ball for this long, or until there is no ball."""
    for _ in range(10 * seconds):
        balls = balls_in(app)
        if not balls:
            return
        app.move(min(max(balls[0].get_x(), 1), 399), 400)
        app.advance(100)


def balls_in(app: App) -> list[FilledOval]:
    """The ball, if there is one, without any shadow or scenery."""
    return [oval for oval in app.shapes(FilledOval) if oval.get_width() == BALL_SIZE][-1:]
