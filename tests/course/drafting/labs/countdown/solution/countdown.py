"""A button called "Start" counts down, and one called "Reset" winds the count back."""

from objectdraw import ActiveObject, Button, Text, WindowController

SECONDS = 5  # VALUE: seconds
TICK = 1000  # VALUE: tick
LEFT = "Time left"  # VALUE: left
DONE = "Lift off"  # VALUE: done


# BEGIN SOLUTION NO PROMPT
class Clock(ActiveObject):
    def __init__(self, count, message):
        self.count = count
        self.message = message
        self.start()

    def run(self):
        for left in reversed(range(SECONDS)):
            self.pause(TICK)
            self.count.set_text(f"{LEFT}: {left}")
        self.message.set_text(DONE)


# END SOLUTION
class Countdown(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.count = Text(f"{LEFT}: {SECONDS}", 20, 20, self.canvas)
        self.message = Text("", 20, 60, self.canvas)
        self.clock = None
        self.add(Button("Start", self.go))
        self.add(Button("Reset", self.wind_back))

    def go(self):
        if self.clock is None:
            self.clock = Clock(self.count, self.message)

    def wind_back(self):
        self.clock = None
        self.count.set_text(f"{LEFT}: {SECONDS}")
        self.message.set_text("")

    # END SOLUTION


if __name__ == "__main__":
    Countdown().start_controller()
