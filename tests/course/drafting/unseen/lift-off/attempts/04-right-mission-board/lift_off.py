from objectdraw import *

class Board:
    def __init__(self, canvas):
        self.canvas = canvas
        FilledRect(140, 60, 150, 40, canvas)
        self.text = Text("", 0, 0, canvas)
        self.lamp = FilledOval(205, 110, 20, 20, canvas)
        self.show("Click to launch")

    def show(self, words):
        self.text.remove_from_canvas()
        self.text = Text(words, 150, 70, self.canvas)
        self.text.set_color("lime")
        self.text.set_font_size(16)
        self.idle = words == "Click to launch"
        self.lamp.set_color("green" if self.idle else "red")

class Launch(ActiveObject):
    def __init__(self, pieces, board):
        self.pieces = pieces
        self.board = board
        board.show("3")
        self.start()

    def run(self):
        for words in ["2", "1", "Lift off!"]:
            self.pause(1000)
            self.board.show(words)
        distance = 340 + 80
        for i in range(distance // 4):
            self.pause(20)
            for p in self.pieces:
                p.move(0, -4)
        for p in self.pieces:
            p.move(0, distance)
        self.board.show("Click to launch")

class Spaceport(FrameWindowController):
    def begin(self):
        c = self.canvas
        Text("Cape Python", 200, 430, c)
        FilledRect(25, 420, 70, 10, c).set_color("dim gray")
        self.pieces = [FilledRoundedRect(45, 340, 30, 80, 24, 24, c), FilledRect(45, 370, 30, 8, c),
                       FramedRoundedRect(45, 340, 30, 80, 24, 24, c)]
        self.pieces[0].set_color("silver")
        self.board = Board(c)

    def on_mouse_click(self, point):
        if self.board.idle:
            Launch(self.pieces, self.board)

Spaceport().start_controller(300, 450)
