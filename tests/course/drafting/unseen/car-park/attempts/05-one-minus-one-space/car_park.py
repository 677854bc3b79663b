from objectdraw import *

class CarPark(FrameWindowController):
    def begin(self):
        self.inBox = FramedRect(50, 50, 100, 60, self.canvas)
        self.outBox = FramedRect(250, 50, 100, 60, self.canvas)
        Text("IN", 90, 70, self.canvas)
        Text("OUT", 285, 70, self.canvas)
        self.spaces = 4
        self.takings = 0
        self.t1 = Text("Spaces: 4", 160, 170, self.canvas)
        self.t2 = Text("Takings: 0", 160, 200, self.canvas)
        self.t3 = Text("", 160, 230, self.canvas)

    def onMouseClick(self, point):
        if self.inBox.contains(point) and self.spaces >= 0:
            self.spaces = self.spaces - 1
        if self.outBox.contains(point) and self.spaces < 4:
            self.spaces = self.spaces + 1
            self.takings = self.takings + 3
        self.t1.setText("Spaces: " + str(self.spaces))
        self.t2.setText("Takings: " + str(self.takings))
        self.t3.setText("FULL" if self.spaces <= 0 else "")

CarPark().startController(400, 300)
