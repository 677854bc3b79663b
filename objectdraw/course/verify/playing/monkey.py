"""Seeded input for any program: the mouse, keys, widgets, typed lines and arguments."""

from __future__ import annotations

import contextlib
import inspect
import random
from collections.abc import Callable

from objectdraw.course.verify.playing.viewing import STEP_MILLISECONDS, Viewing
from objectdraw.testing import App
from objectdraw.testing.driver.monitor import recorder_of
from objectdraw.widgets.controls import Button, CheckBox, ComboBox, Slider, TextArea, TextField

_ACTIONS = 50
_WAITS = (0, 20, 100, 300, 1200)
_KEYS = ("Left", "Right", "Up", "Down", "space", "Return")
_NUMBERS = (-3, -1, 0, 1, 2, 3, 4, 5, 7, 10, 12, 50, 100)


class Monkey:
    """It aims at what is in sight, so two programs get the same input while they look alike."""

    def __init__(self, seed: int, words: list[str]) -> None:
        self._chance = random.Random(seed)
        self._words = [*words, *map(str, _NUMBERS)]

    def lines(self) -> list[str]:
        return [self._chance.choice(self._words) for _ in range(_ACTIONS)]

    def play(self, app: App) -> None:
        self._viewing = Viewing(recorder_of(app))
        app.advance(STEP_MILLISECONDS)  # To see what moves before there is any input.
        for _ in range(_ACTIONS):
            if app.canvases:
                actions = [self._click] * 4 + [self._drag, self._press_key]
                actions += [self._use_widget] * (6 if app.widgets() else 0)
                self._chance.choice(actions)(app)
            app.advance(self._chance.choice(_WAITS))

    def _point(self, app: App) -> tuple[int, int]:
        """Anywhere, or else within a figure, where its edges are likelier than by chance."""
        chance, whole = self._chance, (0, 0, app.canvas.get_width(), app.canvas.get_height())
        left, top, right, bottom = chance.choice([whole, *self._viewing.in_sight()])
        if chance.random() < 0.3:
            left, top, right, bottom = whole
        x = chance.choice([left, right, *chance.choices(range(left, right + 1), k=10)])
        y = chance.choice([top, bottom, *chance.choices(range(top, bottom + 1), k=10)])
        return min(max(x, 0), whole[2] - 1), min(max(y, 0), whole[3] - 1)

    def _click(self, app: App) -> None:
        point = self._point(app)
        app.move(*point)
        app.click(*point)

    def _drag(self, app: App) -> None:
        app.drag(*self._point(app), *self._point(app))

    def _press_key(self, app: App) -> None:
        key = self._chance.choice([*_KEYS, *(word for word in self._words if len(word) == 1)])
        app.key_down(key)
        app.advance(self._chance.choice(_WAITS))
        app.key_up(key)

    def _use_widget(self, app: App) -> None:
        chance = self._chance
        match widget := chance.choice(app.widgets()):
            case Button() | CheckBox():
                app.click(widget)
            case TextField() | TextArea():
                app.type(chance.choice(self._words) + chance.choice(["", "\n"]), into=widget)
            case ComboBox() | Slider():
                for guess in chance.sample([*self._words, *_NUMBERS], k=len(_NUMBERS)):
                    with contextlib.suppress(TypeError, ValueError):
                        app.choose(widget, guess)
                        break


def arguments_for(
    function: Callable[..., object], chance: random.Random, words: list[str]
) -> list[object]:
    """Numbers, text or lists, as its annotations say. Where it has none, mostly numbers."""
    arguments: list[object] = []
    guess = chance.choice(["int", "int", "str", "list"])
    for parameter in inspect.signature(function).parameters.values():
        annotation = parameter.annotation
        kind = guess if annotation is parameter.empty else inspect.formatannotation(annotation)
        kind = kind.lower()
        items: list[object] = [*words, "", "a", "Two words"] if "str" in kind else [*_NUMBERS]
        if "list" in kind or "sequence" in kind:
            arguments.append(chance.choices(items, k=chance.randrange(5)))
        else:
            arguments.append(chance.choice([True, False] if "bool" in kind else items))
    return arguments
