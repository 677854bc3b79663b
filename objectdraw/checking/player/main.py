"""The player: the process that runs a submission.

It does what the checker asks, and holds no check, no points and no verdict. So the worst that a
submission can do here is to misreport itself.
"""

from __future__ import annotations

import builtins
import contextlib
import importlib
import operator
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from objectdraw.checking.plan import Quota
from objectdraw.checking.player.host import Host
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.wire.codec import PLAIN_TYPES, SHARED_CLASSES, Codec, TooBig
from objectdraw.coaching.blame import explain, places_of
from objectdraw.coaching.spelling import other_spelling
from objectdraw.testing import App, ProgramError, launch
from objectdraw.testing.errors import OutOfSteps, trace_through

_OPERATORS = ("getitem", "setitem", "eq", "lt", "le", "gt", "ge", "add", "sub", "mul", "truediv")
_BUILT_INS = ("bool", "delattr", "dir", "hash", "isinstance", "issubclass", "iter", "len", "next")
_HELPERS = "<checks>"  # Where the lab's helpers seem to lie, so that no line of theirs is blamed.


def main() -> NoReturn:
    channel = Channel()
    player = Player(Quota(**channel.receive()), channel)
    while True:
        player.answer(channel.receive())


class Objects(Codec):
    """The objects that the checker holds handles to."""

    def __init__(self) -> None:
        self._objects: list[object] = []
        self._numbers: dict[int, int] = {}  # By address.

    def encode_other(self, value: object) -> list[Any]:
        if isinstance(value, type) and issubclass(value, Exception):
            bases = [base for base in value.__bases__ if issubclass(base, Exception)]
            family = [] if value is Exception else map(self.encode_other, bases)
            return ["error class", value.__module__, value.__qualname__, *family]
        number = self._numbers.setdefault(object.__hash__(value), len(self._objects))
        if number == len(self._objects):
            self._objects.append(value)
        cls = type(value)
        nearest: Any = next(
            each for each in cls.__mro__ if SHARED_CLASSES.get(each.__name__) is each
        )
        compares = getattr(cls, "__eq__") is not object.__eq__  # noqa: B009
        handle = ["handle", number, cls.__name__, nearest.__name__, callable(value), compares]
        if nearest in PLAIN_TYPES and nearest is not cls:  # A named tuple, say, is copied too.
            copy = str.__str__(value) if isinstance(value, str) else nearest(value)
            handle.append(self.encode_part(copy))
        return handle

    def decode_other(self, tag: str, parts: list[Any]) -> Any:
        return self._objects[parts[0]]


class Player:
    def __init__(self, quota: Quota, channel: Channel) -> None:
        self._channel = channel
        self._host = Host(quota, Path.cwd(), _HELPERS, channel)
        self._objects = Objects()
        self._operations: dict[str, Callable[..., object]] = {
            **{name: getattr(operator, name) for name in _OPERATORS},
            **{name: getattr(builtins, name) for name in (*_BUILT_INS, "repr", "str")},
            "getattr": _attribute,
            "setattr": lambda owner, name, value: setattr(owner, _spelling(owner, name), value),
            "call": lambda function, arguments, named: function(*arguments, **named),
            "invoke": lambda owner, name, given, named: _attribute(owner, name)(*given, **named),
            "import": importlib.import_module,
            "launch": lambda program, options: launch(program, **options),
            "next_instant": _next_instant,
            "load": _load,
            "run_tests": self._run_tests,
            "begin_check": self._begin_check,
            "end_check": self._end_check,
            "story": lambda: tuple(self._host.story()),
            "was_uneventful": self._host.was_uneventful,
            "endless_loops": self._host.endless_loops,
        }
        # These give plain JSON, which can be long, and is sent as it is.
        self._raw_operations: dict[str, Callable[..., object]] = {
            "observe": lambda app, request: app.observe(request),
        }

    def answer(self, request: dict[str, Any]) -> None:
        name, objects = request["operation"], self._objects
        self._host.limits.is_working = True
        try:
            arguments = objects.decode(request["arguments"])
            if name in self._raw_operations:
                reply = {"raw": self._raw_operations[name](*arguments)}
            else:
                reply = {"value": objects.encode(self._operations[name](*arguments))}
            if name in ("call", "invoke"):  # It may have changed a list that it was given.
                with contextlib.suppress(TooBig):
                    if objects.encode(arguments) != request["arguments"]:
                        reply["arguments"] = objects.encode(arguments[-2:])
            self._channel.send("answer", doubts=self._host.doubts, **reply)
        except BaseException as error:
            self._channel.send("answer", doubts=self._host.doubts, **self._failure(error))
        self._host.limits.is_working = False

    def _begin_check(self, is_for_replays: bool) -> None:
        self._objects = Objects()
        self._host.begin_check(self._overrun, is_for_replays)

    def _end_check(self) -> bool:
        self._host.end_check()
        return self._host.limits.is_spoiled()

    def _run_tests(self, orders: dict[str, Any]) -> object:
        from objectdraw.checking.player import student_tests  # It brings pytest, which is slow.

        return student_tests.run(orders, self._channel)

    def _overrun(self, error: ProgramError) -> None:
        self._channel.send("overrun", reason=str(error), trace=error.trace)
        self._channel.leave()

    def _failure(self, error: BaseException) -> dict[str, Any]:
        places = places_of(error)
        if isinstance(error, TooBig | OverflowError) and not places:
            error = ProgramError("Your code gave a value that is too big to check.")
        elif isinstance(error, OutOfSteps):
            error = error.error
        elif not isinstance(error, Exception):  # Such as SystemExit, which must not end pytest.
            message = f"Your code raised an error:\n{explain(error)}"
            error = ProgramError(message, "", "crash", *places)
        if type(error) is ProgramError:
            return {"failure": self._objects.encode(error)}
        explanation = explain(error, leave_out=(_HELPERS,))
        theirs = [place for place in places if not place.path.startswith(_HELPERS)]
        message = ""
        with contextlib.suppress(Exception):
            message = str(error)[:10_000]
        in_helper = places[-1] if places and places[-1].path.startswith(_HELPERS) else None
        details = [message, trace_through(theirs), explanation, str(in_helper or "")]
        return {"error": [self._objects.encode(type(error)), *details]}


def _spelling(owner: object, name: str) -> str:
    """A check asks for get_left, and the student may have written getLeft."""
    twin = other_spelling(name)
    if twin == name or name in (known := dir(owner)) or twin not in known:
        return name
    return twin


def _attribute(owner: object, name: str) -> Any:
    try:
        return getattr(owner, name)
    except AttributeError:
        if (twin := _spelling(owner, name)) == name:
            raise
    return getattr(owner, twin)


def _next_instant(app: App, within: float) -> None:
    """Let time pass until anything is next due, or else for `within` milliseconds."""
    start = app.now
    app.until(lambda: app.now > start or not within, within)


def _load(name: str, source: str) -> ModuleType:
    """Make a module of one of the lab's helpers. Others that were sent before can be imported."""
    module = sys.modules[name] = ModuleType(name)
    exec(compile(source, f"{_HELPERS}/{name}.py", "exec", dont_inherit=True), vars(module))
    return module
