from objectdraw import *

class PizzaShop(FrameWindowController):
    def begin(self):
        self.combo = ComboBox(["Small", "Medium", "Large"], self.work_out)
        self.slide = Slider(1, 5, 1, self.work_out)
        self.check = CheckBox("Delivery", self.work_out)
        self.field = TextField()
        self.add(Panel(self.combo, self.slide, self.check, self.field, Button("Order", self.order), columns=3))
        self.circle = FilledOval(150, 100, 100, 100, self.canvas)
        self.circle.set_color("yellow")
        self.total = Text("Total: 6", 330, 10, self.canvas)
        self.msg = Text("", 10, 10, self.canvas)

    def work_out(self):
        s = self.combo.get_selected_item()
        if s == "Small":
            d, p = 100, 6
        elif s == "Medium":
            d, p = 150, 9
        else:
            d, p = 200, 12
        self.circle.set_size(d, d)
        self.circle.move_to(200 - d / 2, 150 - d / 2)
        if self.check.is_selected():
            p += 4
        self.total.set_text("Total: " + str(p * self.slide.get_value()))

    def order(self):
        n = self.field.get_text()
        self.msg.set_text("Please give your name" if n == "" else "Thank you, " + n)

PizzaShop().start_controller(400, 300)
