"""Laundry: drag each swatch into the basket where it belongs."""

# BEGIN SOLUTION
# STARTER: from objectdraw import Location, WindowController
from objectdraw import (
    Color,
    FilledRect,
    FramedRect,
    Location,
    RandomIntGenerator,
    Text,
    WindowController,
)

# END SOLUTION

# For the sum of a swatch's red, green and blue.
DARK_BELOW = 230  # VALUE: dark_below
WHITE_ABOVE = 600  # VALUE: white_above

WHITES = "whites"  # VALUE: whites
DARKS = "darks"  # VALUE: darks
COLORS = "colors"  # VALUE: colors
CORRECT = "correct"  # VALUE: correct
INCORRECT = "incorrect"  # VALUE: incorrect

# BEGIN SOLUTION
# STARTER: # Named constants for your layout go here.
SWATCH_SIZE = 60  # VALUE: smallest_swatch + 30
SWATCH_HOME = Location(170, 50)
BASKET_SIZE = 110
BASKET_TOP = 190
WHITES_LEFT = 20
DARKS_LEFT = 145
COLORS_LEFT = 270
COUNTS_TOP = 340
FONT_SIZE = 18
# END SOLUTION


class Laundry(WindowController):
    """Shows one swatch at a time, and counts how well the player sorts them."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: draw the baskets, the counts and the swatch.
        # STARTER: # Part 2: give the swatch a random colour.
        # STARTER: pass
        self.set_title("Laundry")
        self.whites = self.draw_basket(WHITES, WHITES_LEFT)
        self.darks = self.draw_basket(DARKS, DARKS_LEFT)
        self.colors = self.draw_basket(COLORS, COLORS_LEFT)

        self.correct = 0
        self.incorrect = 0
        self.correct_text = Text("", WHITES_LEFT, COUNTS_TOP, self.canvas)
        self.correct_text.set_font_size(FONT_SIZE)
        self.incorrect_text = Text("", COLORS_LEFT, COUNTS_TOP, self.canvas)
        self.incorrect_text.set_font_size(FONT_SIZE)
        self.show_counts()

        # Without its outline, a very pale swatch would be hard to see.
        self.swatch = FilledRect(SWATCH_HOME, SWATCH_SIZE, SWATCH_SIZE, self.canvas)
        self.outline = FramedRect(SWATCH_HOME, SWATCH_SIZE, SWATCH_SIZE, self.canvas)
        self.amounts = RandomIntGenerator(0, 255)
        self.choose_color()

        self.is_held = False
        self.last_point = SWATCH_HOME

    def draw_basket(self, word: str, left: float) -> FramedRect:
        """Draw a basket with this word in the middle of it."""
        label = Text(word, left + BASKET_SIZE / 2, BASKET_TOP + BASKET_SIZE / 2, self.canvas)
        label.set_font_size(FONT_SIZE)
        label.move(-label.get_width() / 2, -label.get_height() / 2)
        return FramedRect(left, BASKET_TOP, BASKET_SIZE, BASKET_SIZE, self.canvas)

    def show_counts(self) -> None:
        """Bring both counts up to date."""
        self.correct_text.set_text(f"{CORRECT} = {self.correct}")
        self.incorrect_text.set_text(f"{INCORRECT} = {self.incorrect}")

    def choose_color(self) -> None:
        """Give the swatch a random colour, and remember which basket it belongs in."""
        red = self.amounts.next_value()
        green = self.amounts.next_value()
        blue = self.amounts.next_value()
        self.swatch.set_color(Color(red, green, blue))

        total = red + green + blue
        if total < DARK_BELOW:
            self.right_basket = self.darks
        elif total > WHITE_ABOVE:
            self.right_basket = self.whites
        else:
            self.right_basket = self.colors
        # END SOLUTION

    def on_mouse_press(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: remember whether the press was on the swatch, and where it was.
        # STARTER: pass
        self.is_held = self.swatch.contains(point)
        self.last_point = point
        # END SOLUTION

    def on_mouse_drag(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: if the swatch was picked up, move it as far as the pointer has moved.
        # STARTER: pass
        if self.is_held:
            dx = point.get_x() - self.last_point.get_x()
            dy = point.get_y() - self.last_point.get_y()
            self.swatch.move(dx, dy)
            self.outline.move(dx, dy)
            self.last_point = point
        # END SOLUTION

    def on_mouse_release(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 4: if the swatch was picked up, is the pointer in the right basket?
        # STARTER: pass
        if self.is_held:
            if self.right_basket.contains(point):
                self.correct += 1
                self.choose_color()
            else:
                self.incorrect += 1
            self.show_counts()
            self.swatch.move_to(SWATCH_HOME)
            self.outline.move_to(SWATCH_HOME)
            self.is_held = False
        # END SOLUTION


if __name__ == "__main__":
    Laundry().start_controller()
