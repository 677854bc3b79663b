"""A ball that falls, and tells the player how it landed."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, FilledOval
# STARTER:
# STARTER: # Named constants for how a ball moves go here.
from box import Box

from objectdraw import ActiveObject, Color, DrawingCanvas, FilledOval, Location, Text

STEP = 2  # pixels  # VALUE: ball_step
DELAY = 10  # milliseconds  # VALUE: ball_delay
CELEBRATION_TIME = 1000  # milliseconds  # VALUE: celebration

HIT_MESSAGE = "You got it!"  # VALUE: hit
MISS_MESSAGE = "Try again!"  # VALUE: miss
STREAK_LABEL = "Current streak"  # VALUE: streak
# END SOLUTION


class Ball(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Ball is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 3: what must a ball be told? Add those parameters above.
    # STARTER:     # Then draw the ball, and set it going.
    # STARTER:     pass
    """One try at the box. Any number of balls can be falling at once.

    The game is complete without the lines marked "Extra credit", which add the streak.
    """

    def __init__(
        self,
        center: Location,
        size: float,
        color: Color,
        box: Box,
        message: Text,
        canvas: DrawingCanvas,
    ) -> None:
        self.oval = FilledOval(center.get_x(), center.get_y(), size, size, canvas)
        self.oval.move(-size / 2, -size / 2)
        self.oval.set_color(color)
        self.box = box
        self.message = message
        self.start()

    # END SOLUTION

    def run(self) -> None:
        """Fall until the box would hide this ball, then vanish and give the verdict."""
        # BEGIN SOLUTION
        while self.oval.get_y() < self.box.get_y():
            self.pause(DELAY)
            self.oval.move(0, STEP)
        self.oval.remove_from_canvas()

        went_in = self.is_in_box()
        self.box.record_landing(self, went_in)  # Extra credit.
        if went_in:
            self.say(HIT_MESSAGE)
            self.pause(CELEBRATION_TIME)
            if self.box.get_last_ball() is not self:  # Extra credit.
                return  # Another ball has landed since, so leave its message showing.
        self.say(MISS_MESSAGE)

    def is_in_box(self) -> bool:
        """Is the whole ball between the box's edges?"""
        left = self.oval.get_x()
        right = left + self.oval.get_width()
        return self.box.get_left() <= left and right <= self.box.get_right()

    def say(self, words: str) -> None:
        """Show these words to the player."""
        words += f" {STREAK_LABEL}: {self.box.get_streak()}"  # Extra credit.
        self.message.set_text(words)
        # END SOLUTION
