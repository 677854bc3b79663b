"""A program that a person is playing. The player takes their actions, and answers with a frame."""

from __future__ import annotations

import builtins
import json
import os
from typing import Any, NamedTuple, cast

from objectdraw.checking.player.streams import Printed
from objectdraw.display.keys import known_key
from objectdraw.program.base import Program
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.scene.frame import Observer
from objectdraw.scene.window import Window
from objectdraw.testing import launch
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.recording.pictures import Pictures
from objectdraw.testing.recording.record import Picture, RunRecord, Step, Surround
from objectdraw.testing.repeatable.budget import Allowance
from objectdraw.widgets.area import widgets_of

STUCK_SECONDS = 5  # Of work without a pause, after which a loop is taken to be endless.

_MOST_OUTPUT_SHOWN = 8000


class Control(NamedTuple):
    """A widget that a person can use. See widgets/state.py."""

    id: int
    kind: str
    box: tuple[int, int, int, int]
    is_enabled: bool
    value: str
    caption: str
    limits: tuple[int, int]
    items: tuple[str, ...]


class Update(NamedTuple):
    """What has changed since the last. A part that is None is as it was."""

    step: Step | None
    pictures: list[Picture]
    controls: list[Control] | None
    output: str | None  # The end of what it has printed, with its errors and hints.
    wants_line: bool
    is_finished: bool


class Live:
    def __init__(self, script: str, seed: int) -> None:
        self._lines: Mailbox[str] = Mailbox()
        self._printed, self._output_sent = Printed(_MOST_OUTPUT_SHOWN), ""
        self._errors_shown: set[str] = set()
        self._record = RunRecord()  # Of the pictures alone, since a game may go on for hours.
        self._pictures = Pictures(self._record)
        self._window: Window | None = None
        self._observer: Observer | None = None
        self._state: object = None
        os.dup2(1, 2)
        self._terminal = os.dup(1)  # The program may close its own.
        builtins.input = self._read_line
        self._app = launch(script, seed=seed, strict=False, cpu_seconds=STUCK_SECONDS)
        self._program = cast(VirtualProgram, Program.current)

    def play(self, actions: list[list[Any]], milliseconds: float) -> str:
        """Do what the person did, and let time pass. Returns a Update, as JSON."""
        if Allowance.current:  # The limits are for each frame, and not for the whole game.
            Allowance.current.renew()
        for kind, *details in actions:
            self._act(kind, details)
            self._app.advance(0)
        self._app.advance(milliseconds)
        known = len(self._record.pictures)
        step, controls = self._step(), None
        if self._window and (actions or (step and step.surround)):
            controls = _controls_in(self._window)
        pictures, wants_line = self._record.pictures[known:], bool(self._lines.readers)
        output = self._new_output()
        return json.dumps(Update(step, pictures, controls, output, wants_line, self._app.finished))

    def _act(self, kind: str, details: list[Any]) -> None:
        window = self._program.window()
        if kind == "line":
            self._lines.put(*details)
        elif window is None or (user := self._program.windows.get(window)) is None:
            return
        elif kind == "move":
            self._app.move(*details)
        elif kind in ("key_down", "key_up"):
            key, is_in_field = details
            character = key if len(key) == 1 else ""
            name = known_key(key) and user.rules.key_name(key, character, in_field=is_in_field)
            if name:
                getattr(user, kind)(name)
        elif kind in ("press", "release", "lose_focus", "edit_widget", "use_widget"):
            getattr(user, kind)(*details)

    def _step(self) -> Step | None:
        if (window := self._program.window()) is None:
            return None
        left_behind: list[int] = []
        if self._observer is None or window is not self._window:
            if self._observer is not None:
                left_behind = self._observer.reported()
                self._observer.close()
            self._window, self._observer, self._state = window, Observer(window.canvas), None
        plain, surround = self._pictures.plain, None
        is_open = bool(self._app.canvases)
        if (state := (window.state(), is_open)) != self._state:
            self._state = state
            figures = list(map(plain, window.widgets.figures()))
            surround = Surround(*window.layout(), window.background(), figures, [], is_open)
        slides, gone, redrawn, raised = changes = self._observer.take_changes()
        drawn = [(shape, list(map(plain, figures))) for shape, figures in redrawn.items()]
        step = Step(self._app.now, slides, [*left_behind, *gone], drawn, raised, surround)
        return step if surround or any(changes) else None

    def _new_output(self) -> str | None:
        output = self._printed.text
        for error in map(str, self._app.errors):
            if error not in self._errors_shown:
                self._errors_shown.add(error)
                os.write(self._terminal, f"{error}\n".encode(errors="replace"))
                output = self._printed.text
        before, self._output_sent = self._output_sent, output
        return None if output == before else output

    def _read_line(self, prompt: object = "") -> str:
        print(prompt, end="")
        line = self._lines.get() or ""
        print(line)
        return line


def _controls_in(window: Window) -> list[Control]:
    return [
        Control(*each[:4], str(each.value), each.caption, each.limits, each.items)
        for each in widgets_of(window).states()
        if each.kind != "Label"
    ]
