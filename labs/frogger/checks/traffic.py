"""The cars: by themselves, and with the frog in their way."""

from game import GIVEN, ROAD, slack
from lab_values import delay, lane_height, longest_wait, ouch, road_top, steps
from pytest import approx

from objectdraw import ActiveObject
from objectdraw.testing import Bounds, CannotTell

VELOCITIES = [approx(1000 * step / delay, rel=0.04) for step in steps]


def cars_in(run):
    """Our pictures, and whatever else is as big as a car and travels along the road."""
    things = [thing for thing in run.sized(60, 36, GIVEN[1:]) if thing.path.moved]
    return [car for car in things if car.picture in GIVEN[1:] or is_like_a_car(car.path)]


def is_like_a_car(path):
    is_level = path.extent.height < path.start.height + 10
    return is_level and path.start.width >= 48 and ROAD.top <= path.start.center_y <= ROAD.bottom


def row_of(car):
    return min(max(int((car.bounds.center_y - road_top) // lane_height), 0), 3)


class Traffic:
    def __init__(self, game):
        self.crowd = max(len(cars_in(game.opening)) / 4, 1)  # A flood is watched for less long.
        with game.launch() as app:
            self.run = app.watch(max(30_000 / self.crowd**2, 400), anywhere=True)
            self.are_active = all(issubclass(app.find(n), ActiveObject) for n in ("Lane", "Car"))
            objects = app.instances("Car")[:200] if self.are_active else []
            self.running = sum(app.call(each, "is_alive") for each in objects)
        # A window of the wrong size is one mistake, so a car may go by either size.
        self.window = Bounds(0, 0, min(ROAD.right, game.window.right), game.window.bottom)
        cars = cars_in(self.run)
        # If the speeds are right they tell the lanes apart, even when the cars are misplaced.
        self.lanes = [[car for car in cars if car.path.velocity[0] == v] for v in VELOCITIES]
        # Clouds, birds and the like keep to no lane's speed.
        self.odd = [car for car in cars if car.path.velocity[0] not in VELOCITIES]
        self.odd = [car for car in self.odd if car.picture not in GIVEN and all(self.lanes)]
        self.cars = [car for car in cars if car not in self.odd]
        if not all(self.lanes) or sum(map(len, self.lanes)) < 0.9 * len(self.cars):
            self.lanes = [[car for car in self.cars if row_of(car) == row] for row in range(4)]

    def each_car(self):
        tip = "A car's run should move it and pause, over and over."
        assert self.cars, f"No car can be seen to drive along the road.{self.run.advice(tip)}"
        return [(lane, car) for lane, cars in enumerate(self.lanes) for car in cars]


class Accident:
    """The frog hops into the first of some rows that has traffic, and waits there for a car."""

    def __init__(self, game, traffic, upwards, app, frog, rows):
        if traffic.crowd > 3:
            raise CannotTell("There are too many cars to tell which of them touches the frog.")
        column = Bounds(frog.left, 0, frog.right, ROAD.bottom)
        passing = [car for _, car in traffic.each_car() if car.path.reaches(column)]
        assert passing, "This cannot be checked until the cars drive as far as the frog."
        first, before = min(passing, key=lambda car: rows.index(row_of(car))), frog.shifted(0, 20)
        self.stages = []  # Each recording, with where the frog was in it.
        while first.bounds.center_y < frog.top < before.top - 10:
            hop = game.click(app, frog, *upwards)
            before, frog = frog, hop.after or frog.shifted(0, -lane_height)
            self.stages.append((hop.run, frog))
        self.run = app.watch(min(first.path.reaches(column).time, 10_000) + longest_wait)
        self.stages.append((self.run, frog))
        self.frog, self.said = frog, self.run.said(ouch)
        self.cars = [car for car in cars_in(self.run) if not any(map(car.looks_like, traffic.odd))]
        # A car may look before it moves, and may ask about only the middle of a drawing.
        depth = min(2 * first.path.step + 3 * (slack(first, game.frog) - 4), 29)
        inner = Bounds(frog.left + depth, frog.top + 5, frog.right - depth, frog.bottom - 5)
        # One that stops or vanishes as it touches the frog never gets that far.
        self.halted = [car.path.at(car.path.end.time + 2 * delay) for car in self.cars]
        self.halted = [at for at in self.halted if at.overlaps(frog, 10) and at.time < self.run.end]
        self.touches = [at for car in self.cars if (at := car.path.reaches(inner))] + self.halted

    def first_touch(self):
        assert self.touches, "This cannot be checked until the frog can hop into a car's way."
        return min(self.touches, key=lambda car: car.time)
