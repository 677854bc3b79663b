from objectdraw import ActiveObject, FilledOval, Text, WindowController

STEP = 4
DELAY = 20
CAPTION = "Drips"


class Raindrop(ActiveObject):
    def __init__(self, point, canvas):
        self.drop = FilledOval(point, 30, 30, canvas)
        self.start()

    def run(self):
        while self.drop.get_y() + 30 < 400:
            self.drop.move(0, STEP)
            self.pause(DELAY)
        self.drop.remove_from_canvas()


class Tap(WindowController):
    def begin(self):
        self.count = 0
        self.note = Text("Drips: 0", 9, 9, self.canvas)

    def on_mouse_press(self, point):
        Raindrop(point, self.canvas)
        self.count += 1
        self.note.set_text(f"Drips: {self.count}")


if __name__ == "__main__":
    Tap().start_controller(400, 400)
