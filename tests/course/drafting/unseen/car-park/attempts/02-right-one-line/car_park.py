from objectdraw import *

class Gate:
    def __init__(self, name, y, canvas):
        FilledRect(284, y + 4, 100, 60, canvas).setColor(Color.GRAY)
        self.face = FilledRect(280, y, 100, 60, canvas)
        self.face.setColor("khaki")
        FramedRect(280, y, 100, 60, canvas)
        t = Text(name, 0, 0, canvas)
        t.setBold()
        t.moveTo(330 - t.getWidth() / 2, y + 22)

class CarPark(FrameWindowController):
    def begin(self):
        self.leave = Gate("OUT", 60, self.canvas)
        self.enter = Gate("IN", 170, self.canvas)
        self.free = 4
        self.served = 0
        self.board = Text(self.report(), 30, 90, self.canvas)
        self.board.setFont(Font("Monospaced", Font.PLAIN, 24))

    def report(self):
        s = "Spaces: %d\nTakings: %d" % (self.free, self.served * 3)
        if self.free == 0:
            s += "\nFULL"
        return s

    def onMouseClick(self, point):
        if self.enter.face.contains(point):
            if self.free != 0:
                self.free -= 1
        elif self.leave.face.contains(point):
            if self.free != 4:
                self.free += 1
                self.served += 1
        self.board.setText(self.report())

CarPark().startController(400, 300)
