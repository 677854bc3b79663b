"""An order form for pizzas."""

from objectdraw import *

WIDTH = 400  # VALUE: width
HEIGHT = 300  # VALUE: height
SIZES = ("Small", "Medium", "Large")  # VALUE: sizes
DIAMETERS = (100, 150, 200)  # VALUE: diameters
PRICES = (6, 9, 12)  # VALUE: prices
MOST = 5  # VALUE: most
DELIVERY_FEE = 4  # VALUE: delivery_fee
DELIVERY_WORD = "Delivery"  # VALUE: delivery_word
ORDER_WORD = "Order"  # VALUE: order_word
TOTAL_LABEL = "Total:"  # VALUE: total_label
THANKS = "Thank you,"  # VALUE: thanks
NO_NAME = "Please give your name"  # VALUE: no_name


class PizzaShop(FrameWindowController):
    def begin(self):
        # BEGIN SOLUTION
        # STARTER: # Make the widgets and draw the pizza. Then write the widgets' actions.
        # STARTER: pass
        self.menu = ComboBox(list(SIZES), self.update)
        self.number = Slider(1, MOST, 1, self.update)
        self.delivery = CheckBox(DELIVERY_WORD, self.update)
        self.name = TextField()
        for widget in (self.menu, self.number, self.delivery):
            self.add(widget, "north")
        self.add(self.name, "south")
        self.add(Button(ORDER_WORD, self.order), "south")
        self.pizza = FilledOval(0, 0, 0, 0, self.canvas)
        self.pizza.set_color("orange")
        self.total = Text("", 10, 10, self.canvas)
        self.reply = Text("", 10, HEIGHT - 25, self.canvas)
        self.update()

    def update(self):
        size = self.menu.get_selected_index()
        across = DIAMETERS[size]
        self.pizza.set_size(across, across)
        self.pizza.move_to((WIDTH - across) / 2, (HEIGHT - across) / 2)
        total = PRICES[size] * self.number.get_value()
        if self.delivery.is_selected():
            total += DELIVERY_FEE
        self.total.set_text(f"{TOTAL_LABEL} {total}")

    def order(self):
        name = self.name.get_text()
        self.reply.set_text(f"{THANKS} {name}" if name else NO_NAME)
        # END SOLUTION


if __name__ == "__main__":
    PizzaShop().start_controller(WIDTH, HEIGHT)
