"""Nibbles: steer a growing snake to its food with the arrow keys."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, WindowController
from objectdraw import (
    ActiveObject,
    DrawingCanvas,
    FilledOval,
    FilledRect,
    RandomIntGenerator,
    Text,
    WindowController,
)

# END SOLUTION

CELL_SIZE = 20  # VALUE: cell_size
COLUMNS = 20  # VALUE: columns
ROWS = 15  # VALUE: rows
STRIP_HEIGHT = 40  # VALUE: strip_height
WIDTH = COLUMNS * CELL_SIZE
FIELD_HEIGHT = ROWS * CELL_SIZE

START_COLUMN = 5  # VALUE: start_column
START_ROW = 7  # VALUE: start_row
START_LENGTH = 3  # VALUE: start_length
DELAY = 150  # milliseconds  # VALUE: delay

LENGTH_LABEL = "Length"  # VALUE: length
GAME_OVER = "Game over"  # VALUE: game_over
# BEGIN SOLUTION NO PROMPT

MARGIN = 10
FONT_SIZE = 18

# For each arrow key, the change in column and in row.
DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
# END SOLUTION


class Field:
    # BEGIN SOLUTION
    # STARTER: """Say here what a Field is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 1: draw the field, and make a list of lists for what is in its cells.
    # STARTER:     pass
    # STARTER:
    # STARTER: # Part 1: add methods that put a piece of snake in a cell, and take it out.
    # STARTER: # Part 3: add a method that puts the food in a free cell.
    """The grid of cells, which knows where the food and each piece of the snake are."""

    def __init__(self, canvas: DrawingCanvas) -> None:
        self.canvas = canvas
        FilledRect(0, 0, WIDTH, FIELD_HEIGHT, canvas).set_color("beige")
        self.pieces: list[list[FilledRect | None]] = []
        for _ in range(COLUMNS):
            self.pieces.append([None] * ROWS)
        self.food = FilledOval(0, 0, CELL_SIZE, CELL_SIZE, canvas)
        self.food.set_color("crimson")

    def is_free(self, column: int, row: int) -> bool:
        """Is this cell inside the walls, with no piece of the snake in it?"""
        return 0 <= column < COLUMNS and 0 <= row < ROWS and self.pieces[column][row] is None

    def add_piece(self, column: int, row: int) -> None:
        """Draw a piece of the snake, a little smaller than its cell."""
        left = column * CELL_SIZE + 1
        top = row * CELL_SIZE + 1
        piece = FilledRect(left, top, CELL_SIZE - 2, CELL_SIZE - 2, self.canvas)
        piece.set_color("forest green")
        self.pieces[column][row] = piece

    def remove_piece(self, column: int, row: int) -> None:
        """Take the piece of the snake out of this cell."""
        piece = self.pieces[column][row]
        if piece is not None:
            piece.remove_from_canvas()
        self.pieces[column][row] = None

    def place_food(self) -> None:
        """Move the food to a random free cell, if there is one."""
        free = []
        for column in range(COLUMNS):
            for row in range(ROWS):
                if self.is_free(column, row):
                    free.append((column, row))
        if len(free) > 0:
            self.food_cell = free[RandomIntGenerator(0, len(free) - 1).next_value()]
            column, row = self.food_cell
            self.food.move_to(column * CELL_SIZE, row * CELL_SIZE)

    def has_food(self, column: int, row: int) -> bool:
        """Is the food in this cell?"""
        return (column, row) == self.food_cell

    # END SOLUTION


class Snake(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a Snake is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 1: what must a snake be told? Add those parameters above.
    # STARTER:     # Then make the list of its cells, and put a piece in each.
    # STARTER:     pass
    # STARTER:
    # STARTER: # Part 2: add a method that steers it.
    """A list of cells, from the tail to the head, that moves until it hits something."""

    def __init__(self, field: Field, score: Text, message: Text) -> None:
        self.field = field
        self.score = score
        self.message = message
        self.cells: list[tuple[int, int]] = []
        for column in range(START_COLUMN - START_LENGTH + 1, START_COLUMN + 1):
            self.add_head(column, START_ROW)
        self.direction = DIRECTIONS["Right"]
        self.has_set_off = False

    def add_head(self, column: int, row: int) -> None:
        """Stretch into this cell."""
        self.cells.append((column, row))
        self.field.add_piece(column, row)
        self.score.set_text(f"{LENGTH_LABEL}: {len(self.cells)}")

    def cell_towards(self, direction: tuple[int, int]) -> tuple[int, int]:
        """The cell next to the head, in this direction."""
        column, row = self.cells[-1]
        across, down = direction
        return (column + across, row + down)

    def steer(self, direction: tuple[int, int]) -> None:
        """Take the next step this way, unless that is back into the cell behind the head."""
        if self.cell_towards(direction) != self.cells[-2]:
            self.direction = direction
            if not self.has_set_off:
                self.has_set_off = True
                self.start()

    def can_enter(self, column: int, row: int) -> bool:
        """Is this cell safe? The tail's is, because the tail is about to leave it."""
        return self.field.is_free(column, row) or (column, row) == self.cells[0]

    # END SOLUTION

    def run(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 2: take a step and pause, over and over.
        # STARTER: # Part 3: eat and grow.
        # STARTER: # Part 4: stop at a wall, or at the snake itself.
        # STARTER: pass
        column, row = self.cell_towards(self.direction)
        while self.can_enter(column, row):
            if self.field.has_food(column, row):
                self.add_head(column, row)
                self.field.place_food()
            else:
                tail_column, tail_row = self.cells.pop(0)
                self.field.remove_piece(tail_column, tail_row)
                self.add_head(column, row)
            self.pause(DELAY)
            column, row = self.cell_towards(self.direction)
        self.message.set_text(GAME_OVER)
        # END SOLUTION


class Nibbles(WindowController):
    """Lays out the game, and passes the arrow keys on to the snake."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: make the field, the texts and the snake.
        # STARTER: # Part 3: put out the first food.
        # STARTER: pass
        self.set_title("Nibbles")
        score = Text("", MARGIN, FIELD_HEIGHT + MARGIN, self.canvas)
        score.set_font_size(FONT_SIZE)
        message = Text("", WIDTH / 2, FIELD_HEIGHT + MARGIN, self.canvas)
        message.set_font_size(FONT_SIZE)

        field = Field(self.canvas)
        self.snake = Snake(field, score, message)
        field.place_food()
        # END SOLUTION

    def on_key_press(self, key: str) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 2: steer the snake, if key is "Left", "Right", "Up" or "Down".
        # STARTER: pass
        if key in DIRECTIONS:
            self.snake.steer(DIRECTIONS[key])
        # END SOLUTION


if __name__ == "__main__":
    Nibbles().start_controller(WIDTH, FIELD_HEIGHT + STRIP_HEIGHT)
