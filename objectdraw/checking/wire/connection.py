"""The checker's line to a player. Nothing that comes down it is trusted."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from objectdraw.checking.plan import Quota
from objectdraw.checking.processes.child import Child, cause_of_death
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.wire.codec import PLAIN_TYPES, SHARED_CLASSES, Codec
from objectdraw.checking.wire.handles import Reference, RemoteError, handle_class, reference_of
from objectdraw.testing import ProgramError
from objectdraw.testing.errors import Trace, as_trace
from objectdraw.testing.repeatable.budget import TIMED

_MOST_DOUBTS = 5


class LabMistake(Exception):
    """A check has asked for something that cannot be done across two processes."""


class Connection(Codec):
    """Starts a player in `arena`/work, a copy of the folder that the checks see as `submission`."""

    def __init__(
        self, sandbox: Sandbox, arena: Path, quota: Quota, submission: Path, patience: float
    ) -> None:
        self.child = Child("player.main", arena, sandbox)
        self.lost: ProgramError | None = None
        self.doubts: list[str] = []
        self.has_given_handles = False  # To this check, of anything but an app.
        self.on_progress: Callable[[dict[str, Any]], None] | None = None  # For a long request.
        self._memory_mb = quota.memory_mb
        self._submission, self._copy = str(submission), arena / "work"
        self._patience_seconds = patience
        self._check = 0
        self._handles: dict[int, object] = {}
        self._error_classes: dict[tuple[str, str], type[Exception]] = {}
        self.child.send(**quota._asdict())

    def forget_handles(self) -> None:
        self._check += 1
        self._handles.clear()
        self.has_given_handles = False

    def ask(self, operation: str, *arguments: object) -> Any:
        """Have the player do something, and return its answer or raise its error."""
        if self.lost:
            raise self.lost
        self.child.send(operation=operation, arguments=self.encode(arguments))
        reply = self.child.receive(self._patience_seconds)
        while reply and reply["event"] == "progress" and self.on_progress:
            self.on_progress(reply)
            reply = self.child.receive(self._patience_seconds)
        if reply is None:
            self.child.end()
            death = cause_of_death(self.child, self._copy, self._memory_mb)
            raise self._lose(*death, was_timed=self.child.was_timed)
        try:
            outcome = self._read(reply, arguments)
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            self.doubts.append("It sent the grader a message of its own.")
            raise self._lose(
                "The program interfered with the grader.", [], was_timed=False
            ) from None
        return outcome()

    def _read(self, reply: dict[str, Any], arguments: tuple[Any, ...]) -> Callable[[], Any]:
        if reply["event"] == "overrun":
            raise self._lose(str(reply["reason"]), as_trace(reply["trace"]), was_timed=True)
        for doubt in (str(each)[:500] for each in reply["doubts"][:_MOST_DOUBTS]):
            if doubt not in self.doubts and len(self.doubts) < _MOST_DOUBTS:
                self.doubts.append(doubt)
        if "raw" in reply:
            return lambda: reply["raw"]
        if "value" in reply:
            value = self.decode(reply["value"])
            if "arguments" in reply:
                given, named = self.decode(reply["arguments"])
                _copy_back([*arguments[-2], *arguments[-1].values()], [*given, *named.values()])
            return lambda: value
        error = (
            self.decode(reply["failure"]) if "failure" in reply else self._error(*reply["error"])
        )
        if not isinstance(error, ProgramError | RemoteError):
            raise TypeError

        def fail() -> None:
            raise error

        return fail

    def _error(
        self, cls: Any, message: str, trace: Any, explanation: str, in_helper: str
    ) -> RemoteError:
        error = _blank(self._error_class(*cls[1:]))
        error.message, error.explanation = str(message), str(explanation)
        error.trace, error.in_helper = as_trace(trace), str(in_helper)
        error.file, error.line, _ = error.trace[-1] if error.trace else ("", 0, "")
        return error

    def _lose(self, message: str, trace: Trace, *, was_timed: bool) -> ProgramError:
        self.child.end()
        self.doubts += [TIMED] if was_timed and TIMED not in self.doubts else []
        self.lost = ProgramError(message, kind="endless" if was_timed else "crash")
        self.lost.trace = trace
        return self.lost

    # What the codec leaves to each side

    def encode_text(self, text: str) -> str:
        is_in_submission = text.startswith(self._submission)
        return f"{self._copy}{text[len(self._submission) :]}" if is_in_submission else text

    def encode_other(self, value: object) -> list[Any]:
        if (reference := reference_of(value)) is None:
            raise LabMistake(
                f"A {type(value).__name__} of the check's own cannot be handed to the student's "
                "code, which runs in another process. Pass plain data, or put the code that makes "
                "it in a helper and send that with student.load()."
            )
        if reference.player is not self or reference.check != self._check:
            raise LabMistake(
                "This object of the student's is from an earlier check, and is gone. A fixture "
                "that serves several checks must keep plain data."
            )
        return ["handle", reference.number]

    def decode_other(self, tag: str, parts: list[Any]) -> Any:
        if tag == "error class":
            return self._error_class(*parts)
        number, name, nearest_name, is_callable, compares, *copy = parts
        self.has_given_handles |= name != "App"
        if int(number) in self._handles and not copy:
            return self._handles[number]
        nearest = SHARED_CLASSES[nearest_name]
        plain = nearest if copy and nearest in PLAIN_TYPES else None
        cls = handle_class(
            str(name)[:100], is_callable=bool(is_callable), compares=bool(compares), plain=plain
        )
        handle = self._handles[number] = cls(*map(self.decode, copy if plain else ()))
        object.__setattr__(handle, "_ref", Reference(self, self._check, int(number), nearest))
        return handle

    def _error_class(self, module: str, name: str, *bases: Any) -> type[Exception]:
        """Python's own class if it is one, or else a namesake of the student's."""
        if module.partition(".")[0] in sys.stdlib_module_names and module in sys.modules:
            known = vars(sys.modules[module]).get(name)
            if isinstance(known, type) and issubclass(known, Exception):
                return known
        if (module, name) not in self._error_classes:
            family = tuple(self._error_class(*base[1:]) for base in bases) or (Exception,)
            self._error_classes[module, name] = type(name.rpartition(".")[2], family, {})
        return self._error_classes[module, name]


def _blank(base: type[Exception]) -> RemoteError:
    """An error of that class, made without any of the arguments that the class may want."""
    try:
        cls = type(base.__name__, (RemoteError, base), {"__init__": lambda self: None})
        error: RemoteError = cls()
    except TypeError:  # Exception itself cannot be mixed in, and ExceptionGroup cannot be empty.
        error = type(base.__name__, (RemoteError,), {})()
    return error


def _copy_back(ours: list[Any], theirs: list[Any]) -> None:
    """Show the check what the student's code did to the lists and the like that it was given."""
    for original, changed in zip(ours, theirs, strict=True):
        if type(original) is type(changed) is list:
            original[:] = changed
        elif type(original) is type(changed) and type(original) in (dict, set):
            original.clear()
            original.update(changed)
