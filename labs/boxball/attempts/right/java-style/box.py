from objectdraw import ActiveObject, FilledRect


class Box(ActiveObject):
    SPEED = 2  # VALUE: box_step
    PAUSE = 20  # VALUE: box_delay

    def __init__(self, canvas, side, y, left, right):
        super().__init__()
        self.rect = FilledRect((left + right - side) / 2, y, side, side, canvas)
        self.left, self.right, self.side = left, right, side
        self.start()

    def run(self):
        dx = self.SPEED
        while True:
            self.rect.move(dx, 0)
            if self.getRight() >= self.right or self.getLeft() <= self.left:
                dx = -dx
            self.pause(self.PAUSE)

    def getY(self):
        return self.rect.getY()

    def getLeft(self):
        return self.rect.getX()

    def getRight(self):
        return self.rect.getX() + self.side
