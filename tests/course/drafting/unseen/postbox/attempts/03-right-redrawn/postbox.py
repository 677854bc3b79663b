from objectdraw import *

HOME = (70, 250)

class Postbox(FrameWindowController):
    def begin(self):
        self.x, self.y = HOME
        self.say = "Post the letter"
        self.misses = 0
        self.gone = self.holding = False
        self.paint()

    def paint(self):
        c = self.canvas
        c.clear()
        FilledRect(20, 292, 190, 14, c).set_color("sienna")
        FilledRect(350, 20, 130, 110, c).set_color("dark green")
        FramedRect(375, 35, 80, 8, c).set_color("white")
        if not self.gone:
            FilledRect(self.x, self.y, 60, 40, c).set_color("pink")
            Text("To Gran", self.x + 7, self.y + 13, c)
        Text(self.say, 30, 40, c).set_font(Font("Serif", Font.BOLD, 26))
        Text(f"Misses: {self.misses}", 420, 325, c)

    def on_mouse_press(self, p):
        self.dx, self.dy = p.get_x() - self.x, p.get_y() - self.y
        self.holding = not self.gone and 0 <= self.dx <= 60 and 0 <= self.dy <= 40

    def on_mouse_drag(self, p):
        if self.holding:
            self.x, self.y = p.get_x() - self.dx, p.get_y() - self.dy
            self.paint()

    def on_mouse_release(self, p):
        if self.holding:
            self.holding = False
            if self.x >= 350 and self.x + 60 <= 480 and self.y >= 20 and self.y + 40 <= 130:
                self.gone, self.say = True, "On its way!"
            else:
                self.x, self.y = HOME
                self.say = "Try again"
                self.misses += 1
            self.paint()

Postbox().start_controller(500, 350)
