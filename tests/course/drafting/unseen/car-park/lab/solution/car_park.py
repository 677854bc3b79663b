"""Counts the cars in and out of a car park."""

from objectdraw import FramedRect, FrameWindowController, Text

WIDTH = 400  # VALUE: width
HEIGHT = 300  # VALUE: height
GATE_WIDTH = 100  # VALUE: gate_width
GATE_HEIGHT = 60  # VALUE: gate_height
CAPACITY = 4  # VALUE: capacity
FEE = 3  # VALUE: fee
IN_WORD = "IN"  # VALUE: in_word
OUT_WORD = "OUT"  # VALUE: out_word
SPACES_LABEL = "Spaces:"  # VALUE: spaces_label
TAKINGS_LABEL = "Takings:"  # VALUE: takings_label
FULL = "FULL"  # VALUE: full


class CarPark(FrameWindowController):
    def begin(self):
        # BEGIN SOLUTION
        # STARTER: # Draw the gates, and set up your counters.
        # STARTER: pass
        self.entrance = FramedRect(60, 200, GATE_WIDTH, GATE_HEIGHT, self.canvas)
        self.exit = FramedRect(240, 200, GATE_WIDTH, GATE_HEIGHT, self.canvas)
        Text(IN_WORD, 103, 223, self.canvas)
        Text(OUT_WORD, 277, 223, self.canvas)
        self.spaces = CAPACITY
        self.takings = 0
        self.spaces_text = Text("", 60, 40, self.canvas)
        self.takings_text = Text("", 60, 70, self.canvas)
        self.sign = Text("", 260, 40, self.canvas)
        self.update()
        # END SOLUTION

    def on_mouse_click(self, point):
        # BEGIN SOLUTION
        # STARTER: # Which gate was it, and can a car go through?
        # STARTER: pass
        if self.entrance.contains(point) and self.spaces > 0:
            self.spaces -= 1
        elif self.exit.contains(point) and self.spaces < CAPACITY:
            self.spaces += 1
            self.takings += FEE
        self.update()

    def update(self):
        self.spaces_text.set_text(f"{SPACES_LABEL} {self.spaces}")
        self.takings_text.set_text(f"{TAKINGS_LABEL} {self.takings}")
        self.sign.set_text(FULL if self.spaces == 0 else "")
        # END SOLUTION


if __name__ == "__main__":
    CarPark().start_controller(WIDTH, HEIGHT)
