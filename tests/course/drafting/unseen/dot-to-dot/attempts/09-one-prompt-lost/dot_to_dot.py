from objectdraw import *

class DotToDot(FrameWindowController):
    def begin(self):
        self.canvas.set_background("black")
        self.message = Text("Click to begin", 160, 200, self.canvas)
        self.message.set_color("white")
        self.count = 0

    def on_mouse_click(self, where):
        if self.count == 0 or where.distance_to(self.before) >= 30:
            self.message.hide()
            dot = FilledOval(where, 16, 16, self.canvas)
            dot.move(-8, -8)
            dot.set_color("white")
            if self.count > 0:
                Line(self.before, where, self.canvas).set_color("cyan")
            self.before = where
            self.count = self.count + 1

    def on_mouse_exit(self, where):
        self.canvas.clear()
        self.count = 0
        self.message.show()

DotToDot().start_controller(400, 400)
