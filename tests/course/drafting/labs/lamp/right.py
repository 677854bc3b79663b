from objectdraw import FilledRect, FramedRect, Line, Text, WindowController


class Lantern(WindowController):
    """Its lamp is a framed pane in a corner, drawn anew in each colour."""

    def begin(self):
        FilledRect(0, 330, 400, 70, self.canvas).set_color("tan")
        Line(70, 0, 70, 60, self.canvas)
        self.pane = FilledRect(40, 60, 60, 90, self.canvas)
        FramedRect(40, 60, 60, 90, self.canvas)
        self.clicks = 0
        self.words = Text("No clicks yet", 200, 20, self.canvas)

    def on_mouse_press(self, point):
        if self.pane.contains(point):
            self.clicks += 1
            self.pane.remove_from_canvas()
            self.pane = FilledRect(40, 60, 60, 90, self.canvas)
            self.pane.set_color(["black", "orange"][self.clicks % 2])
            self.words.set_text(f"Clicks: {self.clicks}")


Lantern().start_controller()
