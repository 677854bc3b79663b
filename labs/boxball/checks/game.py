"""The student's game, as a player sees it. It does the same on every run."""

import re
from functools import cached_property
from typing import NamedTuple

from scenery import find_box, find_court, find_line
from values import BOX_IN_BALLS, HIT, LINE_SHARE, MISS

from objectdraw.testing import CannotTell, Recording, Thing, launch

GLANCE = 200  # How long it takes to tell the box from the scenery.
PATH_TIME = 20_000
# A slip in one file should not cost the marks for the others. A ball needs somewhere to fall.
STAND_INS = {
    "ball": "class Ball(Idle): pass",
    "box": "class Box(Idle):\n    get_y = getY = lambda self: 1000",
}


class Click(NamedTuple):
    time: float
    x: float
    y: float


class Drop(NamedTuple):
    """What came of a click."""

    click: Click
    run: Recording
    ball: Thing | None
    errors: list
    hints: list
    has_ended: bool


class Game:
    def __init__(self, submission):
        self.script = submission / "events.py"
        with self.launch() as app:
            if not app.canvases:
                require_working(app.errors, "Events", "Box", "Ball")
            assert app.canvases, "The game should open a window, and it should stay open."
            self.opening = app.watch(0)
            self.glance = app.watch(GLANCE, anywhere=True)
            self.errors, self.hints = app.errors, app.hints
        parts = [part for thing in self.glance.scenery for part in thing.parts]
        still = [part.bounds for part in parts if part.kind != "text"]
        self.window = self.glance.canvas
        self.drawn_court = find_court(still, self.window)
        self.court = self.drawn_court or self.window
        self.line = find_line(still, self.court)
        self.proper_line = self.court.top + self.court.height * LINE_SHARE
        self.drop_height = min((self.line or self.court).bottom, self.proper_line) - self.court.top
        self.found_box = find_box(self.glance, self.court)
        # A window that is too small is one mistake, so the other checks look beyond its edges.
        self.anywhere = not (self.window.holds(self.court) and self.opening.texts())
        # A standing "If you miss, try again" is no verdict.
        self.standing = [text for text in self.glance.texts() if text not in (HIT, MISS)]

    def launch(self):
        return launch(self.script, strict=False, cpu_seconds=2.5, stand_ins=STAND_INS)

    @property
    def box(self):
        if not self.found_box:
            require_working(self.errors, "Box", "Events")
        assert self.found_box, "No box can be seen on the court's floor. Make a Box in begin."
        return self.found_box

    def box_in(self, run):
        """The box, in another recording."""
        bodies = [body for thing in run.things for body in thing.bodies]
        alike = [body for body in bodies if body.looks_like(self.box)]
        if not alike:
            raise CannotTell("The box changed its looks or vanished, so it could not be followed.")
        top = self.box.bounds.top
        return min(alike, key=lambda body: (not body.path.moved, abs(body.bounds.top - top)))

    @cached_property
    def box_path(self):
        require_working(self.errors, "Box")
        glimpse = self.box.path
        assert len(glimpse.places) < 2 * GLANCE, (
            "The box is a blur. Remember that pause counts in milliseconds."
        )
        with self.launch() as app:
            path = self.box_in(app.watch(PATH_TIME, anywhere=True)).path
            require_working([error for error in app.errors if error.kind != "crash"], "Box")
        return path

    def play(self, clicks, watch, action="click"):
        """Make each click, and watch for a while or until the next. It gives a Drop for each."""
        drops, pending = [], list(clicks)
        while pending:  # A game that ends by mistake is started again.
            with self.launch() as app:
                while pending:
                    click = pending.pop(0)
                    duration = min([watch, *(later.time - click.time for later in pending)])
                    drops.append(self._drop(app, click, duration, getattr(app, action)))
                    if drops[-1].has_ended:
                        break
        return drops

    def _drop(self, app, click, duration, action):
        app.advance(max(click.time - app.now, 0))
        run = app.watch(duration, lambda: action(click.x, click.y), anywhere=self.anywhere)
        return Drop(click, run, self._ball_in(run, click), app.errors, app.hints, app.finished)

    def _ball_in(self, run, click):
        """Of what appeared, what moves and is nearest; and of that, not its glow or its tail."""
        box = self.found_box
        drawn = [thing for thing in run.appeared if thing.kind != "text"]
        drawn = [thing for thing in drawn if not (box and is_second_box(thing, box))]
        if not drawn:
            return None
        size = box.bounds.width / BOX_IN_BALLS if box else drawn[0].bounds.width

        def misfit(body):
            start = body.bounds
            distance = abs(start.center_x - click.x) + abs(start.center_y - click.y)
            oddness = abs(start.width - size) + abs(start.height - size)
            return body.path.end.top <= start.top, distance / 2 + oddness

        return min((body for thing in drawn for body in thing.bodies), key=misfit)

    def said(self, drop, words):
        return drop.run.said(words, ignoring=self.standing)


def is_second_box(thing, box):
    return thing.looks_like(box) and abs(thing.bounds.top - box.bounds.top) < 3


def showing(run, time):
    return " and ".join(map(repr, run.texts(time))) or "nothing"


def require_working(errors, *names):
    """Fail with the first error in one of these classes: Events, Box or Ball."""
    for error in errors:
        if error.who.startswith(("Ball.", "ball.py")) or "mouse" in error.who.lower():
            culprit = "Ball"
        elif error.who.startswith(("Box.", "box.py")) or re.search(r"\bBox\b", str(error)):
            culprit = "Box"
        else:
            culprit = {"ball.py": "Ball", "box.py": "Box"}.get(error.file, "Events")
        if culprit in names:
            raise error
