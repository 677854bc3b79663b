"""Frogger: click to hop the frog across the road."""

from frog import Frog
from lane import Lane

from objectdraw import FilledRect, FrameWindowController, Location, Text

WIDTH = 540  # VALUE: width
ROAD_TOP = 60  # VALUE: road_top
LANE_HEIGHT = 60  # VALUE: lane_height
ROAD_BOTTOM = ROAD_TOP + 4 * LANE_HEIGHT
HEIGHT = ROAD_BOTTOM + 2 * LANE_HEIGHT

# How far a car moves in one step, for each lane from the top. A negative step goes left.
STEPS = (-6, 4, -7, 5)  # VALUE: steps
# BEGIN SOLUTION NO PROMPT

DASH_LENGTH = 30
DASH_THICKNESS = 4
MARGIN = 20
FONT_SIZE = 24
# END SOLUTION


class Frogger(FrameWindowController):
    """Lays out the game, and passes each click on to the frog."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: size the window, and draw the road and its lines.
        # STARTER: # Part 2: make the frog, and keep it in an attribute.
        # STARTER: # Part 3: make the four lanes.
        # STARTER: # Part 4: make a Text for the message.
        # STARTER: pass
        self.resize(WIDTH, HEIGHT)
        self.set_title("Frogger")
        self.canvas.set_background("dark sea green")
        self.draw_road()

        message = Text("", MARGIN, ROAD_BOTTOM + LANE_HEIGHT + MARGIN, self.canvas)
        message.set_font_size(FONT_SIZE)

        home = Location(WIDTH / 2, ROAD_BOTTOM + LANE_HEIGHT / 2)
        self.frog = Frog(home, LANE_HEIGHT, message, self.canvas)

        middle = ROAD_TOP + LANE_HEIGHT / 2
        for step in STEPS:
            Lane(middle, step, self.frog, self.canvas)
            middle += LANE_HEIGHT

    def draw_road(self) -> None:
        """Draw the road, with a dashed line between each lane and the next."""
        road = FilledRect(0, ROAD_TOP, WIDTH, ROAD_BOTTOM - ROAD_TOP, self.canvas)
        road.set_color("dim gray")
        for y in range(ROAD_TOP + LANE_HEIGHT, ROAD_BOTTOM, LANE_HEIGHT):
            self.draw_dashes(y)

    def draw_dashes(self, y: float) -> None:
        """Draw one dashed line right across the window."""
        top = y - DASH_THICKNESS / 2
        for x in range(DASH_LENGTH // 2, WIDTH, 2 * DASH_LENGTH):
            dash = FilledRect(x, top, DASH_LENGTH, DASH_THICKNESS, self.canvas)
            dash.set_color("white")
        # END SOLUTION

    def on_mouse_press(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 2: have the frog hop towards the point.
        # STARTER: # Part 4: unless it has been hit. Then a click below the road revives it.
        # STARTER: pass
        if self.frog.is_alive():
            self.frog.hop_towards(point)
        elif point.get_y() > ROAD_BOTTOM:
            self.frog.revive()
        # END SOLUTION


if __name__ == "__main__":
    Frogger().start_controller()
