from objectdraw import *

class Launch(ActiveObject):
    def __init__(self, ship, msg):
        self.ship = ship
        self.msg = msg
        self.start()

    def run(self):
        for i in range(3):
            self.msg.setText(3 - i)
            self.pause(1000)
        self.msg.setText("Lift off!")
        while self.ship.getY() + 80 > 0:
            self.ship.move(0, -4)
            self.pause(20)
        self.ship.moveTo(200, 360)
        self.msg.setText("Click to launch")

class Spaceport(FrameWindowController):
    def begin(self):
        self.ship = FilledOval(200, 360, 30, 80, self.canvas)
        self.ship.setColor(Color.BLUE)
        self.msg = Text("Click to launch", 20, 100, self.canvas)
        self.msg.setFontSize(22)

    def onMouseClick(self, point):
        Launch(self.ship, self.msg)

Spaceport().startController(300, 450)
