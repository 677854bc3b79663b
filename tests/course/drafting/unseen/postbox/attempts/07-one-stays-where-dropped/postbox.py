from objectdraw import *

def inside(a, b):
    return (a.get_x() >= b.get_x() and a.get_x() + a.get_width() <= b.get_x() + b.get_width()
            and a.get_y() >= b.get_y() and a.get_y() + a.get_height() <= b.get_y() + b.get_height())

class Postbox(FrameWindowController):
    def begin(self):
        self.bin = FilledRect(320, 120, 130, 110, self.canvas)
        self.bin.set_color("light gray")
        self.note = FilledRect(50, 150, 60, 40, self.canvas)
        self.note.set_color("orange")
        self.out = Text("Post the letter", 210, 20, self.canvas)

    def on_mouse_press(self, pt):
        self.got = self.note.get_canvas() is not None and self.note.contains(pt)
        self.px, self.py = pt.get_x(), pt.get_y()

    def on_mouse_drag(self, pt):
        if self.got:
            self.note.move(pt.get_x() - self.px, pt.get_y() - self.py)
            self.px, self.py = pt.get_x(), pt.get_y()

    def on_mouse_release(self, pt):
        if self.got:
            if inside(self.note, self.bin):
                self.note.remove_from_canvas()
                self.out.set_text("On its way!")
            else:
                self.out.set_text("Try again")
                self.note.move_to(self.note.get_location())

Postbox().start_controller(500, 350)
