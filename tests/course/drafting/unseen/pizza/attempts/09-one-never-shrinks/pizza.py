from objectdraw import *

size_of = {"Small": 100, "Medium": 150, "Large": 200}
price_of = {"Small": 6, "Medium": 9, "Large": 12}

class PizzaShop(FrameWindowController):
    def begin(self):
        self.menu = ComboBox(["Small", "Medium", "Large"], self.bake)
        self.pizzas = Slider(1, 5, 1, self.add_up)
        self.delivery = CheckBox("Delivery", self.add_up)
        self.name = TextField()
        self.total, self.reply = Label(""), Label("")
        self.add(Panel(self.menu, self.pizzas, self.delivery, self.total), "north")
        self.add(Panel(self.name, Button("Order", self.answer), self.reply), "south")
        self.bake()

    def bake(self):
        w = size_of[self.menu.get_selected_item()]
        FilledOval(200 - w / 2, 150 - w / 2, w, w, self.canvas).set_color("dark orange")
        self.add_up()

    def add_up(self):
        result = price_of[self.menu.get_selected_item()] * self.pizzas.get_value()
        if self.delivery.is_selected():
            result += 4
        self.total.set_text(f"Total: {result}")

    def answer(self):
        if self.name.get_text():
            self.reply.set_text("Thank you, " + self.name.get_text())
        else:
            self.reply.set_text("Please give your name")

PizzaShop().start_controller(400, 300)
