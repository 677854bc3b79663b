from objectdraw import *

class CarPark(FrameWindowController):
    def gate(self, word, y, colour):
        r = FilledRect(20, y, 100, 60, self.canvas)
        r.set_color(colour)
        Text(word, 58, y + 22, self.canvas)
        return r

    def begin(self):
        self.g1 = self.gate("IN", 60, "green yellow")
        self.g2 = self.gate("OUT", 160, "pink")
        self.cars, self.till = 0, 0
        self.lines = [Text(s, 220, 90 + 40 * i, self.canvas) for i, s in enumerate(["Spaces: 4", "Takings: 0", ""])]

    def on_mouse_click(self, p):
        if self.g1.contains(p):
            if self.cars < 4:
                self.cars += 1
        elif self.g2.contains(p):
            if self.cars > 0:
                self.cars -= 1
            self.till += 3
        self.lines[0].set_text(f"Spaces: {4 - self.cars}")
        self.lines[1].set_text(f"Takings: {self.till}")
        self.lines[2].set_text("FULL" if self.cars == 4 else "")

CarPark().start_controller(400, 300)
