"""The record of one launch: what was done to a program, and all that it showed and did.

It is plain data, and is only ever added to. Times are virtual milliseconds since the launch.
Shapes are numbered from 1 as they are made, so the same run always gives the same record.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from objectdraw.scene.font import FontSpec


class Picture(NamedTuple):
    """An image that figures refer to by its place in `RunRecord.pictures`."""

    name: str  # Of its file, without the folder.
    width: int
    height: int
    is_solid: bool  # Next to nothing can be seen through it.
    png: str  # In base 64, perhaps at a lower resolution. Empty once a run has shown very many.


class PlainFigure(NamedTuple):
    """A scene.figure.Figure, with a picture's number in place of its pixels."""

    kind: str
    points: tuple[int, ...]
    color: str
    line_width: int
    text: str
    font: FontSpec | None
    picture: int | None

    def moved(self, dx: int, dy: int) -> PlainFigure:
        points = tuple(part + (dy if index % 2 else dx) for index, part in enumerate(self.points))
        return self._replace(points=points)


class PlainWidget(NamedTuple):
    kind: str  # Such as "Button" or "Label".
    box: tuple[int, int, int, int]  # The x, y, width and height, from the window's corner.
    text: str


class Surround(NamedTuple):
    """All of a window but its shapes."""

    size: tuple[int, int]
    canvas: tuple[int, int, int, int]  # The x, y, width and height.
    background: str
    figures: list[PlainFigure]  # The widgets, as they are drawn.
    widgets: list[PlainWidget]
    is_open: bool


class Step(NamedTuple):
    """How a window differs from the step before. The parts apply in this order."""

    time: float
    slides: list[tuple[int, int, int]]  # A shape, and how far it went across and down.
    gone: list[int]
    drawn: list[tuple[int, list[PlainFigure]]]  # New or changed. A hidden shape has no figures.
    raised: list[int]  # Each comes to the front in turn.
    surround: Surround | None  # None if it is as it was.


class Moves(NamedTuple):
    """When one shape slid, and how far each time."""

    shape: int
    times: list[float]
    across: list[int]
    down: list[int]


class Glide(NamedTuple):
    """A run of steps in which shapes only slide, as in most. It is kept a shape at a time."""

    start: float
    end: float
    moves: list[Moves]

    def steps(self) -> list[Step]:
        slides: dict[float, list[tuple[int, int, int]]] = {}
        for shape, *columns in self.moves:
            for time, dx, dy in zip(*columns, strict=True):
                slides.setdefault(time, []).append((shape, dx, dy))
        return [Step(time, slides[time], [], [], [], None) for time in sorted(slides)]


class Caller(NamedTuple):
    """One of the student's functions as it was running, and the object that it was running for.

    The `owner` is its first argument, whatever that is called, if that is of a class of the
    student's. Owners are numbered from 1 as they are met, and 0 is none.
    """

    function: str
    file: str
    line: int
    owner: int
    classes: tuple[str, ...]  # The owner's class, and then those that it extends.


class Origin(NamedTuple):
    """Where the student's code was, innermost call first. Touches refer to it by number."""

    callers: tuple[Caller, ...]


class Touch(NamedTuple):
    """A shape was made, or something began to move it. Further moves by the same are not noted."""

    time: float
    shape: int
    origin: int
    is_making: bool


class Action(NamedTuple):
    """Something that a test did to its program."""

    time: float
    kind: str  # "press", "release", "click", "move", "key", "widget", "resize" or "close".
    words: str  # Such as "clicked at (20, 40)".
    point: tuple[float, ...]  # From the canvas's corner. Only the mouse and widgets have one.


class Sound(NamedTuple):
    """Something that the program did to a sound. The action is "play", "loop" or "stop"."""

    name: str
    action: str
    volume: float
    time: float


class Notice(NamedTuple):
    """A ProgramError or a Hint, and when it came."""

    time: float
    is_error: bool
    kind: str
    file: str
    line: int
    message: str


Entry = Picture | Step | Glide | Origin | Touch | Action | Sound | Notice


@dataclass
class RunRecord:
    """`entries` has everything as it came. The other fields sort the same entries by type."""

    entries: list[Entry] = field(default_factory=list)
    steps: list[Step | Glide] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    touches: dict[int, list[Touch]] = field(default_factory=dict)  # By shape.
    actions: list[Action] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    end: float = 0  # The time up to which it is complete.

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        match entry:
            case Step() | Glide():
                self.steps.append(entry)
            case Touch():
                self.touches.setdefault(entry.shape, []).append(entry)
            case Picture():
                self.pictures.append(entry)
            case Origin():
                self.origins.append(entry)
            case Action():
                self.actions.append(entry)
            case Sound():
                self.sounds.append(entry)
            case Notice():
                self.notices.append(entry)

    def moments(self, interval: int) -> list[float]:
        """Times at which to look at it: so many milliseconds apart, at each action, and its end."""
        ticks = range(0, int(self.end) + 1, interval)
        return sorted({*ticks, *(action.time for action in self.actions), self.end})

    def makers_of(self, shape: int) -> tuple[Caller, ...]:
        """The student's calls that made a shape, innermost first."""
        made = (touch for touch in self.touches.get(shape, ()) if touch.is_making)
        return next((self.origins[touch.origin].callers for touch in made), ())

    def movers_of(self, shape: int) -> list[tuple[Caller, ...]]:
        """The same for each line, in each active object, that has moved it.

        Once one line is animating it, further lines of that same active object are not noted.
        """
        moved = (touch for touch in self.touches.get(shape, ()) if not touch.is_making)
        return [self.origins[touch.origin].callers for touch in moved]


def span_of(step: Step | Glide) -> tuple[float, float]:
    return (step.start, step.end) if isinstance(step, Glide) else (step.time, step.time)
