from objectdraw import *

class Postbox(FrameWindowController):
    def begin(self):
        self.box = FilledRoundedRect(185, 220, 130, 110, 10, 10, self.canvas)
        self.box.setColor("steel blue")
        Text("MAIL", 235, 310, self.canvas).setColor("white")
        self.shadow = FilledRect(0, 0, 60, 40, self.canvas)
        self.shadow.setColor("gray")
        self.shadow.hide()
        self.mail = FilledRect(220, 30, 60, 40, self.canvas)
        self.mail.setColor("gold")
        self.words = Text("Post the letter", 370, 160, self.canvas)
        self.state = "waiting"

    def fits(self):
        return abs(self.mail.getX() + 30 - 250) <= 35 and abs(self.mail.getY() + 20 - 275) <= 35

    def onMousePress(self, point):
        if self.state == "waiting" and self.mail.contains(point):
            self.state = "carrying"
            self.ox = point.getX() - self.mail.getX()
            self.oy = point.getY() - self.mail.getY()

    def onMouseDrag(self, point):
        if self.state == "carrying":
            self.mail.moveTo(point.getX() - self.ox, point.getY() - self.oy)
            self.shadow.moveTo(self.mail.getX() + 4, self.mail.getY() + 4)
            self.shadow.show()
            self.box.setColor("medium sea green" if self.fits() else "steel blue")

    def onMouseRelease(self, point):
        if self.state == "carrying":
            self.shadow.hide()
            if self.fits():
                self.state = "done"
                self.mail.hide()
                self.words.setText("On its way!")
            else:
                self.state = "waiting"
                self.mail.moveTo(220, 30)
                self.words.setText("Try again")

Postbox().startController(500, 350)
