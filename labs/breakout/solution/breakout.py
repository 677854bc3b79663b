"""Breakout: keep the ball in play until it has knocked out every brick."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, Location, WindowController
from objectdraw import (
    ActiveObject,
    DrawingCanvas,
    FilledOval,
    FilledRect,
    Location,
    RandomDoubleGenerator,
    Text,
    WindowController,
)

# END SOLUTION

WIDTH = 400  # VALUE: width
HEIGHT = 500  # VALUE: height
ROWS = 4  # VALUE: rows
COLUMNS = 8  # VALUE: columns
PADDLE_WIDTH = 80  # VALUE: paddle_width
BALL_SIZE = 12  # VALUE: ball_size
WIN_MESSAGE = "You win"  # VALUE: win

# BEGIN SOLUTION
# STARTER: # Named constants for your layout, and for how the ball moves, go here.
WALL_TOP = 60
BRICK_WIDTH = WIDTH / COLUMNS
BRICK_HEIGHT = 20
GAP = 2
ROW_COLORS = ["firebrick", "dark orange", "sea green", "steel blue"]
PADDLE_TOP = HEIGHT - 40
PADDLE_HEIGHT = 10
FONT_SIZE = 36

SPEED = 250.0  # pixels a second  # VALUE: (slowest + fastest) / 2
DELAY = 20  # milliseconds
STEP = SPEED * DELAY / 1000


class Wall:
    """The bricks that are still standing."""

    def __init__(self, canvas: DrawingCanvas) -> None:
        self.bricks: list[FilledRect] = []
        for row in range(ROWS):
            for column in range(COLUMNS):
                left = column * BRICK_WIDTH + GAP / 2
                top = WALL_TOP + row * BRICK_HEIGHT
                brick = FilledRect(left, top, BRICK_WIDTH - GAP, BRICK_HEIGHT - GAP, canvas)
                brick.set_color(ROW_COLORS[row % len(ROW_COLORS)])
                self.bricks.append(brick)

    def knock_out(self, ball: FilledOval) -> bool:
        """Remove every brick that the ball touches. Were there any?"""
        hit = []
        for brick in self.bricks:
            if brick.overlaps(ball):
                hit.append(brick)
        for brick in hit:
            brick.remove_from_canvas()
            self.bricks.remove(brick)
        return len(hit) > 0

    def is_gone(self) -> bool:
        """Has the last brick been knocked out?"""
        return len(self.bricks) == 0


# END SOLUTION


class Ball(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Ball is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 3: what must a ball be told? Add those parameters above.
    # STARTER:     # Then draw the ball, and set it going.
    # STARTER:     pass
    """One serve, which lasts until the player misses or wins."""

    def __init__(self, wall: Wall, paddle: FilledRect, canvas: DrawingCanvas) -> None:
        left = RandomDoubleGenerator(0, WIDTH - BALL_SIZE).next_value()
        self.oval = FilledOval(left, HEIGHT / 2, BALL_SIZE, BALL_SIZE, canvas)
        # A step of 3 across and 4 down is 5 long.
        self.dx = STEP * 3 / 5
        self.dy = STEP * 4 / 5
        if left > WIDTH / 2:
            self.dx = -self.dx
        self.wall = wall
        self.paddle = paddle
        self.canvas = canvas
        self.start()

    def move_across(self) -> None:
        """Take the sideways part of a step, and bounce off whatever that runs into."""
        self.oval.move(self.dx, 0)
        if self.wall.knock_out(self.oval):
            self.dx = -self.dx
        elif self.oval.get_x() <= 0:
            self.dx = abs(self.dx)
        elif self.oval.get_x() + BALL_SIZE >= WIDTH:
            self.dx = -abs(self.dx)

    def move_up_or_down(self) -> None:
        """Take the rest of the step, and bounce off whatever that runs into."""
        self.oval.move(0, self.dy)
        if self.wall.knock_out(self.oval):
            self.dy = -self.dy
        elif self.oval.get_y() <= 0:
            self.dy = abs(self.dy)
        elif self.oval.overlaps(self.paddle):
            self.dy = -abs(self.dy)

    # END SOLUTION

    def run(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: take a step and pause, until the ball has passed the bottom.
        # STARTER: # Part 4: bounce off the edges and the paddle.
        # STARTER: # Part 5: knock out bricks, and notice when none is left.
        # STARTER: pass
        while self.oval.get_y() < HEIGHT and not self.wall.is_gone():
            self.pause(DELAY)
            self.move_across()
            self.move_up_or_down()
        self.oval.remove_from_canvas()

        if self.wall.is_gone():
            message = Text(WIN_MESSAGE, WIDTH / 2, HEIGHT / 2, self.canvas)
            message.set_font_size(FONT_SIZE)
            message.move(-message.get_width() / 2, -message.get_height() / 2)
        # END SOLUTION


class Breakout(WindowController):
    """Lays out the game, moves the paddle and serves the balls."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: draw the wall, and keep its bricks in a list.
        # STARTER: # Part 2: draw the paddle.
        # STARTER: pass
        self.set_title("Breakout")
        self.wall = Wall(self.canvas)
        left = (WIDTH - PADDLE_WIDTH) / 2
        self.paddle = FilledRect(left, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT, self.canvas)
        self.ball: Ball | None = None
        # END SOLUTION

    def on_mouse_move(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 2: move the paddle, but keep all of it on the canvas.
        # STARTER: pass
        left = point.get_x() - PADDLE_WIDTH / 2
        if left < 0:
            left = 0
        elif left > WIDTH - PADDLE_WIDTH:
            left = WIDTH - PADDLE_WIDTH
        self.paddle.move_to(left, PADDLE_TOP)
        # END SOLUTION

    def on_mouse_click(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: serve a ball, unless one is in play.
        # STARTER: pass
        is_in_play = self.ball is not None and self.ball.is_alive()
        if not is_in_play and not self.wall.is_gone():
            self.ball = Ball(self.wall, self.paddle, self.canvas)
        # END SOLUTION


if __name__ == "__main__":
    Breakout().start_controller(WIDTH, HEIGHT)
