"""The box that slides to and fro along the floor of the court."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, FilledRect
# STARTER:
# STARTER: # Named constants for how the box moves go here.
from objectdraw import ActiveObject, Color, DrawingCanvas, FilledRect

STEP = 2  # pixels  # VALUE: box_step
DELAY = 20  # milliseconds  # VALUE: box_delay
# END SOLUTION


class Box(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Box is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 2: what must a box be told? Add those parameters above.
    # STARTER:     # Then draw the box, and set it going.
    # STARTER:     pass
    """A moving target, which tells the balls where it is."""

    def __init__(
        self,
        size: float,
        top: float,
        left_wall: float,
        right_wall: float,
        color: Color,
        canvas: DrawingCanvas,
    ) -> None:
        self.square = FilledRect(left_wall, top, size, size, canvas)
        self.square.set_color(color)
        self.left_wall = left_wall
        self.right_wall = right_wall
        self.streak = 0  # Extra credit.
        self.last_ball: ActiveObject | None = None  # Extra credit.
        self.start()

    # END SOLUTION

    def run(self) -> None:
        """Slide from wall to wall, for ever."""
        # BEGIN SOLUTION
        dx = STEP
        while True:
            self.square.move(dx, 0)
            self.square.send_to_front()  # So that it hides a ball that falls into it.
            self.pause(DELAY)
            if self.get_right() >= self.right_wall:
                dx = -STEP
            elif self.get_left() <= self.left_wall:
                dx = STEP
        # END SOLUTION

    def get_y(self) -> float:
        """The y-coordinate of the top of the box."""
        # BEGIN SOLUTION
        return self.square.get_y()
        # END SOLUTION

    def get_left(self) -> float:
        """The x-coordinate of the box's left edge, at this moment."""
        # BEGIN SOLUTION
        return self.square.get_x()
        # END SOLUTION

    def get_right(self) -> float:
        """The x-coordinate of the box's right edge, at this moment."""
        # BEGIN SOLUTION
        return self.square.get_x() + self.square.get_width()
        # END SOLUTION

    # BEGIN SOLUTION NO PROMPT
    # Extra credit: there is only one box, so it keeps the streak for all the balls.

    def record_landing(self, ball: ActiveObject, went_in: bool) -> None:
        """Count a hit or a miss, and remember which ball it was."""
        self.last_ball = ball
        if went_in:
            self.streak += 1
        else:
            self.streak = 0

    def get_streak(self) -> int:
        """How many balls have gone in since the last miss."""
        return self.streak

    def get_last_ball(self) -> ActiveObject | None:
        """The ball that landed most recently, or None if none has."""
        return self.last_ball

    # END SOLUTION
