from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.box = FilledRect(160, 120, 40, 40, canvas)
        self.box.set_color("medium purple")
        self.eye1 = FilledOval(166, 125, 7, 7, canvas)
        self.eye2 = FilledOval(187, 125, 7, 7, canvas)

    def move(self, dx, dy):
        self.box.move(dx, dy)
        self.eye1.move(dx, dy)
        self.eye2.move(dx, dy)

    def outside(self):
        b = self.box
        return b.get_x() < 0 or b.get_y() < 0 or b.get_x() + 40 > 360 or b.get_y() + 40 > 280

class Mission(FrameWindowController):
    def begin(self):
        FramedOval(145, 105, 70, 70, self.canvas).set_color("gray")
        Text("arrows: drive   space: mark   h: home", 5, 264, self.canvas)
        self.bot = Rover(self.canvas)
        self.banner = []

    def attempt(self, dx, dy):
        for s in self.banner:
            s.remove_from_canvas()
        self.banner = []
        self.bot.move(dx, dy)
        if self.bot.outside():
            self.bot.move(-dx, -dy)
            self.banner = [FilledRect(215, 60, 120, 24, self.canvas), Text("Edge of the map!", 225, 65, self.canvas)]
            self.banner[0].set_color("yellow")

    def on_key_press(self, k):
        box = self.bot.box
        if k == "Up":
            self.attempt(0, -40)
        elif k == "Down":
            self.attempt(0, 40)
        elif k == "Left":
            self.attempt(-40, 0)
        elif k == "Right":
            self.attempt(40, 0)
        elif k == "h":
            self.attempt(160 - box.get_x(), 120 - box.get_y())
        elif k == "space":
            FramedRect(box.get_x() + 15, box.get_y() + 15, 10, 10, self.canvas).send_to_back()

Mission().start_controller(360, 280)
