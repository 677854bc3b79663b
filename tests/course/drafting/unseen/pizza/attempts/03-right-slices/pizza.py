from objectdraw import *

class Pizza:
    def __init__(self, canvas):
        self.slices = [FilledArc(0, 0, 1, 1, 45 * i, 45, canvas) for i in range(8)]
        for i, s in enumerate(self.slices):
            s.set_color("goldenrod" if i % 2 else "khaki")

    def resize(self, d):
        for s in self.slices:
            s.set_size(d, d)
            s.move_to(280 - d / 2, 155 - d / 2)

class PizzaShop(FrameWindowController):
    def write(self, words, y):
        t = Text(words, 12, y, self.canvas)
        t.set_color("white")
        t.set_font(Font("Serif", Font.ITALIC, 20))
        return t

    def begin(self):
        self.canvas.set_background("dark green")
        self.write("Luigi's", 10)
        self.pizza = Pizza(self.canvas)
        self.cost, self.speech = self.write("", 140), self.write("", 268)
        self.customer = TextField("")
        self.box = CheckBox("Delivery", self.recalculate)
        self.count = Slider(1, 5, 1, self.recalculate)
        self.choice = ComboBox(["Small", "Medium", "Large"], self.recalculate)
        self.add(Panel(self.customer, self.box, self.count, self.choice, Button("Order", self.clicked), columns=1), "west")
        self.recalculate()

    def recalculate(self):
        i = self.choice.get_selected_index()
        self.pizza.resize(100 + 50 * i)
        self.cost.set_text("Total: %d" % ((6 + 3 * i) * self.count.get_value() + 4 * self.box.is_selected()))

    def clicked(self):
        if self.customer.get_text():
            self.speech.set_text("Thank you, %s" % self.customer.get_text())
        else:
            self.speech.set_text("Please give your name")

PizzaShop().start_controller(400, 300)
