from objectdraw import ActiveObject, FilledOval, Text, WindowController

STEP = 2
DELAY = 20
DISTANCE = 130
HOME = "Home at last"


class Crawl(ActiveObject):
    def __init__(self, canvas):
        self.canvas = canvas
        self.shell = FilledOval(90, 80, 50, 25, canvas)
        self.start()

    def run(self):
        for _ in range(DISTANCE // STEP):
            self.pause(DELAY)
            self.shell.move(STEP, 0)
        Text(HOME, 10, 10, self.canvas)


class Snail(WindowController):
    def begin(self):
        Crawl(self.canvas)


if __name__ == "__main__":
    Snail().start_controller(400, 400)
