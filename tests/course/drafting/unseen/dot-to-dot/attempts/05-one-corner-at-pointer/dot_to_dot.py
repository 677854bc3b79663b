from objectdraw import *

class DotToDot(FrameWindowController):
    def begin(self):
        self.first = True
        self.words = Text("Click to begin", 150, 190, self.canvas)

    def on_mouse_click(self, point):
        if self.first or point.distance_to(self.old) >= 30:
            FilledOval(point, 16, 16, self.canvas).set_color("blue")
            if not self.first:
                Line(self.old, point, self.canvas)
            self.words.hide()
            self.first = False
            self.old = point

    def on_mouse_exit(self, point):
        self.canvas.clear()
        self.first = True
        self.words = Text("Click to begin", 150, 190, self.canvas)

DotToDot().start_controller(400, 400)
