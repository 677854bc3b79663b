"""A car that crosses the window once."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, VisibleImage, get_image
# STARTER:
from frog import Frog

from objectdraw import ActiveObject, DrawingCanvas, VisibleImage, get_image

# END SOLUTION
# The milliseconds between one step and the next.
DELAY = 40  # VALUE: delay


class Car(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Car is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 3: what must a car be told? Add those parameters above.
    # STARTER:     # Then draw the car just outside the window, and set it going.
    # STARTER:     pass
    """Drives along the middle of a lane, and squashes the frog if it is in the way."""

    def __init__(self, middle: float, step: float, frog: Frog, canvas: DrawingCanvas) -> None:
        if step > 0:
            image = get_image("car_right.png")
            left = -image.get_width()
        else:
            image = get_image("car_left.png")
            left = canvas.get_width()
        self.picture = VisibleImage(image, left, middle - image.get_height() / 2, canvas)
        self.step = step
        self.frog = frog
        self.canvas = canvas
        self.start()

    def has_left(self) -> bool:
        """Is the whole car beyond the far side of the window?"""
        if self.step > 0:
            return self.picture.get_x() >= self.canvas.get_width()
        return self.picture.get_x() + self.picture.get_width() <= 0

    # END SOLUTION

    def run(self) -> None:
        """Drive until the whole car is out of the window, and then take it off the canvas."""
        # BEGIN SOLUTION
        while not self.has_left():
            self.pause(DELAY)
            self.picture.move(self.step, 0)
            if self.frog.touches(self.picture):
                self.frog.squash()
        self.picture.remove_from_canvas()
        # END SOLUTION
