from objectdraw import ActiveObject, FilledOval, Text, WindowController

STEP = 2  # VALUE: step
DELAY = 20  # VALUE: delay
DISTANCE = 130  # VALUE: distance
HOME = "Home at last"  # VALUE: home


# BEGIN SOLUTION
class Crawl(ActiveObject):
    def __init__(self, canvas):
        self.canvas = canvas
        self.shell = FilledOval(20, 200, 30, 30, canvas)
        self.start()

    def run(self):
        for _ in range(DISTANCE // STEP):
            self.shell.move(STEP, 0)
            self.pause(DELAY)
        Text(HOME, 10, 10, self.canvas)


# END SOLUTION


class Snail(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        Crawl(self.canvas)

    # END SOLUTION


if __name__ == "__main__":
    Snail().start_controller(400, 400)
