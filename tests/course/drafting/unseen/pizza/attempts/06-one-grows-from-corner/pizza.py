from objectdraw import *

WIDTHS = [100, 150, 200]
COSTS = [6, 9, 12]

class PizzaShop(FrameWindowController):
    def begin(self):
        self.pie = FilledOval(100, 50, 100, 100, self.canvas)
        self.pie.setColor(Color.RED)
        self.m = ComboBox(["Small", "Medium", "Large"], self.redo)
        self.s = Slider(1, 5, 1, self.redo)
        self.d = CheckBox("Delivery", self.redo)
        self.f = TextField()
        self.t = Label("Total: 6")
        self.r = Label("")
        for w in (self.m, self.s, self.d, self.f, Button("Order", self.buy), self.t, self.r):
            self.add(w, "west")

    def redo(self):
        i = self.m.getSelectedIndex()
        self.pie.setSize(WIDTHS[i], WIDTHS[i])
        fee = 4 if self.d.isSelected() else 0
        self.t.setText(f"Total: {COSTS[i] * self.s.getValue() + fee}")

    def buy(self):
        if self.f.getText() != "":
            self.r.setText(f"Thank you, {self.f.getText()}")
        else:
            self.r.setText("Please give your name")

PizzaShop().startController(400, 300)
