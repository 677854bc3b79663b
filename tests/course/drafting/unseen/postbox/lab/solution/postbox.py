"""Drag the letter into the postbox."""

from objectdraw import FilledRect, FramedRect, FrameWindowController, Location, Text

WIDTH = 500  # VALUE: width
HEIGHT = 350  # VALUE: height
LETTER_WIDTH = 60  # VALUE: letter_width
LETTER_HEIGHT = 40  # VALUE: letter_height
BOX_WIDTH = 130  # VALUE: box_width
BOX_HEIGHT = 110  # VALUE: box_height
PROMPT = "Post the letter"  # VALUE: prompt
MISSED = "Try again"  # VALUE: missed
POSTED = "On its way!"  # VALUE: posted


class Postbox(FrameWindowController):
    def begin(self):
        # BEGIN SOLUTION
        # STARTER: # Draw the postbox, the letter and the message.
        # STARTER: pass
        self.home = Location(50, 150)
        self.box = FramedRect(320, 120, BOX_WIDTH, BOX_HEIGHT, self.canvas)
        self.letter = FilledRect(self.home, LETTER_WIDTH, LETTER_HEIGHT, self.canvas)
        self.letter.set_color("tan")
        self.message = Text(PROMPT, 20, 20, self.canvas)
        self.held = False
        # END SOLUTION

    # BEGIN SOLUTION
    # STARTER: # Write on_mouse_press, on_mouse_drag and on_mouse_release.
    def on_mouse_press(self, point):
        self.held = self.letter.contains(point) and not self.letter.is_hidden()
        self.last = point

    def on_mouse_drag(self, point):
        if self.held:
            self.letter.move(point.get_x() - self.last.get_x(), point.get_y() - self.last.get_y())
            self.last = point

    def on_mouse_release(self, point):
        if not self.held:
            return
        self.held = False
        far_corner = self.letter.get_location()
        far_corner.translate(LETTER_WIDTH, LETTER_HEIGHT)
        if self.box.contains(self.letter.get_location()) and self.box.contains(far_corner):
            self.letter.hide()
            self.message.set_text(POSTED)
        else:
            self.letter.move_to(self.home)
            self.message.set_text(MISSED)
    # END SOLUTION


if __name__ == "__main__":
    Postbox().start_controller(WIDTH, HEIGHT)
