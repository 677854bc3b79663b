from objectdraw import *

SIZE = 16

class Dot:
    def __init__(self, centre, number, canvas):
        self.centre = centre
        x, y = centre.getX() - SIZE / 2, centre.getY() - SIZE / 2
        FilledOval(x, y, SIZE, SIZE, canvas).setColor(Color.WHITE)
        FramedOval(x, y, SIZE, SIZE, canvas)
        Text(number, x + 18, y - 12, canvas).setColor(Color.RED)

class DotToDot(FrameWindowController):
    def begin(self):
        self.newPage()

    def newPage(self):
        self.canvas.clear()
        self.dots = []
        FramedRect(5, 5, 390, 390, self.canvas)
        Text("My Puzzle Book", 140, 12, self.canvas).setBold()
        self.hint = Text("Click to begin", 155, 370, self.canvas)

    def onMouseClick(self, point):
        if len(self.dots) == 0:
            self.hint.removeFromCanvas()
            self.dots.append(Dot(point, 1, self.canvas))
        elif point.distanceTo(self.dots[-1].centre) >= 30:
            Line(self.dots[-1].centre, point, self.canvas).sendToBack()
            self.dots.append(Dot(point, len(self.dots) + 1, self.canvas))

    def onMouseExit(self, point):
        self.newPage()

DotToDot().startController(400, 400)
