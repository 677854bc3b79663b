"""A rover that is steered with the keys."""

from objectdraw import FilledOval, FilledRect, FrameWindowController, Text

WIDTH = 360  # VALUE: width
HEIGHT = 280  # VALUE: height
SIZE = 40  # VALUE: size
STEP = 40  # VALUE: step
MARKER_SIZE = 10  # VALUE: marker_size
BUMP = "Edge of the map!"  # VALUE: bump


class Rover:
    # BEGIN SOLUTION
    # STARTER: def __init__(self, canvas):  # Draw it, then add the methods that you need.
    # STARTER:     pass
    def __init__(self, canvas):
        self.body = FilledRect(0, 0, SIZE, SIZE, canvas)
        self.go_home()

    def go_home(self):
        self.body.move_to((WIDTH - SIZE) / 2, (HEIGHT - SIZE) / 2)

    def drive(self, dx, dy):
        x, y = self.body.get_x() + dx, self.body.get_y() + dy
        fits = 0 <= x <= WIDTH - SIZE and 0 <= y <= HEIGHT - SIZE
        if fits:
            self.body.move_to(x, y)
        return fits

    def mark(self, canvas):
        marker = FilledOval(self.body.get_location(), MARKER_SIZE, MARKER_SIZE, canvas)
        marker.move((SIZE - MARKER_SIZE) / 2, (SIZE - MARKER_SIZE) / 2)
        marker.set_color("red")
    # END SOLUTION


class Mission(FrameWindowController):
    # BEGIN SOLUTION
    # STARTER: def begin(self):  # You will also need on_key_press.
    # STARTER:     pass
    def begin(self):
        self.rover = Rover(self.canvas)
        self.message = Text("", 10, 10, self.canvas)

    def on_key_press(self, key):
        ways = {"Left": (-STEP, 0), "Right": (STEP, 0), "Up": (0, -STEP), "Down": (0, STEP)}
        if key in ways:
            self.message.set_text("" if self.rover.drive(*ways[key]) else BUMP)
        elif key == "space":
            self.rover.mark(self.canvas)
        elif key == "h":
            self.rover.go_home()
            self.message.set_text("")
    # END SOLUTION


if __name__ == "__main__":
    Mission().start_controller(WIDTH, HEIGHT)
