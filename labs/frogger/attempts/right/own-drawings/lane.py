import random

from car import Car

from objectdraw import ActiveObject

LEAST = 1500  # VALUE: shortest_wait
MOST = 3500  # VALUE: longest_wait


class Lane(ActiveObject):
    def __init__(self, game, y, step):
        self.game, self.y, self.step = game, y, step
        self.start()

    def run(self):
        while True:
            self.pause(random.randrange(LEAST, MOST + 1, 500))
            Car(self.game, self.y, self.step)
