from objectdraw import *

class PizzaShop(FrameWindowController):
    def begin(self):
        self.canvas.set_background("azure")
        self.base = None
        self.line1 = Text("", 260, 100, self.canvas)
        self.line2 = Text("", 260, 140, self.canvas)
        self.which = ComboBox(["Small", "Medium", "Large"], self.draw)
        self.num = Slider(1, 5, 1, self.draw)
        self.home = CheckBox("Delivery", self.draw)
        self.person = TextField()
        self.add(Panel(self.which, self.num, self.home, self.person, Button("Order", self.done), columns=2), "north")
        self.draw()

    def draw(self):
        k = self.which.get_selected_index() + 2
        if self.base != None:
            self.base.remove_from_canvas()
        self.base = FilledOval(130 - 25 * k, 150 - 25 * k, 50 * k, 50 * k, self.canvas)
        self.base.set_color("tan")
        t = 3 * k * self.num.get_value()
        if self.home.is_selected() == True:
            t = t + 4
        self.line1.set_text("Total: " + str(t))

    def done(self):
        if self.person.get_text() == None:
            self.line2.set_text("Please give your name")
        else:
            self.line2.set_text("Thank you, " + self.person.get_text())

PizzaShop().start_controller(400, 300)
