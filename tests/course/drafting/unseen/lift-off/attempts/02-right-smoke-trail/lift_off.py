from objectdraw import *

class Launch(ActiveObject):
    flying = False

    def __init__(self, ship, say, canvas):
        Launch.flying = True
        self.ship, self.say, self.canvas = ship, say, canvas
        self.start()

    def run(self):
        n = 3
        while n >= 1:
            self.say(str(n))
            self.pause(1000)
            n = n - 1
        self.say("Lift off!")
        smoke = []
        steps = 0
        while self.ship.getY() + self.ship.getHeight() > 0:
            self.ship.move(0, -4)
            steps += 1
            if steps % 10 == 0:
                smoke.append(FilledOval(229, self.ship.getY() + 84, 12, 12, self.canvas))
                smoke[-1].setColor("white")
            self.pause(20)
        for puff in smoke:
            puff.removeFromCanvas()
        self.ship.moveTo(220, 360)
        self.say("Click to launch")
        Launch.flying = False

class Spaceport(FrameWindowController):
    def begin(self):
        self.canvas.setBackground("sky blue")
        FramedRect(258, 330, 16, 110, self.canvas)
        FilledRect(0, 440, 300, 10, self.canvas).setColor("green")
        self.ship = FilledOval(220, 360, 30, 80, self.canvas)
        self.ship.setColor("crimson")
        self.words = Text("", 0, 0, self.canvas)
        self.words.setFont(Font("Monospaced", Font.BOLD, 20))
        self.say("Click to launch")

    def say(self, what):
        self.words.setText(what)
        self.words.moveTo(110 - self.words.getWidth() / 2, 200)

    def onMouseClick(self, point):
        if not Launch.flying:
            Launch(self.ship, self.say, self.canvas)

Spaceport().startController(300, 450)
