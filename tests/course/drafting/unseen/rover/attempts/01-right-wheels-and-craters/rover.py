from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.x, self.y = 160, 120
        self.parts = [FilledRect(160 + a, 120 + b, 12, 8, canvas) for a in (0, 28) for b in (0, 32)]
        body = FilledRect(162, 126, 36, 28, canvas)
        body.set_color("silver")
        dome = FilledOval(172, 132, 16, 16, canvas)
        dome.set_color("deep sky blue")
        self.parts += [body, dome]

    def place(self, x, y):
        for p in self.parts:
            p.move(x - self.x, y - self.y)
            p.send_to_front()
        self.x, self.y = x, y

class Mission(FrameWindowController):
    def begin(self):
        self.canvas.set_background("sandy brown")
        for x, y, w in [(30, 190, 60), (250, 30, 70), (60, 70, 30)]:
            FilledOval(x, y, w, w / 2, self.canvas).set_color("peru")
        self.r = Rover(self.canvas)
        self.warning = Text("Edge of the map!", 110, 250, self.canvas)
        self.warning.set_font_size(18)
        self.warning.hide()

    def go(self, x, y):
        if x < 0 or x > 320 or y < 0 or y > 240:
            self.warning.show()
            self.warning.send_to_front()
        else:
            self.warning.hide()
            self.r.place(x, y)

    def on_key_press(self, key):
        x, y = self.r.x, self.r.y
        if key == "Left": self.go(x - 40, y)
        if key == "Right": self.go(x + 40, y)
        if key == "Up": self.go(x, y - 40)
        if key == "Down": self.go(x, y + 40)
        if key == "h": self.go(160, 120)
        if key == "space":
            FilledRect(x + 15, y + 15, 10, 10, self.canvas).set_color("blue")

Mission().start_controller(360, 280)
