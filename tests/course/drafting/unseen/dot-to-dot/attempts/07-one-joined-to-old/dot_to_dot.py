from objectdraw import *

R = 8

class DotToDot(FrameWindowController):
    previous = None

    def begin(self):
        self.show_prompt()

    def show_prompt(self):
        self.t = Text("Click to begin", 130, 30, self.canvas)
        self.t.set_font_size(20)

    def on_mouse_click(self, p):
        if self.previous != None and p.distance_to(self.previous) < 30:
            return
        self.t.hide()
        if self.previous != None:
            Line(self.previous, p, self.canvas).set_color("gray")
        FilledOval(p.get_x() - R, p.get_y() - R, 2 * R, 2 * R, self.canvas).set_color("magenta")
        self.previous = p

    def on_mouse_exit(self, p):
        self.canvas.clear()
        self.show_prompt()

DotToDot().start_controller(400, 400)
