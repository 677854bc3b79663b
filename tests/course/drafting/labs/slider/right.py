from objectdraw import FilledRect, WindowController

SIZE = 30
LENGTH = 150


class Slider(WindowController):
    def begin(self):
        self.knob = FilledRect(90, 70, SIZE, SIZE, self.canvas)

    def on_mouse_press(self, point):
        self.is_held = self.knob.contains(point)
        self.grip = point.get_x() - self.knob.get_x() + 90

    def on_mouse_drag(self, point):
        if self.is_held:
            self.knob.move_to(90 + max(0, min(LENGTH, point.get_x() - self.grip)), 70)


if __name__ == "__main__":
    Slider().start_controller(900, 400)
