from frog import Frog
from lane import Lane

from objectdraw import ActiveObject, FilledOval, FilledRect, FrameWindowController, Text

WIDTH = 540  # VALUE: width
TOP = 60  # VALUE: road_top
LANE = 60  # VALUE: lane_height
STEPS = (-6, 4, -7, 5)  # VALUE: steps
OUCH = "Ouch!"  # VALUE: ouch
BOTTOM = TOP + 4 * LANE


class Cloud(ActiveObject):
    def __init__(self, x, canvas):
        self.puff = FilledOval(x, 8, 60, 30, canvas)
        self.puff.set_color("white")
        self.start()

    def run(self):
        while True:
            self.puff.move(2 if self.puff.get_x() < WIDTH else -WIDTH - 60, 0)
            self.pause(80)


class Ripple(ActiveObject):
    def __init__(self, point, canvas):
        self.disc = FilledOval(point.get_x() - 14, point.get_y() - 14, 28, 28, canvas)
        self.disc.set_color("yellow")
        self.start()

    def run(self):
        self.pause(400)
        self.disc.remove_from_canvas()


class Frogger(FrameWindowController):
    def begin(self):
        self.resize(WIDTH, BOTTOM + 2 * LANE)
        FilledRect(0, 0, WIDTH, BOTTOM + 2 * LANE, self.canvas).set_color("khaki")
        for number in range(4):
            FilledRect(0, TOP + number * LANE + 1, WIDTH, LANE - 2, self.canvas).set_color("gray")
        for x in (WIDTH / 2 - LANE, WIDTH / 2, WIDTH / 2 + LANE):
            FilledOval(x - 24, BOTTOM + LANE / 2 - 20, 48, 44, self.canvas).set_color("teal")
        Cloud(40, self.canvas)
        Cloud(300, self.canvas)
        self.sign = Text(OUCH.upper(), WIDTH / 2 - 40, BOTTOM + LANE + 10, self.canvas)
        self.sign.set_font_size(30)
        self.sign.hide()
        self.frog = Frog(WIDTH / 2, BOTTOM + LANE / 2, self.canvas)
        for number, step in enumerate(STEPS):
            Lane(self, TOP + (number + 0.5) * LANE, step)

    def hit(self):
        self.frog.draw(None)
        self.sign.show()

    def on_mouse_click(self, point):
        Ripple(point, self.canvas)
        frog = self.frog
        if frog.facing is None:
            if point.get_y() > BOTTOM:
                frog.x, frog.y = WIDTH / 2, BOTTOM + LANE / 2
                frog.draw((0, -1))
                self.sign.hide()
            return
        dx, dy = point.get_x() - frog.x, point.get_y() - frog.y
        way = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)
        x, y = frog.x + way[0] * LANE, frog.y + way[1] * LANE
        if 20 <= x <= WIDTH - 20 and 20 <= y <= BOTTOM + 2 * LANE - 20:
            frog.x, frog.y = x, y
        frog.draw(way)


Frogger().start_controller()
