from objectdraw import ActiveObject, FilledOval, Text, WindowController

STEP = 4  # VALUE: step
DELAY = 20  # VALUE: delay
CAPTION = "Drips"  # VALUE: caption


# BEGIN SOLUTION
class Drip(ActiveObject):
    def __init__(self, point, canvas):
        self.drop = FilledOval(point, 30, 30, canvas)
        self.start()

    def run(self):
        while self.drop.get_y() < 400:
            self.drop.move(0, STEP)
            self.pause(DELAY)
        self.drop.remove_from_canvas()


# END SOLUTION


class Tap(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.count = 0
        self.note = Text("Drips: 0", 9, 9, self.canvas)

    def on_mouse_press(self, point):
        Drip(point, self.canvas)
        self.count += 1
        self.note.set_text(f"Drips: {self.count}")

    # END SOLUTION


if __name__ == "__main__":
    Tap().start_controller(400, 400)
