from objectdraw import FilledRect, WindowController

SIZE = 30  # VALUE: size
LENGTH = 150  # VALUE: length


class Slider(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.knob = FilledRect(40, 185, SIZE, SIZE, self.canvas)

    def on_mouse_press(self, point):
        self.is_held = self.knob.contains(point)
        self.grip = point.get_x() - self.knob.get_x() + 40

    def on_mouse_drag(self, point):
        if self.is_held:
            self.knob.move_to(40 + max(0, min(LENGTH, point.get_x() - self.grip)), 185)

    # END SOLUTION


if __name__ == "__main__":
    Slider().start_controller(400, 400)
