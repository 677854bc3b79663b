from objectdraw import *

MOVES = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

class Rover:
    def __init__(self, canvas):
        self.shape = FilledOval(160, 120, 40, 40, canvas)
        self.shape.setColor(Color.ORANGE)

class Mission(FrameWindowController):
    def begin(self):
        self.canvas.setBackground("misty rose")
        self.rover = Rover(self.canvas)
        self.ouch = Text("Edge of the map!", 10, 258, self.canvas)
        self.ouch.hide()

    def onKeyPress(self, key):
        s = self.rover.shape
        if key in MOVES:
            nx = s.getX() + 40 * MOVES[key][0]
            ny = s.getY() + 40 * MOVES[key][1]
            if nx >= 0 and nx <= 320 and ny >= 0 and ny <= 240:
                s.moveTo(nx, ny)
            else:
                self.ouch.show()
        if key == "h":
            s.moveTo(160, 120)
        if key == "space":
            FilledRect(s.getX() + 15, s.getY() + 15, 10, 10, self.canvas)

Mission().startController(360, 280)
