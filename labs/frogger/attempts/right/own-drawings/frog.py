from objectdraw import FilledOval, Line

# Forwards, sideways, length, breadth and colour.
PARTS = [
    (-12, -14, 14, 12, "dark green"),
    (-12, 14, 14, 12, "dark green"),
    (-4, 0, 30, 24, "lime green"),
    (11, 0, 14, 18, "lime green"),
    (16, -6, 8, 8, "white"),
    (16, 6, 8, 8, "white"),
]


class Frog:
    def __init__(self, x, y, canvas):
        self.x, self.y, self.canvas = x, y, canvas
        self.shapes = []
        self.draw((0, -1))

    def draw(self, facing):
        self.facing = facing
        for shape in self.shapes:
            shape.remove_from_canvas()
        if facing is None:
            x, y = self.x, self.y
            self.shapes = [Line(x - 16, y - d, x + 16, y + d, self.canvas) for d in (16, -16)]
            for line in self.shapes:
                line.set_color("red")
            return
        self.shapes = []
        for forwards, sideways, length, breadth, color in PARTS:
            x = self.x + forwards * facing[0] - sideways * facing[1]
            y = self.y + forwards * facing[1] + sideways * facing[0]
            width, height = (length, breadth) if facing[0] else (breadth, length)
            self.shapes.append(FilledOval(x - width / 2, y - height / 2, width, height, self.canvas))
            self.shapes[-1].set_color(color)

    def touches(self, shape):
        return self.facing is not None and any(part.overlaps(shape) for part in self.shapes)
