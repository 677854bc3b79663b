from objectdraw import *

class DotToDot(FrameWindowController):
    def begin(self):
        self.canvas.set_background("midnight blue")
        FilledOval(330, 20, 50, 50, self.canvas).set_color("ivory")
        FilledOval(318, 14, 46, 46, self.canvas).set_color("midnight blue")
        FilledOval(-60, 360, 300, 120, self.canvas).set_color("dark green")
        FilledOval(180, 350, 300, 140, self.canvas).set_color("forest green")
        self.msg = Text("Click to begin", 120, 180, self.canvas)
        self.msg.set_font_size(24)
        self.msg.set_color("white")
        self.stars = []
        self.drawn = []

    def on_mouse_click(self, p):
        if self.stars and self.stars[-1].distance_to(p) < 30:
            return
        self.msg.hide()
        if self.stars:
            ray = Line(self.stars[-1], p, self.canvas)
            ray.set_color("light blue")
            self.drawn.append(ray)
        star = FilledOval(p.get_x() - 8, p.get_y() - 8, 16, 16, self.canvas)
        star.set_color("yellow")
        self.drawn.append(star)
        self.stars.append(p)

    def on_mouse_exit(self, p):
        while self.drawn:
            self.drawn.pop().remove_from_canvas()
        self.stars = []
        self.msg.show()

DotToDot().start_controller(400, 400)
