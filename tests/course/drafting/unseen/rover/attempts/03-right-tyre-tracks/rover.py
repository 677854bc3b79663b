from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.canvas = canvas
        self.hull = FilledRoundedRect(160, 120, 40, 40, 12, 12, canvas)
        self.hull.set_color("white")
        self.name = Text("MAX", 166, 133, canvas)

    def centre(self):
        return self.hull.get_x() + 20, self.hull.get_y() + 20

    def shift(self, dx, dy):
        self.hull.move(dx, dy)
        self.name.move(dx, dy)

class Mission(FrameWindowController):
    def begin(self):
        self.canvas.set_background("dark red")
        self.max = Rover(self.canvas)
        self.radio = Label("Radio quiet")
        self.add(self.radio)

    def on_key_press(self, key):
        x, y = self.max.centre()
        if key in ("Left", "Right", "Up", "Down"):
            dx = 40 * ((key == "Right") - (key == "Left"))
            dy = 40 * ((key == "Down") - (key == "Up"))
            if 20 <= x + dx <= 340 and 20 <= y + dy <= 260:
                track = Line(x, y, x + dx, y + dy, self.canvas)
                track.set_color("brown")
                track.send_to_back()
                self.max.shift(dx, dy)
                self.radio.set_text("Radio quiet")
            else:
                self.radio.set_text("Edge of the map!")
        elif key == "h":
            self.max.shift(180 - x, 140 - y)
            self.radio.set_text("Radio quiet")
        elif key == "space":
            Polygon([(x - 5, y), (x, y - 5), (x + 5, y), (x, y + 5)], self.canvas).set_color("gold")

Mission().start_controller(360, 280)
