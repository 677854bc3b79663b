import random

from objectdraw import FilledOval, FilledRect, Text, WindowController


class Archery(WindowController):
    """It draws the whole window afresh after each hit."""

    def begin(self):
        self.count = 0
        self.draw(90, 250)

    def draw(self, x, y):
        self.canvas.clear()
        FilledRect(0, 0, 500, 450, self.canvas).set_color("light blue")
        FilledOval(440, 5, 50, 50, self.canvas).set_color("yellow")
        self.ring = FilledOval(x, y, 70, 70, self.canvas)
        self.ring.set_color("red")
        FilledOval(x + 20, y + 20, 30, 30, self.canvas).set_color("white")
        Text(f"Your score is {self.count} of 3", 200, 420, self.canvas)
        if self.count == 3:
            Text("WELL DONE!", 20, 420, self.canvas)

    def on_mouse_press(self, point):
        if self.count != 3 and self.ring.contains(point):
            self.count += 1
            self.draw(random.randrange(350), random.randrange(320))


Archery().start_controller(500, 450)
