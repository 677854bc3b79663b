from objectdraw import *

class CarPark(FrameWindowController):
    def begin(self):
        c = self.canvas
        c.set_background("dim gray")
        self.gate_in = FilledRect(10, 10, 100, 60, c)
        self.gate_in.set_color("light green")
        self.gate_out = FilledRect(290, 10, 100, 60, c)
        self.gate_out.set_color("salmon")
        Text("IN", 48, 28, c).set_font_size(22)
        Text("OUT", 315, 28, c).set_font_size(22)
        self.cars = []
        for i, colour in enumerate(["red", "yellow", "cyan", "white"]):
            FramedRect(60 + 70 * i, 130, 70, 100, c).set_color("white")
            car = FilledRoundedRect(75 + 70 * i, 145, 40, 70, 14, 14, c)
            car.set_color(colour)
            self.cars.append(car)
        self.full = [FilledRect(160, 25, 80, 30, c), Text("FULL", 185, 33, c)]
        self.full[0].set_color("red")
        self.a, self.b = Text("", 60, 260, c), Text("", 260, 260, c)
        for t in (self.a, self.b, self.full[1]):
            t.set_color("white")
        self.parked = self.money = 0
        self.refresh()

    def refresh(self):
        for i, car in enumerate(self.cars):
            car.show() if i < self.parked else car.hide()
        for s in self.full:
            s.show() if self.parked == 4 else s.hide()
        self.a.set_text("Spaces: " + str(4 - self.parked))
        self.b.set_text("Takings: " + str(self.money))

    def on_mouse_click(self, p):
        if self.gate_in.contains(p):
            self.parked = min(4, self.parked + 1)
        if self.gate_out.contains(p) and self.parked:
            self.parked -= 1
            self.money += 3
        self.refresh()

CarPark().start_controller(400, 300)
