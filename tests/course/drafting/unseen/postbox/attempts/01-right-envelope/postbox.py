from objectdraw import *

class Envelope:
    def __init__(self, x, y, canvas):
        self.paper = FilledRect(x, y, 60, 40, canvas)
        self.paper.set_color("white")
        stamp = FilledRect(x + 48, y + 26, 9, 11, canvas)
        stamp.set_color("blue")
        self.bits = [self.paper, stamp, FramedRect(x, y, 60, 40, canvas),
                     Line(x, y, x + 30, y + 20, canvas), Line(x + 60, y, x + 30, y + 20, canvas)]

    def move(self, dx, dy):
        for b in self.bits:
            b.move(dx, dy)

class Postbox(FrameWindowController):
    def begin(self):
        c = self.canvas
        c.set_background("light sky blue")
        FilledRect(0, 290, 500, 60, c).set_color("lime green")
        FilledRect(97, 190, 16, 110, c).set_color("dim gray")
        FilledRect(40, 80, 130, 110, c).set_color("red")
        FilledRect(65, 95, 80, 10, c)
        self.env = Envelope(390, 220, c)
        self.msg = Text("Post the letter", 190, 310, c)
        self.msg.set_font_size(20)
        self.grip = None

    def on_mouse_press(self, p):
        if self.env and self.env.paper.contains(p):
            self.grip = p

    def on_mouse_drag(self, p):
        if self.grip is not None:
            self.env.move(p.get_x() - self.grip.get_x(), p.get_y() - self.grip.get_y())
            self.grip = p

    def on_mouse_release(self, p):
        if self.grip is None:
            return
        self.grip = None
        x, y = self.env.paper.get_x(), self.env.paper.get_y()
        if 40 <= x <= 110 and 80 <= y <= 150:
            for b in self.env.bits:
                b.remove_from_canvas()
            self.env = None
            self.msg.set_text("On its way!")
        else:
            self.env.move(390 - x, 220 - y)
            self.msg.set_text("Try again")

Postbox().start_controller(500, 350)
