from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, game):
        self.g = game
        self.start()

    def run(self):
        count = 3
        while count >= 0:
            self.g.text.set_text(count)
            self.pause(1000)
            count -= 1
        self.g.text.set_text("Lift off!")
        while self.g.rocket.get_y() > -80:
            self.g.rocket.move(0, -4)
            self.pause(20)
        self.g.rocket.move_to(140, 330)
        self.g.text.set_text("Click to launch")
        self.g.ready = True

class Spaceport(FrameWindowController):
    def begin(self):
        self.rocket = FilledRect(140, 330, 30, 80, self.canvas)
        self.rocket.set_color("red")
        self.text = Text("Click to launch", 110, 425, self.canvas)
        self.ready = True

    def on_mouse_click(self, point):
        if self.ready:
            self.ready = False
            Launch(self)

Spaceport().start_controller(300, 450)
