from objectdraw import FilledOval, Text, WindowController


class Lamp(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.lamp = FilledOval(150, 150, 100, 100, self.canvas)
        self.lamp.set_color("gray")
        self.count = 0
        self.note = Text("Switched 0 times", 10, 370, self.canvas)

    def on_mouse_click(self, point):
        if self.lamp.contains(point):
            self.count += 1
            self.lamp.set_color("yellow" if self.count % 2 else "gray")
            self.note.set_text(f"Switched {self.count} times")

    # END SOLUTION


if __name__ == "__main__":
    Lamp().start_controller()
