from objectdraw import *

class DotToDot(FrameWindowController):
    def begin(self):
        self.canvas.setBackground("cornsilk")
        self.start_point = None
        self.label = Text("Click to begin", 20, 370, self.canvas)

    def onMouseClick(self, point):
        if self.start_point is None:
            self.start_point = point
            self.label.setText("")
        elif point.distanceTo(self.latest) < 30:
            return
        else:
            Line(self.start_point, point, self.canvas)
        d = FilledOval(point.getX() - 8, point.getY() - 8, 16, 16, self.canvas)
        d.setColor("dark green")
        self.latest = point

    def onMouseExit(self, point):
        self.canvas.clear()
        self.begin()

DotToDot().startController(400, 400)
