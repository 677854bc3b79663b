from objectdraw import *

class Postbox(FrameWindowController):
    def begin(self):
        FramedRect(60, 190, 130, 110, self.canvas).setLineWidth(3)
        self.card = FilledRect(370, 60, 60, 40, self.canvas)
        self.card.setColor("cornflower blue")
        self.info = Text("Post the letter", 10, 10, self.canvas)
        self.dragging = False

    def onMousePress(self, p):
        if self.card.contains(p) and not self.card.isHidden():
            self.dragging = True

    def onMouseDrag(self, p):
        if self.dragging:
            self.card.moveTo(p.getX() - 30, p.getY() - 20)

    def onMouseRelease(self, p):
        if self.dragging:
            if 60 <= self.card.getX() <= 130 and 190 <= self.card.getY() <= 260:
                self.card.hide()
                self.info.setText("On its way!")
            else:
                self.card.moveTo(370, 60)
                self.info.setText("Try again")
        self.dragging = False

Postbox().startController(500, 350)
