from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.fill = FilledRect(160, 120, 40, 40, canvas)
        self.fill.set_color("sky blue")
        self.edge = FramedRect(160, 120, 40, 40, canvas)

    def jump(self, x, y):
        if not (0 <= x <= 320 and 0 <= y <= 240):
            return "Edge of the map!"
        self.fill.move_to(x, y)
        self.edge.move_to(x, y)
        return ""

class Mission(FrameWindowController):
    def begin(self):
        self.rover = Rover(self.canvas)
        self.marker = FilledOval(0, 0, 10, 10, self.canvas)
        self.marker.hide()
        self.status = Text("", 240, 10, self.canvas)

    def on_key_press(self, key):
        x, y = self.rover.fill.get_x(), self.rover.fill.get_y()
        if key == "Left":
            self.status.set_text(self.rover.jump(x - 40, y))
        elif key == "Right":
            self.status.set_text(self.rover.jump(x + 40, y))
        elif key == "Up":
            self.status.set_text(self.rover.jump(x, y - 40))
        elif key == "Down":
            self.status.set_text(self.rover.jump(x, y + 40))
        elif key == "h":
            self.status.set_text(self.rover.jump(160, 120))
        elif key == "space":
            self.marker.move_to(x + 15, y + 15)
            self.marker.show()

Mission().start_controller(360, 280)
