from objectdraw import Button, FilledOval, WindowController

SIZE = 40  # VALUE: size
PUFF = 20  # VALUE: puff
BLOW = "Blow"  # VALUE: blow
POP = "Pop"  # VALUE: pop


class Gum(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.bubble = FilledOval(100, 100, SIZE, SIZE, self.canvas)
        self.add(Button("Blow", self.blow))
        self.add(Button("Pop", self.pop))

    def blow(self):
        size = self.bubble.get_width() + PUFF
        self.bubble.set_size(size, size)

    def pop(self):
        self.bubble.hide()

    # END SOLUTION


if __name__ == "__main__":
    Gum().start_controller(400, 400)
