from objectdraw import Button, FilledOval, WindowController

SIZE = 40
PUFF = 20
BLOW = "Blow"
POP = "Pop"


class Gum(WindowController):
    def begin(self):
        self.bubble = FilledOval(100, 100, SIZE, SIZE, self.canvas)
        self.add(Button("Blow", self.blow))
        self.add(Button("Pop", self.pop))

    def blow(self):
        size = self.bubble.get_width() + PUFF
        self.canvas.clear()
        self.bubble = FilledOval(100, 100, size, size, self.canvas)
        FilledOval(100 + size / 4, 100 + size / 4, 7, 7, self.canvas).set_color("white")

    def pop(self):
        self.canvas.clear()


if __name__ == "__main__":
    Gum().start_controller(400, 400)
