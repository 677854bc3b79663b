from objectdraw import *

class Postbox(FrameWindowController):
    def begin(self):
        self.box = FilledRect(330, 100, 130, 110, self.canvas)
        self.box.set_color("red")
        self.letter = FilledRect(40, 140, 60, 40, self.canvas)
        self.letter.set_color("yellow")
        self.text = Text("Post the letter", 200, 300, self.canvas)
        self.sent = False

    def on_mouse_press(self, point):
        self.is_held = self.letter.contains(point) and not self.sent
        self.last = point

    def on_mouse_drag(self, point):
        if self.is_held:
            self.letter.move(point.get_x() - self.last.get_x(), point.get_y() - self.last.get_y())
            self.last = point

    def on_mouse_release(self, point):
        if self.is_held and self.letter.overlaps(self.box):
            self.letter.remove_from_canvas()
            self.sent = True
            self.text.set_text("On its way!")
        elif self.is_held:
            self.letter.move_to(40, 140)
            self.text.set_text("Try again")

Postbox().start_controller(500, 350)
