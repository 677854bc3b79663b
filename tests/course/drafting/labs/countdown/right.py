from objectdraw import Button, FilledRect, Label, WindowController, pause


class Rocket(WindowController):
    """It counts in its handler, in a label, and has its buttons the other way round."""

    def begin(self):
        self.is_used = False
        self.label = Label("Time left = 5 s")
        self.news = Label("Ready")
        self.fuel = FilledRect(10, 10, 250, 30, self.canvas)
        for each in (Button("reset", self.back), self.label, Button("START", self.go), self.news):
            self.add(each)

    def go(self):
        if not self.is_used:
            self.is_used = True
            for tenth in range(49, -1, -1):
                pause(100)
                self.fuel.set_width(5 * tenth)
                self.label.set_text(f"Time left = {-(-tenth // 10)} s")
            self.news.set_text("Lift off!")

    def back(self):
        self.is_used = False
        self.label.set_text("Time left = 5 s")
        self.news.set_text("Ready")


Rocket().start_controller()
