from objectdraw import FilledOval, WindowController

SMALL = 40
LARGE = 90


class Lens(WindowController):
    def begin(self):
        self.glass = FilledOval(100, 100, SMALL, SMALL, self.canvas)

    def show(self, point, size):
        self.canvas.clear()
        for side, color in (size, "blue"), (size / 2, "white"):
            x, y = point.get_x() - side / 2, point.get_y() - side / 2
            FilledOval(x, y, side, side, self.canvas).set_color(color)

    def on_mouse_move(self, point):
        self.show(point, SMALL)

    def on_mouse_press(self, point):
        self.show(point, LARGE)

    on_mouse_drag, on_mouse_release = on_mouse_press, on_mouse_move


if __name__ == "__main__":
    Lens().start_controller(400, 400)
