from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.cx = 180
        self.cy = 140
        self.pic = FilledRoundedRect(160, 120, 40, 40, 8, 8, canvas)
        self.pic.set_color("saddle brown")

class Mission(FrameWindowController):
    def begin(self):
        self.canvas.set_background("khaki")
        self.rover = Rover(self.canvas)
        self.alert = Text("", 20, 230, self.canvas)

    def on_key_press(self, key):
        r = self.rover
        x, y = r.cx, r.cy
        if key == " ":
            FilledOval(x - 5, y - 5, 10, 10, self.canvas)
            return
        elif key == "Up": y -= 40
        elif key == "Down": y += 40
        elif key == "Left": x -= 40
        elif key == "Right": x += 40
        elif key == "h": x, y = 180, 140
        else: return
        if 0 < x < 360 and 0 < y < 280:
            r.cx, r.cy = x, y
            r.pic.move_to(x - 20, y - 20)
            self.alert.set_text("")
        else:
            self.alert.set_text("Edge of the map!")

Mission().start_controller(360, 280)
