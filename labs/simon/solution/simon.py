"""Simon: repeat a tune that grows by a note each time."""

# BEGIN SOLUTION
# STARTER: from objectdraw import ActiveObject, Location, WindowController
from objectdraw import (
    ActiveObject,
    Color,
    DrawingCanvas,
    FilledRect,
    Location,
    RandomIntGenerator,
    Text,
    WindowController,
    get_audio,
    pause,
)

# END SOLUTION

# In milliseconds.
WAIT_TIME = 1000  # VALUE: wait_time
NOTE_TIME = 400  # VALUE: note_time
GAP_TIME = 200  # VALUE: gap_time
CLICK_TIME = 200  # VALUE: click_time

NOTE_FILES = ("note1.wav", "note2.wav", "note3.wav", "note4.wav")  # VALUE: notes
BUZZ_FILE = "buzz.wav"  # VALUE: buzz

LISTEN = "Listen"  # VALUE: listen
YOUR_TURN = "Your turn"  # VALUE: your_turn
WRONG = "Wrong"  # VALUE: wrong
COUNT_LABEL = "Notes"  # VALUE: count

# BEGIN SOLUTION
# STARTER: # Named constants for your layout and colours go here.
PAD_SIZE = 150  # VALUE: smallest_pad + 70
MARGIN = 20
SPACING = PAD_SIZE + MARGIN
WORDS_TOP = MARGIN + 2 * SPACING
FONT_SIZE = 24
PAD_COLORS = [Color(60, 230, 90), Color(255, 70, 70), Color(255, 225, 50), Color(70, 160, 255)]
# END SOLUTION


class Pad:
    # BEGIN SOLUTION
    # STARTER: """Say here what a Pad is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 1: what must a pad be told? Add those parameters above, and draw it.
    # STARTER:     pass
    # STARTER:
    # STARTER: # Part 2: add a method that flashes the pad for some milliseconds.
    # STARTER: # Part 3: add a method that tells whether a point is on the pad.
    """A square that can light up and sound its own note."""

    def __init__(self, corner: Location, color: Color, file: str, canvas: DrawingCanvas) -> None:
        self.lit_color = color
        self.dark_color = color.darker().darker()
        self.square = FilledRect(corner, PAD_SIZE, PAD_SIZE, canvas)
        self.square.set_color(self.dark_color)
        self.note = get_audio(file)

    def contains(self, point: Location) -> bool:
        """Is the point on this pad?"""
        return self.square.contains(point)

    def flash(self, milliseconds: int) -> None:
        """Sound the note, and stay lit for this long."""
        self.note.play()
        self.square.set_color(self.lit_color)
        pause(milliseconds)
        self.square.set_color(self.dark_color)

    # END SOLUTION


class TunePlayer(ActiveObject):
    # BEGIN SOLUTION
    # STARTER: """Say here what a TunePlayer is."""
    # STARTER:
    # STARTER: def __init__(self):
    # STARTER:     # Part 2: what must it be told? Add those parameters above, and set it going.
    # STARTER:     pass
    """Plays a tune once, and then tells the player to repeat it."""

    def __init__(self, tune: list[Pad], message: Text) -> None:
        self.tune = tune
        self.message = message
        self.start()

    # END SOLUTION

    def run(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 2: wait, and then flash each pad of the tune in turn.
        # STARTER: pass
        self.pause(WAIT_TIME)
        self.message.set_text(LISTEN)
        self.tune[0].flash(NOTE_TIME)
        for pad in self.tune[1:]:
            self.pause(GAP_TIME)
            pad.flash(NOTE_TIME)
        self.message.set_text(YOUR_TURN)
        # END SOLUTION


class Simon(WindowController):
    """Keeps the tune, and compares the player's clicks with it."""

    def begin(self) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 1: make the four pads, and the texts.
        # STARTER: # Part 2: make a tune of one note, and have it played.
        # STARTER: pass
        self.set_title("Simon")
        self.resize(MARGIN + 2 * SPACING, WORDS_TOP + FONT_SIZE + MARGIN)
        self.pads: list[Pad] = []
        for index in range(len(NOTE_FILES)):
            corner = Location(MARGIN + index % 2 * SPACING, MARGIN + index // 2 * SPACING)
            self.pads.append(Pad(corner, PAD_COLORS[index], NOTE_FILES[index], self.canvas))

        self.message = Text(LISTEN, MARGIN, WORDS_TOP, self.canvas)
        self.message.set_font_size(FONT_SIZE)
        self.count = Text("", MARGIN + SPACING, WORDS_TOP, self.canvas)
        self.count.set_font_size(FONT_SIZE)

        self.buzz = get_audio(BUZZ_FILE)
        self.indexes = RandomIntGenerator(0, len(self.pads) - 1)
        self.tune: list[Pad] = []
        self.start_round()

    def start_round(self) -> None:
        """Add a random note to the tune, and have all of it played."""
        self.tune.append(self.pads[self.indexes.next_value()])
        self.count.set_text(f"{COUNT_LABEL}: {len(self.tune)}")
        self.notes_repeated = 0
        self.tune_player = TunePlayer(self.tune, self.message)

    def judge(self, pad: Pad) -> None:
        """Compare the pad that was clicked with the next note of the tune."""
        if pad is self.tune[self.notes_repeated]:
            pad.flash(CLICK_TIME)
            self.notes_repeated += 1
            if self.notes_repeated == len(self.tune):
                self.message.set_text(LISTEN)
                self.start_round()
        else:
            self.buzz.play()
            self.message.set_text(WRONG)
            self.tune = []
            self.start_round()
        # END SOLUTION

    def on_mouse_press(self, point: Location) -> None:
        # BEGIN SOLUTION
        # STARTER: # Part 3: in the player's turn, is this the next pad of the tune?
        # STARTER: # Part 4: if it is another pad, start a new tune.
        # STARTER: pass
        if not self.tune_player.is_alive():
            for pad in self.pads:
                if pad.contains(point):
                    self.judge(pad)
        # END SOLUTION


if __name__ == "__main__":
    Simon().start_controller()
