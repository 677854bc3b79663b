from objectdraw import *

class CarPark(FrameWindowController):
    def begin(self):
        self.cars = 0
        self.cash = 0
        self.draw()

    def draw(self):
        c = self.canvas
        c.clear()
        Text("High Street Parking", 90, 8, c).set_font_size(22)
        for word, x in (("IN", 95), ("OUT", 205)):
            FilledRoundedRect(x, 50, 100, 60, 16, 16, c).set_color("royal blue")
            Text(word, x + 10, 56, c).set_color("white")
        FilledRect(100, 140, 50 * self.cars, 20, c).set_color("orange")
        FramedRect(100, 140, 200, 20, c)
        Text(f"Cars: {self.cars}", 40, 200, c)
        Text(f"Spaces: {4 - self.cars}", 160, 200, c)
        Text(f"Takings: {self.cash}", 280, 200, c)
        sign = Text("FULL" if self.cars == 4 else "OPEN", 160, 245, c)
        sign.set_font_size(30)
        sign.set_color("red" if self.cars == 4 else "green")

    def on_mouse_click(self, point):
        x, y = point.get_x(), point.get_y()
        if 50 <= y <= 110:
            if 95 <= x <= 195 and self.cars < 4:
                self.cars += 1
            elif 205 <= x <= 305 and self.cars > 0:
                self.cars -= 1
                self.cash += 3
        self.draw()

CarPark().start_controller(400, 300)
