from objectdraw import *

class Cloud(ActiveObject):
    def __init__(self, canvas):
        self.puff = FilledOval(20, 15, 90, 30, canvas)
        self.puff.set_color("white")
        self.start()

    def run(self):
        while True:
            self.puff.move(1 if self.puff.get_x() < 500 else -590, 0)
            self.pause(60)

class Postbox(FrameWindowController):
    def begin(self):
        self.canvas.set_background("powder blue")
        Cloud(self.canvas)
        self.target = FilledRect(290, 200, 130, 110, self.canvas)
        self.target.set_color("navy")
        self.letter = [FilledRect(100, 90, 60, 40, self.canvas), FramedRect(100, 90, 60, 40, self.canvas)]
        self.letter[0].set_color("ivory")
        self.sign = Label("Post the letter")
        self.add(self.sign, "north")
        self.picked = []

    def on_mouse_press(self, point):
        self.picked = [s for s in self.letter if s.contains(point)]
        self.was = point

    def on_mouse_drag(self, point):
        for s in self.picked:
            s.move(point.get_x() - self.was.get_x(), point.get_y() - self.was.get_y())
        self.was = point

    def on_mouse_release(self, point):
        if self.picked:
            x, y = self.letter[0].get_x(), self.letter[0].get_y()
            if all(self.target.contains(Location(x + a, y + b)) for a in (0, 60) for b in (0, 40)):
                for s in self.letter:
                    s.remove_from_canvas()
                self.letter = []
                Line(425, 240, 425, 160, self.canvas)
                Polygon([(425, 160), (455, 170), (425, 180)], self.canvas).set_color("red")
                self.sign.set_text("On its way!")
            else:
                for s in self.letter:
                    s.move_to(100, 90)
                self.sign.set_text("Try again")
        self.picked = []

Postbox().start_controller(500, 350)
