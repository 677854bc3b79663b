"""Each press of the mouse blows a bubble, which floats away."""

from objectdraw import ActiveObject, DrawingCanvas, FramedOval, FrameWindowController, Location

SIZE = 30
STEP = 1  # VALUE: step
DELAY = 10  # VALUE: delay


class Bubble(ActiveObject):
    def __init__(self, center: Location, canvas: DrawingCanvas) -> None:
        # BEGIN SOLUTION
        # STARTER: # Draw the bubble, then start it.
        # STARTER: pass
        self.ring = FramedOval(center, SIZE, SIZE, canvas)
        self.ring.move(-SIZE / 2, -SIZE / 2)
        self.start()
        # END SOLUTION

    def run(self) -> None:
        # BEGIN SOLUTION
        while self.ring.get_y() + SIZE > 0:
            self.ring.move(0, -STEP)
            self.pause(DELAY)
        self.ring.remove_from_canvas()
        # END SOLUTION


class Bubbles(FrameWindowController):
    def on_mouse_press(self, point: Location) -> None:
        Bubble(point, self.canvas)


if __name__ == "__main__":
    Bubbles().start_controller()
