from objectdraw import FilledOval, RandomIntGenerator, Text, WindowController

GOAL = 3  # VALUE: goal
SCORE = "Score"  # VALUE: score
CHEER = "Well done"  # VALUE: cheer
SIZE = 40  # SOLUTION


class Target(WindowController):
    # BEGIN SOLUTION
    def begin(self):
        self.hits = 0
        self.caption = Text(f"{SCORE}: 0", 10, 10, self.canvas)
        self.target = FilledOval(180, 180, SIZE, SIZE, self.canvas)
        self.places = RandomIntGenerator(60, 300)

    def on_mouse_click(self, point):
        if self.hits < GOAL and self.target.contains(point):
            self.hits += 1
            self.caption.set_text(f"{SCORE}: {self.hits}")
            self.target.move_to(self.places.next_value(), self.places.next_value())
            if self.hits == GOAL:
                Text(CHEER, 150, 10, self.canvas)

    # END SOLUTION


if __name__ == "__main__":
    Target().start_controller()
