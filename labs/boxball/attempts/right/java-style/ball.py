from objectdraw import ActiveObject, FilledOval

HIT = "You got it!"  # VALUE: hit
MISS = "Try again!"  # VALUE: miss
SHOW_FOR = 1000  # VALUE: celebration


class Ball(ActiveObject):
    SPEED = 2  # VALUE: ball_step
    PAUSE = 10  # VALUE: ball_delay

    def __init__(self, canvas, point, size, box, text):
        super().__init__()
        self.oval = FilledOval(point.getX() - size / 2, point.getY() - size / 2, size, size, canvas)
        self.size, self.box, self.text = size, box, text
        self.start()

    def run(self):
        while self.oval.getY() <= self.box.getY():
            self.oval.move(0, self.SPEED)
            self.pause(self.PAUSE)
        self.oval.hide()
        x = self.oval.getX()
        if x > self.box.getLeft() and x + self.size < self.box.getRight():
            self.text.setText(HIT)
            self.pause(SHOW_FOR)
        self.text.setText(MISS)
