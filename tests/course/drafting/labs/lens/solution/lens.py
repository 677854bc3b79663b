from objectdraw import FilledOval, WindowController

SMALL = 40  # VALUE: small
LARGE = 90  # VALUE: large


class Lens(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.glass = FilledOval(100, 100, SMALL, SMALL, self.canvas)

    def show(self, point, size):
        self.glass.set_size(size, size)
        self.glass.move_to(point.get_x() - size / 2, point.get_y() - size / 2)

    def on_mouse_move(self, point):
        self.show(point, SMALL)

    def on_mouse_press(self, point):
        self.show(point, LARGE)

    on_mouse_drag, on_mouse_release = on_mouse_press, on_mouse_move

    # END SOLUTION


if __name__ == "__main__":
    Lens().start_controller(400, 400)
