"""Boxball: click above the line to drop a ball into the moving box."""

from ball import Ball
from box import Box

# BEGIN SOLUTION
# STARTER: from objectdraw import FramedRect, FrameWindowController, Line, Location, Text
# STARTER:
# STARTER: # Named constants for the court, the message, the box and the balls go here.
from objectdraw import Color, FilledRect, FramedRect, FrameWindowController, Line, Location, Text

MARGIN = 20
COURT_SIZE = 400  # VALUE: court_size
COURT_LEFT = MARGIN
COURT_RIGHT = COURT_LEFT + COURT_SIZE
COURT_TOP = MARGIN
FLOOR = COURT_TOP + COURT_SIZE
DROP_HEIGHT = COURT_SIZE / 4
LINE_Y = COURT_TOP + DROP_HEIGHT

BALL_SIZE = 20
BOX_SIZE = 3 * BALL_SIZE
FONT_SIZE = 20
MESSAGE_Y = FLOOR + MARGIN
GREETING = "Let's play! Current streak: 0"  # VALUE: f"{greeting} {streak}: 0"

COURT_COLOR = Color(250, 247, 238)
DROP_ZONE_COLOR = Color(214, 234, 248)
INK_COLOR = Color(44, 62, 80)
BOX_COLOR = Color(36, 113, 163)
BALL_COLOR = Color(231, 76, 60)
# END SOLUTION


class Events(FrameWindowController):
    """Lays out the game, and drops a ball for each press above the line."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: make the window big enough. Draw the court, the line and a greeting.
        # STARTER: # Part 2: make the box, and keep it in an attribute.
        # STARTER: pass
        self.set_title("Boxball")
        self.resize(COURT_RIGHT + MARGIN, MESSAGE_Y + FONT_SIZE + MARGIN)
        self.draw_court()

        self.message = Text(GREETING, COURT_LEFT, MESSAGE_Y, self.canvas)
        self.message.set_font_size(FONT_SIZE)
        self.message.set_color(INK_COLOR)

        self.box = Box(BOX_SIZE, FLOOR - BOX_SIZE, COURT_LEFT, COURT_RIGHT, BOX_COLOR, self.canvas)

    def draw_court(self) -> None:
        """Draw the court, with the part above the line in a colour of its own."""
        court = FilledRect(COURT_LEFT, COURT_TOP, COURT_SIZE, COURT_SIZE, self.canvas)
        court.set_color(COURT_COLOR)
        self.drop_zone = FilledRect(COURT_LEFT, COURT_TOP, COURT_SIZE, DROP_HEIGHT, self.canvas)
        self.drop_zone.set_color(DROP_ZONE_COLOR)
        line = Line(COURT_LEFT, LINE_Y, COURT_RIGHT, LINE_Y, self.canvas)
        line.set_color(INK_COLOR)
        border = FramedRect(COURT_LEFT, COURT_TOP, COURT_SIZE, COURT_SIZE, self.canvas)
        border.set_color(INK_COLOR)
        # END SOLUTION

    def on_mouse_press(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: drop a ball, if the press was somewhere that allows it.
        # STARTER: pass
        if self.drop_zone.contains(point):
            Ball(point, BALL_SIZE, BALL_COLOR, self.box, self.message, self.canvas)
        # END SOLUTION


if __name__ == "__main__":
    Events().start_controller()
