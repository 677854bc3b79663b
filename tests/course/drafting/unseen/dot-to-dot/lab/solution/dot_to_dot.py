"""Each click makes a dot, joined to the one before."""

from objectdraw import FilledOval, FrameWindowController, Line, Text

WIDTH = 400  # VALUE: width
HEIGHT = 400  # VALUE: height
DOT_SIZE = 16  # VALUE: dot_size
MIN_GAP = 30  # VALUE: min_gap
PROMPT = "Click to begin"  # VALUE: prompt


class DotToDot(FrameWindowController):
    def begin(self):
        # BEGIN SOLUTION
        # STARTER: # Show the prompt. How will you remember the latest dot?
        # STARTER: pass
        self.last = None
        self.prompt = Text(PROMPT, 10, 10, self.canvas)
        # END SOLUTION

    def on_mouse_click(self, point):
        # BEGIN SOLUTION
        # STARTER: # Unless it is too close, make a dot and join it up.
        # STARTER: pass
        if self.last is not None:
            if point.distance_to(self.last) < MIN_GAP:
                return
            Line(self.last, point, self.canvas)
        dot = FilledOval(point, DOT_SIZE, DOT_SIZE, self.canvas)
        dot.move(-DOT_SIZE / 2, -DOT_SIZE / 2)
        self.prompt.hide()
        self.last = point
        # END SOLUTION

    def on_mouse_exit(self, point):
        # BEGIN SOLUTION
        # STARTER: # Start afresh.
        # STARTER: pass
        self.canvas.clear()
        self.begin()
        # END SOLUTION


if __name__ == "__main__":
    DotToDot().start_controller(WIDTH, HEIGHT)
