from objectdraw import *

class Rover:
    def __init__(self, canvas):
        self.car = FilledRect(160, 120, 40, 40, canvas)
        self.car.set_color("green")
        self.say = Text("", 125, 250, canvas)

    def step(self, across, down):
        if abs(self.car.get_x() + across - 160) > 160 or abs(self.car.get_y() + down - 120) > 120:
            self.say.set_text("Edge of the map!")
        else:
            self.say.set_text("")
            self.car.move(across, down)

class Mission(FrameWindowController):
    def begin(self):
        Text("MARS 2030", 290, 5, self.canvas)
        self.r = Rover(self.canvas)

    def on_key_press(self, key):
        if key == "Right":
            self.r.step(40, 0)
        elif key == "Left":
            self.r.step(-40, 0)
        elif key == "Down":
            self.r.step(0, 40)
        elif key == "Up":
            self.r.step(0, -40)
        elif key == "space":
            m = FilledOval(self.r.car.get_location(), 10, 10, self.canvas)
            m.move(15, 15)
        else:
            self.r.car.move_to(160, 120)
            self.r.say.set_text("")

Mission().start_controller(360, 280)
