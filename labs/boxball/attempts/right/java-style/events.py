from ball import Ball
from box import Box

from objectdraw import FramedRect, FrameWindowController, Line, Text


class Events(FrameWindowController):
    LEFT = 50
    TOP = 50
    SIZE = 400  # VALUE: court_size
    BALL = 30

    def begin(self):
        self.resize(self.SIZE + 100, self.SIZE + 150)
        self.right = self.LEFT + self.SIZE
        self.lineY = self.TOP + self.SIZE / 4
        self.court = FramedRect(self.LEFT, self.TOP, self.SIZE, self.SIZE, self.canvas)
        Line(self.LEFT, self.lineY, self.right, self.lineY, self.canvas)
        self.text = Text("Let's play Boxball!", self.LEFT, 2 * self.TOP + self.SIZE, self.canvas)
        boxTop = self.TOP + self.SIZE - 3 * self.BALL
        self.box = Box(self.canvas, 3 * self.BALL, boxTop, self.LEFT, self.right)

    def onMousePress(self, point):
        if self.court.contains(point) and point.getY() < self.lineY:
            Ball(self.canvas, point, self.BALL, self.box, self.text)


Events().startController()
