import random

from objectdraw import ActiveObject, FilledOval, FilledRect, FilledRoundedRect, Polygon

DELAY = 40  # VALUE: delay


class Car(ActiveObject):
    def __init__(self, game, y, step):
        self.game, self.step = game, step
        canvas = game.canvas
        x = -60 if step > 0 else canvas.get_width()
        nose, reach = (x + 60, 45) if step > 0 else (x, -45)
        beam = Polygon([(nose, y), (nose + reach, y - 18), (nose + reach, y + 18)], canvas)
        beam.set_color("light yellow")
        wheels = [FilledOval(x + a, y + b, 12, 8, canvas) for a in (6, 42) for b in (-18, 10)]
        self.body = FilledRoundedRect(x, y - 14, 60, 28, 10, 10, canvas)
        self.body.set_color(random.choice(["red", "blue", "orange", "purple"]))
        roof = FilledRect(x + 16, y - 10, 28, 20, canvas)
        roof.set_color("light blue")
        self.shapes = [beam, *wheels, self.body, roof]
        self.start()

    def run(self):
        while -60 <= self.body.get_x() <= self.game.canvas.get_width():
            for shape in self.shapes:
                shape.move(self.step, 0)
            if self.game.frog.touches(self.body):
                self.game.hit()
            self.pause(DELAY)
        for shape in self.shapes:
            shape.hide()
