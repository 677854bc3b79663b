from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, tube, window, words):
        self.tube = tube
        self.window = window
        self.words = words
        self.start()

    def run(self):
        for t in range(3, 0, -1):
            self.words.set_text(t)
            pause(1000)
        self.words.set_text("Lift off!")
        while self.tube.get_y() >= -80:
            self.tube.move(0, -4)
            self.window.move(0, -4)
            pause(20)
        self.tube.move_to(135, 300)
        self.window.move_to(143, 312)
        self.words.set_text("Click to launch")
        self.launched = False

class Spaceport(FrameWindowController):
    def begin(self):
        self.tube = FilledRect(135, 300, 30, 80, self.canvas)
        self.tube.set_color("green")
        self.window = FilledOval(143, 312, 14, 14, self.canvas)
        self.window.set_color("white")
        self.words = Text("Click to launch", 10, 420, self.canvas)
        self.launched = False

    def on_mouse_click(self, point):
        if self.launched == False:
            self.launched = True
            Launch(self.tube, self.window, self.words)

Spaceport().start_controller(300, 450)
