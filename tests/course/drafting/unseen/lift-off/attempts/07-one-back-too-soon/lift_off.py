from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, body, display):
        self.body, self.display = body, display
        self.start()

    def countdown(self):
        for number in reversed(range(1, 4)):
            self.display.set_text(str(number))
            self.pause(1000)

    def run(self):
        self.countdown()
        self.display.set_text("Lift off!")
        while self.body.get_y() > 0:
            self.body.move(0, -4)
            self.pause(20)
        self.body.move_to(70, 340)
        self.display.set_text("Click to launch")

class Spaceport(FrameWindowController):
    def begin(self):
        self.canvas.set_background("navy")
        FilledRect(0, 420, 300, 30, self.canvas).set_color("olive")
        self.body = FilledRect(70, 340, 30, 80, self.canvas)
        self.body.set_color("white")
        self.display = Text("Click to launch", 170, 40, self.canvas)
        self.display.set_color("yellow")

    def on_mouse_click(self, point):
        if self.display.get_text() == "Click to launch":
            Launch(self.body, self.display)

Spaceport().start_controller(300, 450)
