"""What all widgets have in common.

A widget's `action` is a function to call when the user uses it. It may take the widget's new
value, or nothing. Changes that the program makes itself call no action.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from typing import Any, ClassVar

from objectdraw.coaching.arguments import (
    describe,
    number_between,
    whole_number,
)
from objectdraw.coaching.attributes import NotAnAttribute
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.figure import PixelBox
from objectdraw.widgets.state import WidgetState

Action = Callable[..., object]


_ids = itertools.count(1)


def no_action() -> None:
    """The default action. It is not None, as that is what Button("Go", self.go()) passes."""


class Widget(BothSpellings):
    """Anything that can be added beside a controller's canvas."""

    text = NotAnAttribute("set_text(text)")
    value = NotAnAttribute("set_value(value)")

    # Counts changes to all widgets, so that a window can tell at a glance that none has changed.
    _revision: ClassVar[int] = 0
    _widget_kind: ClassVar[str]
    _offers_value: ClassVar[bool] = True  # Is there a new value for its action to take?

    def __init__(self, value: Any = None, action: Action = no_action) -> None:
        self._widget_id = next(_ids)
        self._value = value
        self._enabled = True
        self._placed = False
        self._action = None if action is no_action else action
        self._action_takes_value = action is not no_action and _takes_value(action, self)

    def is_enabled(self) -> bool:
        return self._enabled

    def set_enabled(self, enabled: bool) -> None:
        """Grey this widget out so that it cannot be used, or bring it back."""
        self._enabled = bool(enabled)
        Widget._revision += 1

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._value!r})"

    def _set(self, value: Any) -> None:
        self._value = value
        Widget._revision += 1

    def _response(self) -> Callable[[], object] | None:
        """The call to make now that the user has used this widget, if there is one."""
        if self._action is not None and self._action_takes_value:
            return functools.partial(self._action, self._reported_value())
        return self._action

    def _reported_value(self) -> object:
        return self._value

    def _size(self) -> tuple[int, int]:
        raise NotImplementedError

    def _snapshot(self, box: PixelBox) -> WidgetState:
        return WidgetState(self._widget_id, self._widget_kind, box, self._enabled, self._value)


def _takes_value(action: Action, widget: Widget) -> bool:
    import inspect

    name = type(widget).__name__
    if not callable(action):
        raise TypeError(
            f"{name}() needs a function for action, but it was given {describe(action)}.\n"
            "Name the function without calling it: self.clear, not self.clear()."
        )
    try:
        parameters = inspect.signature(action).parameters.values()
    except ValueError:  # Some built-in functions, such as print, do not say.
        return widget._offers_value
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        return widget._offers_value
    named = [each for each in parameters if each.kind is not each.VAR_KEYWORD]
    needed = [each.name for each in named if each.default is each.empty]
    most = 1 if widget._offers_value else 0
    if len(needed) > most:
        offered = "nothing but the new value" if most else "no arguments"
        raise TypeError(
            f"A {name}'s action is called with {offered}, but this one needs "
            f"{' and '.join(needed)}."
        )
    return bool(needed)


def id_of(widget: Widget) -> int:
    """The number that a window's Input knows a widget by."""
    return widget._widget_id


def count_of(value: object, call: str, parameter: str) -> int:
    return whole_number(number_between(1, 500, value, call, parameter), call, parameter)
