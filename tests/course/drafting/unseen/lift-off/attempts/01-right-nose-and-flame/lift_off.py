from objectdraw import *
import random

class Rocket:
    def __init__(self, x, y, c):
        self.top = y
        self.flame = FilledOval(x + 8, y + 70, 14, 26, c)
        self.parts = [self.flame, Polygon([(x, y + 80), (x + 15, y + 40), (x + 30, y + 80)], c),
                      FilledRect(x + 5, y + 20, 20, 56, c), Polygon([(x + 5, y + 20), (x + 15, y), (x + 25, y + 20)], c),
                      FilledOval(x + 10, y + 28, 10, 10, c)]
        for part, colour in zip(self.parts, ["orange", "red", "white", "red", "blue"]):
            part.set_color(colour)
        self.flame.hide()

    def move(self, dy):
        self.top += dy
        for part in self.parts:
            part.move(0, dy)

class Launch(ActiveObject):
    def __init__(self, port):
        self.port = port
        self.start()

    def run(self):
        r, sign = self.port.rocket, self.port.sign
        for n in (3, 2, 1):
            sign.set_text(n)
            self.pause(1000)
        sign.set_text("Lift off!")
        r.flame.show()
        while r.top > -80:
            r.move(-4)
            self.pause(20)
        r.flame.hide()
        r.move(320 - r.top)
        sign.set_text("Click to launch")
        self.port.busy = False

class Spaceport(FrameWindowController):
    def begin(self):
        self.canvas.set_background("black")
        for i in range(25):
            FilledOval(random.randint(0, 298), random.randint(0, 300), 2, 2, self.canvas).set_color("white")
        FilledRect(0, 400, 300, 50, self.canvas).set_color("gray")
        self.rocket = Rocket(60, 320, self.canvas)
        self.sign = Text("Click to launch", 130, 412, self.canvas)
        self.sign.set_font_size(20)
        self.busy = False

    def on_mouse_click(self, point):
        if not self.busy:
            self.busy = True
            Launch(self)

Spaceport().start_controller(300, 450)
