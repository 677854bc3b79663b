from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.sq = FilledRect(160, 120, 40, 40, canvas)
        self.sq.set_color("gray")

class Mission(FrameWindowController):
    def begin(self):
        self.sq = Rover(self.canvas).sq
        self.text = Text("", 130, 60, self.canvas)

    def on_key_press(self, key):
        x, y = self.sq.get_x(), self.sq.get_y()
        if key == "space":
            FilledOval(x + 15, y + 15, 10, 10, self.canvas)
        elif key in ["Left", "Right", "Up", "Down", "h"]:
            self.text.set_text("")
            if key == "h":
                self.sq.move_to(160, 120)
            elif key == "Left" and x > 0:
                self.sq.move(-40, 0)
            elif key == "Right" and x < 320:
                self.sq.move(40, 0)
            elif key == "Up" and y > 0:
                self.sq.move(0, -40)
            elif key == "Down" and y < 280:
                self.sq.move(0, 40)
            else:
                self.text.set_text("Edge of the map!")

Mission().start_controller(360, 280)
