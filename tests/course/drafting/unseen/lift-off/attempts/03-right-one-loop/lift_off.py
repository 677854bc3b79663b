from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, canvas, label):
        self.canvas, self.label = canvas, label
        self.state = "ready"
        self.shape = None
        self.draw(280)
        self.start()

    def draw(self, y):
        self.y = y
        if self.shape is not None:
            self.shape.remove_from_canvas()
        self.shape = Polygon([(115, y), (130, y + 80), (100, y + 80)], self.canvas)
        self.shape.set_color("indigo")

    def fire(self):
        if self.state == "ready":
            self.state = "counting"
            self.began = self.get_time()
            self.label.set_text(3)

    def run(self):
        while True:
            if self.state == "counting":
                left = 3 - int((self.get_time() - self.began) // 1000)
                self.label.set_text(left if left > 0 else "Lift off!")
                if left <= 0:
                    self.state = "flying"
            if self.state == "flying":
                self.draw(self.y - 4)
                if self.y <= -80:
                    self.draw(280)
                    self.label.set_text("Click to launch")
                    self.state = "ready"
            self.pause(20)

class Spaceport(FrameWindowController):
    def begin(self):
        FilledOval(220, 20, 60, 60, self.canvas).set_color("gold")
        FilledRect(0, 360, 300, 90, self.canvas).set_color("tan")
        label = Label("Click to launch")
        self.add(label, "south")
        self.control = Launch(self.canvas, label)

    def on_mouse_click(self, point):
        self.control.fire()

Spaceport().start_controller(300, 450)
