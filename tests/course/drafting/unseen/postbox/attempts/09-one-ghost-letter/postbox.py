from objectdraw import *

START = Location(60, 200)

class Postbox(FrameWindowController):
    def begin(self):
        self.slot = FramedRect(310, 60, 130, 110, self.canvas)
        self.slot.set_color("red")
        self.envelope = FilledRect(START, 60, 40, self.canvas)
        self.envelope.set_color("plum")
        self.caption = Text("Post the letter", 180, 290, self.canvas)
        self.caption.set_font_size(18)

    def on_mouse_press(self, mouse):
        self.anchor = mouse if self.envelope.contains(mouse) else None

    def on_mouse_drag(self, mouse):
        if self.anchor is not None:
            self.envelope.move(mouse.get_x() - self.anchor.get_x(), mouse.get_y() - self.anchor.get_y())
            self.anchor = mouse

    def on_mouse_release(self, mouse):
        if self.anchor is not None:
            top = self.envelope.get_location()
            bottom = Location(top.get_x() + 60, top.get_y() + 40)
            if self.slot.contains(top) and self.slot.contains(bottom):
                self.envelope.hide()
                self.caption.set_text("On its way!")
            else:
                self.envelope.move_to(START)
                self.caption.set_text("Try again")

Postbox().start_controller(500, 350)
