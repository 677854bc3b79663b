from objectdraw import *

class PizzaShop(FrameWindowController):
    def begin(self):
        self.crust = FilledOval(0, 0, 1, 1, self.canvas)
        self.crust.set_color("chocolate")
        self.cheese = FilledOval(0, 0, 1, 1, self.canvas)
        self.cheese.set_color("moccasin")
        self.amount = Text("", 175, 275, self.canvas)
        self.thanks = Text("", 140, 8, self.canvas)
        self.size_menu = ComboBox(["Small", "Medium", "Large"], self.refresh)
        self.how_many = Slider(1, 5, 1)
        self.bring = CheckBox("Delivery", self.refresh)
        self.name_box = TextField()
        self.add(Panel(self.size_menu, self.how_many, self.bring), "south")
        self.add(Panel(self.name_box, Button("Order", self.place)), "north")
        self.refresh()

    def refresh(self):
        radius, each = [(50, 6), (75, 9), (100, 12)][self.size_menu.get_selected_index()]
        for oval, r in ((self.crust, radius), (self.cheese, radius - 8)):
            oval.set_size(2 * r, 2 * r)
            oval.move_to(200 - r, 145 - r)
        due = each * self.how_many.get_value()
        self.amount.set_text(f"Total: {due + 4 if self.bring.is_selected() else due}")

    def place(self):
        name = self.name_box.get_text()
        self.thanks.set_text("Please give your name" if not name else "Thank you, " + name)

PizzaShop().start_controller(400, 300)
