from objectdraw import *

class CarPark(FrameWindowController):
    def begin(self):
        self.canvas.set_background("lavender")
        self.way_in = FramedRect(60, 200, 100, 60, self.canvas)
        Text("IN", 100, 222, self.canvas)
        self.way_out = FramedRect(240, 200, 100, 60, self.canvas)
        Text("OUT", 276, 222, self.canvas)
        self.left = 4
        self.total = 0
        self.left_text = Text("Spaces: 4", 10, 10, self.canvas)
        self.total_text = Text("Takings: 0", 310, 10, self.canvas)
        self.full = Text("FULL", 145, 80, self.canvas)
        self.full.set_font_size(44)
        self.full.set_color("red")
        self.full.hide()

    def on_mouse_click(self, point):
        if self.way_in.contains(point) and self.left > 0:
            self.left -= 1
            if self.left == 0:
                self.full.show()
        elif self.way_out.contains(point) and self.left < 4:
            self.left += 1
            self.total += 3
            self.total_text.set_text("Takings: {}".format(self.total))
        self.left_text.set_text("Spaces: {}".format(self.left))

CarPark().start_controller(400, 300)
