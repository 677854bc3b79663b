from objectdraw import *
import math

MENU = {"Small": (100, 6), "Medium": (150, 9), "Large": (200, 12)}

class PizzaShop(FrameWindowController):
    def begin(self):
        self.size = ComboBox(list(MENU), self.changed)
        self.qty = Slider(1, 5, 1, self.changed)
        self.deliver = CheckBox("Delivery", self.changed)
        self.who = TextField()
        self.bill, self.answer = Label(""), Label("")
        for w in [Label("Size"), self.size, Label("How many?"), self.qty, self.deliver, Label("Name"), self.who,
                  Button("Order", self.send), self.bill, self.answer]:
            self.add(w, "east")
        self.changed()

    def disc(self, x, y, d, colour):
        FilledOval(x - d / 2, y - d / 2, d, d, self.canvas).set_color(colour)

    def changed(self):
        d, price = MENU[self.size.get_selected_item()]
        self.canvas.clear()
        for i in range(8):
            for j in range(6):
                if (i + j) % 2:
                    FilledRect(i * 50, j * 50, 50, 50, self.canvas).set_color("misty rose")
        self.disc(200, 150, d, "peru")
        self.disc(200, 150, d - 16, "gold")
        for k in range(6):
            a = k * math.pi / 3
            self.disc(200 + d / 4 * math.cos(a + 0.5), 150 + d / 4 * math.sin(a + 0.5), d / 8, "firebrick")
            AngLine(200, 150, d / 2 - 8, a, self.canvas).set_color("peru")
        self.bill.set_text("Total: " + str(price * self.qty.get_value() + (4 if self.deliver.is_selected() else 0)))

    def send(self):
        if self.who.get_text() == "":
            self.answer.set_text("Please give your name")
        else:
            self.answer.set_text("Thank you, " + self.who.get_text())

PizzaShop().start_controller(400, 300)
