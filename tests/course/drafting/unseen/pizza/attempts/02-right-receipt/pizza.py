from objectdraw import *

class PizzaShop(FrameWindowController):
    def begin(self):
        c = self.canvas
        FilledOval(10, 35, 230, 230, c).setColor("gainsboro")
        self.pies = {}
        for name, d in (("Small", 100), ("Medium", 150), ("Large", 200)):
            self.pies[name] = FilledOval(125 - d / 2, 150 - d / 2, d, d, c)
            self.pies[name].setColor("tomato")
        FramedRect(250, 40, 145, 200, c)
        self.item, self.sum, self.note = Text("", 256, 60, c), Text("", 256, 120, c), Text("", 256, 200, c)
        self.sum.setBold()
        self.kind, self.n, self.extra = "Small", 1, 0
        self.field = TextField(columns=10)
        self.add(Panel(self.field, ComboBox(["Small", "Medium", "Large"], self.setKind), Slider(1, 5, 1, self.setN),
                       CheckBox("Delivery", self.setExtra), Button("Order", self.finish), columns=3))
        self.show()

    def setKind(self, kind):
        self.kind = kind
        self.show()

    def setN(self, n):
        self.n = n
        self.show()

    def setExtra(self, ticked):
        self.extra = 4 if ticked else 0
        self.show()

    def show(self):
        for pie in self.pies.values():
            pie.hide()
        self.pies[self.kind].show()
        self.item.setText(f"{self.n} x {self.kind}")
        self.sum.setText(f"Total: {self.n * {'Small': 6, 'Medium': 9, 'Large': 12}[self.kind] + self.extra}")

    def finish(self):
        name = self.field.getText()
        self.note.setText("Thank you, " + name if len(name) > 0 else "Please give your name")

PizzaShop().startController(400, 300)
