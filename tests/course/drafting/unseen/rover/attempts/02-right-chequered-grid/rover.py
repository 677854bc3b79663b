from objectdraw import *

CELL = 40

class Rover:
    def __init__(self, col, row, canvas):
        self.disc = FilledOval(col * CELL, row * CELL, CELL, CELL, canvas)
        self.disc.setColor("sea green")
        self.rim = FramedOval(col * CELL, row * CELL, CELL, CELL, canvas)

    def erase(self):
        self.disc.removeFromCanvas()
        self.rim.removeFromCanvas()

class Mission(FrameWindowController):
    def begin(self):
        for c in range(9):
            for r in range(7):
                FilledRect(c * CELL, r * CELL, CELL, CELL, self.canvas).setColor("wheat" if (c + r) % 2 else "beige")
        self.col, self.row = 4, 3
        self.rover = Rover(4, 3, self.canvas)
        self.where = Text("Sector E4", 5, 262, self.canvas)
        self.note = Text("", 250, 5, self.canvas)

    def onKeyPress(self, key):
        if key == "space":
            FilledOval(self.col * CELL + 15, self.row * CELL + 15, 10, 10, self.canvas)
            return
        c, r = self.col, self.row
        targets = {"Up": (c, r - 1), "Down": (c, r + 1), "Left": (c - 1, r), "Right": (c + 1, r), "h": (4, 3)}
        if key not in targets:
            return
        c, r = targets[key]
        if c in range(9) and r in range(7):
            self.col, self.row = c, r
            self.rover.erase()
            self.rover = Rover(c, r, self.canvas)
            self.where.setText(f"Sector {'ABCDEFGHI'[c]}{r + 1}")
            self.note.setText("")
        else:
            self.note.setText("Edge of the map!")
            self.note.sendToFront()

Mission().startController(360, 280)
