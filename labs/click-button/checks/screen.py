"""The student's program as a person meets it: a box, some words, and a number that goes up."""

import bisect
import re
from collections import Counter, defaultdict
from dataclasses import replace

from lab_values import closing, label

from objectdraw.testing import Bounds, CannotTell

GLANCE = 100
MOMENT = 8000  # Milliseconds that a program may take over anything, for effect.
LOOP_HINT = (
    "A `while` loop should go on as long as the click is `not` in the box. Is each new click kept "
    "in the variable that the condition tests, and does inbetween get the top left corner, then "
    "that click, then the bottom right corner?"
)


class Screen:
    def __init__(self, app, box=None):
        self.app, self.box = app, box
        if app.errors and not app.canvases:
            raise app.errors[0]
        self._words = Counter()
        self._look()
        self.canvas = self.view.canvas
        labels = [each for each in self.shapes if words_in(each.text) == words_in(label)]
        self.label = labels[-1] if labels else None  # One before it may be its shadow.

    @property
    def shapes(self):
        return [part for thing in self.view.things for part in thing.parts]

    def _look(self):
        # A failing assert that names the box opens its replay at the click before this look.
        self.box = self.box and replace(self.box, app=self.app, time=self.app.now)
        if not self._is_racing():  # Watching a loop that never waits would take minutes.
            self.app.advance(MOMENT)
        self.view = self.app.watch(0, anywhere=True)
        self.readable = self.app.watch(0).texts()
        # A text is new when it is made or changed, and also when it comes into sight.
        before, self._words = self._words, Counter(self.view.texts() + self.readable)
        self.news = list(self._words - before)

    def _is_racing(self):
        """Is a number going up faster than even a stopwatch would, with nobody clicking?"""
        before = max(numbers_in(self.app.texts()), default=0)
        self.app.advance(GLANCE)
        return before and max(numbers_in(self.app.texts()), default=0) - before > 1.5 * GLANCE

    def said(self):
        """The words for a message, with any that the student thinks are showing but are not."""
        lost = [text for text in self.view.texts() if text not in self.readable]
        seen, lost = (", ".join(map(repr, texts)) for texts in (self.readable, lost))
        note = lost and f" (covered, on its own colour, or outside the window: {lost})"
        return f"{seen or 'nothing'}{note}"

    def areas(self):
        """The middle of each of the handout's eight areas, unless the box leaves it no room."""
        box, canvas = self.box, self.canvas
        xs = (box.left // 2, box.center_x // 1, (box.right + canvas.right) // 2)
        ys = (box.top // 2, box.center_y // 1, (box.bottom + canvas.bottom) // 2)
        around = [(int(x), int(y)) for y in ys for x in xs]
        del around[4]
        areas = {number: point for number, point in enumerate(around, 1) if self.is_miss(*point)}
        assert areas, "The box fills the window, which leaves nowhere to miss it."
        return areas

    def is_miss(self, x, y):
        box = self.box
        is_near = box.left - 2 < x < box.right + 2 and box.top - 2 < y < box.bottom + 2
        return not is_near and 0 <= x < self.canvas.right and 0 <= y < self.canvas.bottom

    def click(self, x, y):
        """Give the numbers in the words that the click brings. One should be the count."""
        self.app.click(x, y)
        self._look()
        return numbers_in(self.news)

    def runs_by_itself(self):
        """Do new numbers appear when nobody clicks?"""
        self._look()
        return bool(numbers_in(self.news))

    def miss(self, times=1):
        """Click far from the box: by a corner of it, if there is room."""
        areas = self.areas()
        point = next(areas[number] for number in (8, 6, 3, 1, *areas) if number in areas)
        return [self.click(*point) for _ in range(times)][-1]

    def hit(self):
        return self.click(self.box.center_x, self.box.center_y)

    def offers_to_close(self, news=None):
        """Did the last click bring the closing message, or words to that effect?"""
        news = " ".join(words_in(" ".join(self.news) if news is None else news))
        is_reworded = re.search(r"click( again| anywhere)* to (close|exit|quit|finish|end)\b", news)
        return bool(is_reworded) or " ".join(words_in(closing)) in news

    def is_ended_by(self, x, y):
        """Does a click end the loop? If no message says so, see whether more end the program."""
        was_running = not self.app.finished
        self.click(x, y)
        if self.offers_to_close():
            return True
        judged = self.box
        self.miss(2)
        self.box = judged
        return was_running and self.app.finished


def find_box(run):
    """The shape that acts as the button. Others may be its shadow, its shine or a card."""
    with run() as app:
        screen = Screen(app)
        errors = app.errors
    canvas = screen.canvas

    def has_label(box):
        return bool(screen.label) and box.holds(screen.label.bounds, slack=5)

    def unlikeliness(box):
        return not has_label(box), not is_square(box), _area(box) * (1 if has_label(box) else -1)

    def ends_loop(box, x, y):
        with run() as app:
            return Screen(app, box).is_ended_by(x, y)

    def acts_as_button(box):
        corners = (box.left + 1, box.top + 1), (box.right - 1, box.bottom - 1)
        return all(ends_loop(box, *corner) for corner in corners)

    stacks = defaultdict(list)  # A box may be made of lines, or shaded with strips.
    for each in (shape.bounds for shape in screen.shapes if shape.kind != "text"):
        stacks["across", each.left, each.right].append(each)
        stacks["down", each.top, each.bottom].append(each)
    drawn = [each.bounds for each in reversed(screen.shapes) if each.kind not in ("text", "line")]
    drawn += [box for box in map(Bounds.around, stacks.values()) if is_square(box)]
    boxes = [box for box in dict.fromkeys(drawn) if min(box.width, box.height) >= 10]
    boxes = [box for box in boxes if box.overlaps(canvas) and not box.holds(canvas, slack=5)]
    boxes = sorted(boxes, key=unlikeliness)[:30]
    if len(boxes) > 1 and not ends_loop(boxes[0], 0, 0):  # Or any click would do.
        for box in filter(acts_as_button, sorted(boxes, key=_area, reverse=True)):
            return box
    if len(boxes) == 1 or any(has_label(box) or is_square(box) for box in boxes):
        return boxes[0]
    if errors:
        raise errors[0]
    if screen.label and (box := _unseen_box(screen.label.bounds, canvas, ends_loop)):
        return box
    assert any(map(canvas.overlaps, drawn)), "No box is in sight before the first click."
    raise CannotTell("Nothing that is drawn before the first click looks like the box.")


def _unseen_box(word, canvas, ends_loop):
    """Where clicks end the loop. A box that was never drawn should cost only its looks."""
    x, y = round(word.center_x), round(word.center_y)

    def reach(dx, dy):
        def misses(far):
            point = x + dx * far, y + dy * far
            is_in_window = 0 <= point[0] < canvas.right and 0 <= point[1] < canvas.bottom
            return not (is_in_window and ends_loop(word, *point))

        return bisect.bisect(range(max(canvas.width, canvas.height)), False, key=misses) - 1

    box = Bounds(x - reach(-1, 0), y - reach(0, -1), x + reach(1, 0), y + reach(0, 1))
    return box if 10 <= box.width < canvas.width - 1 and box.height >= 10 else None


def the(box):
    return f"the box from ({box.left}, {box.top}) to ({box.right}, {box.bottom})"


def words_in(text):
    return re.findall(r"\w+", text.lower())


def numbers_in(texts):
    return {int(number) for text in texts for number in re.findall(r"\d{1,9}", text)}


def is_square(box):
    return abs(box.width - box.height) <= 2


def _area(box):
    return box.width * box.height
