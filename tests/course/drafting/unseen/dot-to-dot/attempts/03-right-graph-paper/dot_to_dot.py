import math
from objectdraw import FilledOval, FrameWindowController, Line, Text

class DotToDot(FrameWindowController):
    def begin(self):
        self.pts = []
        self.draw()

    def draw(self):
        c = self.canvas
        c.clear()
        for i in range(50, 400, 50):
            Line(i, 0, i, 400, c).set_color("light cyan")
            Line(0, i, 400, i, c).set_color("light cyan")
        if not self.pts:
            Text("Click to begin", 280, 20, c).set_italic()
        for (x1, y1), (x2, y2) in zip(self.pts, self.pts[1:]):
            Line(x1, y1, x2, y2, c).set_line_width(2)
        for i, (x, y) in enumerate(self.pts):
            FilledOval(x - 8, y - 8, 16, 16, c).set_color("red" if i == len(self.pts) - 1 else "navy")

    def on_mouse_click(self, point):
        here = (point.get_x(), point.get_y())
        if not self.pts or math.dist(here, self.pts[-1]) >= 30:
            self.pts.append(here)
            self.draw()

    def on_mouse_exit(self, point):
        self.begin()

if __name__ == "__main__":
    DotToDot().start_controller(400, 400)
