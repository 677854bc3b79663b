"""A program for virtual_probes.py. It is launched as a script, so that its steps are counted."""

from objectdraw import ActiveObject, FilledOval, FrameWindowController


class Mover(ActiveObject):
    def __init__(self, canvas):
        self.oval = FilledOval(0, 0, 10, 10, canvas)
        self.start()

    def run(self):
        while True:
            self.oval.move(1, 0)
            self.pause(10)


class TwoMovers(FrameWindowController):
    def begin(self):
        Mover(self.canvas)
        Mover(self.canvas)


TwoMovers().start_controller()
