from objectdraw import *

FEE = 3

class CarPark(FrameWindowController):
    spaces = 4
    takings = 0

    def begin(self):
        self.boxes = [FilledRect(x, 120, 100, 60, self.canvas) for x in (80, 220)]
        for box, word in zip(self.boxes, ("IN", "OUT")):
            box.set_color("gold")
            Text(word, box.get_x() + 40, 142, self.canvas)
        self.top = Text("Spaces: 4", 170, 50, self.canvas)
        self.bottom = Text("Takings: 0", 170, 240, self.canvas)
        self.warn = Text("", 180, 80, self.canvas)

    def on_mouse_click(self, point):
        if self.boxes[0].contains(point) and self.spaces > 0:
            self.spaces -= 1
        if self.boxes[1].contains(point) and self.spaces < 4:
            self.spaces += 1
            takings = self.takings + FEE
            self.bottom.set_text(f"Takings: {takings}")
        self.top.set_text(f"Spaces: {self.spaces}")
        if self.spaces == 0:
            self.warn.set_text("FULL")
        else:
            self.warn.set_text("")

CarPark().start_controller(400, 300)
