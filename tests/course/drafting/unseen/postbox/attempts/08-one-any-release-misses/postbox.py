from objectdraw import *

class Postbox(FrameWindowController):
    def begin(self):
        self.canvas.set_background("honeydew")
        FilledRect(300, 180, 130, 110, self.canvas).set_color("firebrick")
        Text("POST", 348, 186, self.canvas).set_color("white")
        self.l = FilledRect(80, 60, 60, 40, self.canvas)
        self.l.set_color("burlywood")
        self.m = Text("Post the letter", 30, 310, self.canvas)
        self.finished = False

    def on_mouse_press(self, point):
        self.grabbed = self.l.contains(point)
        self.old = point

    def on_mouse_drag(self, point):
        if self.grabbed and not self.finished:
            self.l.move(point.get_x() - self.old.get_x(), point.get_y() - self.old.get_y())
        self.old = point

    def on_mouse_release(self, point):
        if self.finished:
            return
        if 300 <= self.l.get_x() <= 370 and 180 <= self.l.get_y() <= 250:
            self.finished = True
            self.l.hide()
            self.m.set_text("On its way!")
        else:
            self.l.move_to(80, 60)
            self.m.set_text("Try again")

Postbox().start_controller(500, 350)
