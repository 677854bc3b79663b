from objectdraw import *

class PizzaShop(FrameWindowController):
    def begin(self):
        FilledRect(20, 20, 220, 220, self.canvas).set_color("burlywood")
        self.layers = [FilledOval(80, 80, 100, 100, self.canvas), FramedOval(80, 80, 100, 100, self.canvas)]
        self.layers[0].set_color("light yellow")
        self.van = [FilledRect(290, 110, 70, 36, self.canvas), FilledOval(296, 140, 16, 16, self.canvas), FilledOval(338, 140, 16, 16, self.canvas)]
        self.van[0].set_color("red")
        self.message = Text("", 20, 262, self.canvas)
        self.price = Label("Total: 6")
        self.add(self.price, "north")
        self.sizes = ComboBox(["Small", "Medium", "Large"], self.new_size)
        self.slider = Slider(1, 5, 1, self.new_price)
        self.tick = CheckBox("Delivery", self.new_price)
        self.entry = TextField()
        self.add(Panel(Panel(self.sizes, self.slider, self.tick), Panel(Label("Who is it for?"), self.entry, Button("Order", self.go)), columns=1))
        self.new_price()

    def new_size(self):
        grow = [100, 150, 200][self.sizes.get_selected_index()] - self.layers[0].get_width()
        for layer in self.layers:
            layer.set_size(layer.get_width() + grow, layer.get_height() + grow)
            layer.move(-grow / 2, -grow / 2)
        self.new_price()

    def new_price(self):
        money = [6, 9, 12][self.sizes.get_selected_index()] * self.slider.get_value()
        for part in self.van:
            part.hide()
        if self.tick.is_selected():
            money = money + 4
            for part in self.van:
                part.show()
        self.price.set_text(f"Total: {money}")

    def go(self):
        text = self.entry.get_text()
        self.message.set_color("green" if text else "red")
        self.message.set_text(f"Thank you, {text}" if text else "Please give your name")

PizzaShop().start_controller(400, 300)
