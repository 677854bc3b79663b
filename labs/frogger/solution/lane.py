"""One lane of the road, and its endless stream of cars."""

# BEGIN SOLUTION
# STARTER: from car import Car
# STARTER:
# STARTER: from objectdraw import ActiveObject, RandomIntGenerator
# STARTER:
from car import Car
from frog import Frog

from objectdraw import ActiveObject, DrawingCanvas, RandomIntGenerator

# END SOLUTION
# The milliseconds between one car and the next.
SHORTEST_WAIT = 1500  # VALUE: shortest_wait
LONGEST_WAIT = 3500  # VALUE: longest_wait


class Lane(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Lane is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 3: a lane must be told all that its cars will need. Then set it going.
    # STARTER:     pass
    """Sends cars that all go the same way at the same speed, so that none catches another."""

    def __init__(self, middle: float, step: float, frog: Frog, canvas: DrawingCanvas) -> None:
        self.middle = middle
        self.step = step
        self.frog = frog
        self.canvas = canvas
        self.waits = RandomIntGenerator(SHORTEST_WAIT, LONGEST_WAIT)
        self.start()

    # END SOLUTION

    def run(self) -> None:
        """Send a car and wait for a random time, over and over."""
        # BEGIN SOLUTION
        while True:
            Car(self.middle, self.step, self.frog, self.canvas)
            self.pause(self.waits.next_value())
        # END SOLUTION
