from objectdraw import *

class CarPark(FrameWindowController):
    def begin(self):
        self.entry = FilledRect(30, 220, 100, 60, self.canvas)
        FilledRect(270, 220, 100, 60, self.canvas)
        Text("IN", 72, 242, self.canvas).set_color("white")
        Text("OUT", 306, 242, self.canvas).set_color("white")
        self.n = 4
        self.paid = 0
        self.status = Text("", 90, 60, self.canvas)
        self.status.set_font_size(16)
        self.show_status()

    def show_status(self):
        self.status.set_text(f"Spaces: {self.n}    Takings: {self.paid}    " + ("FULL" if not self.n else ""))

    def on_mouse_click(self, click):
        if self.entry.contains(click):
            if self.n > 0:
                self.n -= 1
        else:
            if self.n < 4:
                self.n += 1
                self.paid += 3
        self.show_status()

CarPark().start_controller(400, 300)
