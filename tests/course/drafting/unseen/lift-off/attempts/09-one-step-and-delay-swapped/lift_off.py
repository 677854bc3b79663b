from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, rocket, label, step, delay):
        self.rocket, self.label, self.step, self.delay = rocket, label, step, delay
        self.start()

    def run(self):
        for s in "321":
            self.label.set_text(s)
            self.pause(1000)
        self.label.set_text("Lift off!")
        y = self.rocket.get_y()
        while self.rocket.get_y() > -80:
            self.rocket.move(0, -self.step)
            self.pause(self.delay)
        self.rocket.move_to(self.rocket.get_x(), y)
        self.label.set_text("Click to launch")

class Spaceport(FrameWindowController):
    def begin(self):
        self.rocket = FilledRoundedRect(180, 350, 30, 80, 20, 20, self.canvas)
        self.rocket.set_color("dark orange")
        self.label = Text("Click to launch", 30, 220, self.canvas)
        self.launches = []

    def on_mouse_click(self, point):
        if not any(l.is_alive() for l in self.launches):
            self.launches.append(Launch(self.rocket, self.label, 20, 4))

Spaceport().start_controller(300, 450)
