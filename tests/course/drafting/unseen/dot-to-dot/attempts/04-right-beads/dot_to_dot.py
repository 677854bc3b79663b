from objectdraw import *
import random

class DotToDot(FrameWindowController):
    def begin(self):
        self.canvas.set_background("linen")
        FilledRect(0, 372, 400, 28, self.canvas).set_color("tan")
        self.info = Text("Click to begin", 10, 378, self.canvas)
        self.n = 0
        self.stuff = []

    def keep(self, shape, colour):
        shape.set_color(colour)
        self.stuff.append(shape)
        return shape

    def on_mouse_click(self, pt):
        if self.n > 0:
            if self.prev.distance_to(pt) < 30:
                return
            string = self.keep(Line(self.prev, pt, self.canvas), "sienna")
            string.set_line_width(3)
            string.send_to_back()
        self.keep(FilledOval(pt, 16, 16, self.canvas), random.choice(["crimson", "teal", "purple", "orange"])).move(-8, -8)
        self.keep(FilledOval(pt, 4, 4, self.canvas), "white").move(-5, -5)
        self.prev = pt
        self.n += 1
        self.info.set_text("Beads: " + str(self.n))

    def on_mouse_exit(self, pt):
        for s in self.stuff:
            s.hide()
        self.stuff = []
        self.n = 0
        self.info.set_text("Click to begin")

DotToDot().start_controller(400, 400)
