"""A click counts down and launches a rocket."""

from objectdraw import ActiveObject, FilledRect, FrameWindowController, Text

WIDTH = 300  # VALUE: width
HEIGHT = 450  # VALUE: height
ROCKET_WIDTH = 30  # VALUE: rocket_width
ROCKET_HEIGHT = 80  # VALUE: rocket_height
COUNT_FROM = 3  # VALUE: count_from
TICK = 1000  # VALUE: tick
STEP = 4  # VALUE: step
DELAY = 20  # VALUE: delay
READY = "Click to launch"  # VALUE: ready
GO = "Lift off!"  # VALUE: go


class Launch(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: def run(self):  # Count down, then fly. You will need an __init__ too.
    # STARTER:     pass
    def __init__(self, rocket, message):
        self.rocket = rocket
        self.message = message
        self.start()

    def run(self):
        pad = self.rocket.get_location()
        for count in range(COUNT_FROM, 0, -1):
            self.message.set_text(count)
            self.pause(TICK)
        self.message.set_text(GO)
        while self.rocket.get_y() + ROCKET_HEIGHT > 0:
            self.rocket.move(0, -STEP)
            self.pause(DELAY)
        self.rocket.move_to(pad)
        self.message.set_text(READY)
    # END SOLUTION


class Spaceport(FrameWindowController):
    def begin(self):
        # BEGIN SOLUTION
        # STARTER: pass  # Draw the rocket and the message.
        self.rocket = FilledRect(135, 350, ROCKET_WIDTH, ROCKET_HEIGHT, self.canvas)
        self.message = Text(READY, 15, 15, self.canvas)
        self.launch = None
        # END SOLUTION

    def on_mouse_click(self, point):
        # BEGIN SOLUTION
        # STARTER: pass  # Start a Launch, unless one is under way.
        if self.launch is None or not self.launch.is_alive():
            self.launch = Launch(self.rocket, self.message)
        # END SOLUTION


if __name__ == "__main__":
    Spaceport().start_controller(WIDTH, HEIGHT)
