from objectdraw import *

DOT_SIZE = 16
MIN_GAP = 30

class DotToDot(FrameWindowController):
    def begin(self):
        self.places = []
        self.prompt = Text("Click to begin", 10, 10, self.canvas)

    def on_mouse_click(self, point):
        if len(self.places) > 0:
            if self.places[-1].distance_to(point) < DOT_SIZE:
                return
            Line(point, self.places[-1], self.canvas)
        ring = FramedOval(0, 0, DOT_SIZE, DOT_SIZE, self.canvas)
        ring.move_to(point.get_x() - DOT_SIZE / 2, point.get_y() - DOT_SIZE / 2)
        self.places.append(point)
        self.prompt.hide()

    def on_mouse_exit(self, point):
        self.canvas.clear()
        self.begin()

DotToDot().start_controller(400, 400)
