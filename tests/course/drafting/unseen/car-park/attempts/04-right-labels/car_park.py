from objectdraw import *

class Counter:
    def __init__(self, name, value):
        self.name, self.value = name, value
        self.label = Label(f"{name}: {value}")

    def change(self, by):
        self.value += by
        self.label.set_text(f"{self.name}: {self.value}")

class CarPark(FrameWindowController):
    def begin(self):
        self.takings, self.spaces = Counter("Takings", 0), Counter("Spaces", 4)
        self.add(self.takings.label, "north")
        self.add(self.spaces.label, "north")
        self.canvas.set_background("pale green")
        FilledRect(0, 110, 400, 100, self.canvas).set_color("dark gray")
        FilledRect(180, 30, 40, 40, self.canvas).set_color("blue")
        Text("P", 196, 43, self.canvas).set_color("white")
        self.gates = {}
        for word, x in [("OUT", 30), ("IN", 270)]:
            self.gates[word] = FilledRect(x, 130, 100, 60, self.canvas)
            self.gates[word].set_color("white")
            Text(word, x + 38, 152, self.canvas)

    def on_mouse_click(self, point):
        if self.gates["IN"].contains(point) and self.spaces.value >= 1:
            self.spaces.change(-1)
            if self.spaces.value == 0:
                self.notice = Text("FULL", 160, 235, self.canvas)
                self.notice.set_font_size(32)
        if self.gates["OUT"].contains(point) and self.spaces.value <= 3:
            if self.spaces.value == 0:
                self.notice.remove_from_canvas()
            self.spaces.change(1)
            self.takings.change(3)

CarPark().start_controller(400, 300)
