# BEGIN SOLUTION
# STARTER: """Click the button.
# STARTER:
# STARTER: Author:
# STARTER: Purpose: (What is this program for?)
# STARTER: Preconditions: (What does the user do?)
# STARTER: Postconditions: (What does the user see?)
# STARTER: """
"""Click the button.

Author: the objectdraw project
Purpose: count the clicks that it takes to hit a button.
Preconditions: the user clicks anywhere, then in the {{label}} box, then once more.
Postconditions: the window shows the count after each click, and closes at the last.
"""
# END SOLUTION

from objectdraw import Color, FilledRect, FrameCanvas, Location, Text

# BEGIN SOLUTION NO PROMPT
WINDOW_SIZE = 500  # VALUE: window_size
MIDDLE = WINDOW_SIZE / 2
MESSAGE_Y = 85
COUNTER_Y = WINDOW_SIZE - MESSAGE_Y

BOX_SIDE = 160
BOX_X = MIDDLE - BOX_SIDE / 2
BOX_Y = MIDDLE - BOX_SIDE / 2

LABEL = "Yes"  # VALUE: label
PROMPT = "Click anywhere, ending in the box"  # VALUE: prompt
CLOSING = "Click to close"  # VALUE: closing

LABEL_FONT_SIZE = 40
MESSAGE_FONT_SIZE = 22

PAPER = Color(246, 244, 238)
INK = Color(45, 55, 72)
GREEN = Color(38, 140, 100)
# END SOLUTION


def inbetween(pt1: Location, pt2: Location, pt3: Location) -> bool:
    """Say whether a point is in a rectangle.

    Preconditions: pt1 is the rectangle's top left corner, and pt3 its bottom right.
    Postconditions: returns True if pt2 is inside it or exactly on an edge, and else False.
    """
    fits_across = pt1.get_x() <= pt2.get_x() <= pt3.get_x()
    fits_down = pt1.get_y() <= pt2.get_y() <= pt3.get_y()
    return fits_across and fits_down


# BEGIN SOLUTION NO PROMPT
def make_text(size: int, color: Color, canvas: FrameCanvas) -> Text:
    """Make an empty Text with this font size and colour. say() gives it its words."""
    text = Text("", 0, 0, canvas)
    text.set_font_size(size)
    text.set_color(color)
    return text


def say(text: Text, words: str, x: float, y: float) -> None:
    """Change a text's words, and centre them on x, y."""
    text.set_text(words)
    text.move_to(x - text.get_width() / 2, y - text.get_height() / 2)


# END SOLUTION
def main() -> None:
    """Count clicks until one lands in the {{label}} box."""
    # Open a window that is {{window_size}} by {{window_size}} or bigger.
    # BEGIN SOLUTION NO PROMPT
    canvas = FrameCanvas(WINDOW_SIZE, WINDOW_SIZE, "Click the button")
    canvas.set_background(PAPER)
    # END SOLUTION

    # Choose x and y for the box's top left corner, and a length for its sides.
    # From those, make two Locations: the top left corner and the bottom right.
    # BEGIN SOLUTION NO PROMPT
    top_left = Location(BOX_X, BOX_Y)
    bottom_right = Location(BOX_X + BOX_SIDE, BOX_Y + BOX_SIDE)
    # END SOLUTION

    # Draw the box between the corners, in a colour that you like.
    # BEGIN SOLUTION NO PROMPT
    box = FilledRect(top_left, bottom_right, canvas)
    box.set_color(GREEN)
    # END SOLUTION
    # Write {{label}} in the middle of it.
    #     QUESTION: how will you work out where the text goes?
    # BEGIN SOLUTION NO PROMPT
    #     ANSWER: the box's centre is half a side across and down from its corner.
    #     The text starts half its own width to the left of that, and half its height above.
    label = make_text(LABEL_FONT_SIZE, Color.WHITE, canvas)
    label.set_bold()
    say(label, LABEL, BOX_X + BOX_SIDE / 2, BOX_Y + BOX_SIDE / 2)
    # END SOLUTION

    # Show the message "{{prompt}}".
    # BEGIN SOLUTION NO PROMPT
    message = make_text(MESSAGE_FONT_SIZE, INK, canvas)
    say(message, PROMPT, MIDDLE, MESSAGE_Y)
    # END SOLUTION
    # Wait for a click, and keep its Location.
    #     QUESTION: which method does that?
    # BEGIN SOLUTION NO PROMPT
    #     ANSWER: the canvas's get_mouse.
    click = canvas.get_mouse()
    # END SOLUTION
    # Start a count of the clicks, and show it.
    # BEGIN SOLUTION NO PROMPT
    count = 1
    counter = make_text(MESSAGE_FONT_SIZE, INK, canvas)
    say(counter, f"Clicks: {count}", MIDDLE, COUNTER_Y)
    # END SOLUTION

    # While the click is not in the box (call inbetween in the loop's condition):
    #     wait for another click
    #     add one to the count, and show it
    # BEGIN SOLUTION NO PROMPT
    while not inbetween(top_left, click, bottom_right):
        click = canvas.get_mouse()
        count += 1
        say(counter, f"Clicks: {count}", MIDDLE, COUNTER_Y)
    # END SOLUTION

    # Show "{{closing}}", wait for one more click, and close the window.
    # BEGIN SOLUTION NO PROMPT
    say(message, CLOSING, MIDDLE, MESSAGE_Y)
    canvas.get_mouse()
    canvas.close()
    # END SOLUTION


if __name__ == "__main__":
    main()
