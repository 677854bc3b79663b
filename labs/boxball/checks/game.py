"""The student's game, as a player sees it. It does the same on every run. Times are in ms."""

import re
from collections import namedtuple
from functools import cache, partial

from lab_values import ball_delay, ball_step, box_delay, box_step, court_size, hit, miss

from objectdraw.testing import launch

GLANCE = 10 * box_delay  # How long it takes to tell the box from the scenery.
FALL_TIME, CROSSING_TIME = court_size * ball_delay / ball_step, court_size * box_delay / box_step
# A slip in one file should not cost the marks for the others. A ball needs somewhere to fall.
STAND_INS = {
    "ball": "class Ball(Idle): pass",
    "box": f"class Box(Idle): get_y = getY = lambda self: {2 * court_size}",
}
Click = namedtuple("Click", "time x y watch")
Drop = namedtuple("Drop", "click run ball")


class Game:
    def __init__(self, script):
        self.launch = partial(launch, script, strict=False, cpu_seconds=2.5, stand_ins=STAND_INS)
        self.watch_box = cache(self._watch_box)
        with self.launch() as app:
            assert app.canvases, str(app.errors[0]) if app.errors else "No window stays open."
            self.opening, self.glance = app.watch(0), app.watch(GLANCE, anywhere=True)
        self.window = self.glance.canvas
        self.court = court = self.glance.find_area(court_size, court_size) or self.window
        self.line_y = court.top + court.height / 4  # Where the line belongs.
        self.line = self.glance.find_line(court, self.line_y)
        self.drop_height = min((self.line or court).bottom, self.line_y) - court.top
        bodies = [body for thing in self.glance.things for body in thing.bodies]
        self.found_box = min(filter(self._could_be_box, bodies), key=self._unlike_box, default=None)
        # A window that is too small is one mistake, so the other checks look beyond its edges.
        self.view = {"anywhere": not (self.window.holds(court) and self.opening.texts())}
        # A standing "If you miss, try again" is no verdict.
        self.view["ignoring"] = [text for text in self.glance.texts() if text not in (hit, miss)]

    @property
    def box(self):
        assert self.found_box, f"No box can be seen on the court's floor.{self.glance.advice()}"
        return self.found_box

    def require_class(self, name, base):
        require_working(self.glance, name)
        with self.launch() as app:
            assert issubclass(app.find(name), base), f"{name} should extend {base.__name__}."

    def play(self, clicks, action="click"):
        """Make each click, and give a Drop for each. A game that ends by mistake is restarted."""
        drops, size = [], self.found_box.bounds.width / 3 if self.found_box else 20
        while pending := clicks[len(drops) :]:
            with self.launch() as app:
                for click in pending:
                    app.advance(max(click.time - app.now, 0))
                    if app.finished and click is not pending[0]:
                        break
                    act = partial(getattr(app, action), click.x, click.y)
                    run = app.watch(click.watch, act, **self.view)
                    drops.append(Drop(click, run, run.appeared_at(click.x, click.y, size)))
        return drops

    def _watch_box(self, patience):
        """The box alone, for long enough to go to and fro, and to have four balls aimed at it."""
        require_working(self.glance, "Box")
        assert len(self.box.path.places) < 400, "The box is a blur. Pauses count in milliseconds."
        with self.launch() as app:
            return app.watch(patience * (3 * CROSSING_TIME + 4 * FALL_TIME), anywhere=True)

    def _could_be_box(self, thing):
        box, court = thing.bounds, self.court
        is_small = 10 < box.width < court.width / 2 and box.height < court.height / 2
        is_in_play = thing.path.moved or court.holds(box, slack=box.height)
        return thing.kind != "text" and is_small and is_in_play and box.top > self.line_y

    def _unlike_box(self, thing):
        """A box is a large square on the floor. It moves, and it stays in sight."""
        box, path = thing.bounds, thing.path
        error = abs(box.width - box.height) + abs(box.bottom - self.court.bottom) - box.width / 2
        return error + 50 * (not path.moved) + 50 * (path.vanished is not None)


def ball_of(drop):
    (_, x, y, _), run, ball = drop
    tip = "on_mouse_press should make one for a press in the court, above the line."
    if run.start in run.text_changes and (miss in run.words() or hit in run.words()):
        tip = "The verdict came at once. While a ball is above the box, it should move and pause."
    assert ball, f"After a press at ({x:g}, {y:g}), no ball can be seen.{run.advice(tip)}"
    return ball


def require_working(run, name):
    """Fail with the first error that belongs to one class: "Events", "Box" or "Ball"."""
    for error in run.errors:
        is_balls = re.search("^ball|mouse| ball.py", f"{error.who} {error.file}", re.IGNORECASE)
        is_boxes = re.search(r"\bBox\b|\bbox\.py", f"{error.who} {error.class_name} {error.trace}")
        if name == ("Ball" if is_balls else "Box" if is_boxes else "Events"):
            raise error
