"""Questions about a file's source. It is only parsed, and never run."""

from __future__ import annotations

import ast
import contextlib
import functools
import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from objectdraw.coaching.spelling import other_spelling
from objectdraw.testing.errors import BadLine

Loops = tuple[int, int]  # The lines of the outermost and the innermost.

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Call(NamedTuple):
    name: str  # In the spelling that was asked for.
    line: int
    code: str
    numbers: list[float]  # The arguments that are bare numbers, without their signs.
    names: set[str]  # Every name in the arguments: `self.SIZE / 2` has "self" and "SIZE".
    loop: int  # The line of the outermost loop that it runs in, or 0.


class Source:
    """A file that is missing, or is not Python, fails the check and says why."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._calls_in = functools.cache(lambda within: list(self._walk(within)))
        self.name, self._path = Path(path).name, Path(path)
        if not Path(path).is_file():
            raise AssertionError(f"There is no {self.name}.")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self._tree = ast.parse(Path(path).read_bytes())
        except SyntaxError as error:
            raise BadLine(self.name, error.lineno or 1, error.msg) from None
        except (ValueError, RecursionError, MemoryError):
            raise AssertionError(f"{self.name} cannot be read as Python.") from None

    @property
    def constants(self) -> dict[str, str]:
        """The code of each value that is named at the top of the file or of a class."""
        classes = [node for node in self._tree.body if isinstance(node, ast.ClassDef)]
        found: dict[str, str] = {}
        for node in [*self._tree.body, *(each for cls in classes for each in cls.body)]:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    pairs = [(target, node.value)]
                    if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                        pairs = list(zip(target.elts, node.value.elts, strict=False))
                    found |= {n.id: _code(value) for n, value in pairs if isinstance(n, ast.Name)}
        return found

    def calls(self, *names: str, within: str | None = None) -> list[Call]:
        """The calls of functions or methods with these names, in either spelling; or all calls.

        `within`, such as "Ball.run", keeps to one function and those in this file that it calls.
        """
        spellings = {twin: name for name in names for twin in (other_spelling(name), name)}
        return [
            _describe(node, spellings.get(_name_of(node), _name_of(node)), loops[0])
            for node, loops in self._calls_in(within)
            if _name_of(node) in spellings or not names
        ]

    def is_loop_condition(self, call: Call) -> bool:
        """Is a call part of what a `while` loop tests?"""
        tests = [node.test for node in ast.walk(self._tree) if isinstance(node, ast.While)]
        return any(test.lineno <= call.line <= (test.end_lineno or 0) for test in tests)

    def is_in_endless_loop(self, line: int) -> bool:
        """Is a line in a `while True` that has no way out?"""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.While) and node.lineno <= line <= (node.end_lineno or 0):
                ways_out = ast.Break | ast.Return | ast.Raise
                is_true = isinstance(node.test, ast.Constant) and bool(node.test.value)
                return is_true and not any(isinstance(each, ways_out) for each in ast.walk(node))
        return False

    def require_named_motion(self, within: str) -> None:
        """Fail if the step or the delay in an animation's loop is a bare number.

        Only the loop that moves something counts, and 0, 1 and 1000 need no names.
        """
        names = ("move", "move_to", "pause", "sleep")
        if not (calls := self.calls(*names, within=within) or self.calls(*names)):
            raise AssertionError(
                self._misplaced(within) or f"{self.name} does not move anything yet."
            )
        moves = [call for call in calls if "move" in call.name]
        loop = next((call.loop for call in moves + calls if call.loop), None)
        # An inner loop that moves nothing only waits, provided that some other pause sets the pace.
        inner = {node.lineno: loops[1] for node, loops in self._calls_in(within)}
        busy = {loop, *(inner.get(call.line) for call in moves)}
        if any(
            call not in moves and (inner.get(call.line) in busy or call.names) for call in calls
        ):
            calls = [call for call in calls if inner.get(call.line) in busy]
        bare = [call for call in calls if call.loop == loop and set(call.numbers) - {0, 1, 1000}]
        # Beside a move that has names, one with numbers is only decoration.
        is_step_named = any(call.loop == loop and call not in bare for call in moves)
        for call in bare:
            if call not in moves or (call.name == "move" and not is_step_named):
                raise self._bare(call)

    def require_named_size(self, size: float) -> None:
        """Fail if rectangles and lines of about this size are drawn with bare numbers."""
        shapes = [call for call in self.calls() if call.name.endswith(("Rect", "Line"))]
        if not shapes:
            raise AssertionError(f"{self.name} does not draw a rectangle or a line yet.")
        are_all_bare = all(max(call.numbers, default=0) >= 0.75 * size for call in shapes)
        for call in shapes:
            if are_all_bare or call.numbers.count(size) > 1:
                raise self._bare(call)

    def _bare(self, call: Call) -> BadLine:
        return BadLine(
            self.name,
            call.line,
            f"{call.code} has a bare number in it. "
            "Give the number a name at the top of the file, and use that name here.",
        )

    def _misplaced(self, within: str) -> str:
        """Says so if the function has been written in another file."""
        for path in sorted(self._path.parent.glob("*.py")):
            with contextlib.suppress(AssertionError):
                if Source(path).calls("move", "move_to", within=within):
                    owner = within.partition(".")[0]
                    return f"{owner} is in the wrong file. Move it from {path.name} to {self.name}."
        return ""

    def _walk(self, within: str | None) -> Iterator[tuple[ast.Call, Loops]]:
        """Each call with its loop, in the order of reading."""
        pending: list[tuple[ast.AST, Loops]] = [(self._tree, (0, 0))]
        functions, methods = _functions_in(self._tree), {}
        if within is not None:
            owner, _, name = within.rpartition(".")
            for node in ast.walk(self._tree):
                if isinstance(node, ast.ClassDef) and node.name == owner:
                    methods = _functions_in(node)
            start = (methods if owner else functions).get(name)
            pending = [(start, (0, 0))] if start else []
        entered = set(pending)
        while pending:
            node, loop = pending.pop()
            if isinstance(node, ast.For | ast.While):
                loop = loop[0] or node.lineno, node.lineno
            if isinstance(node, ast.Call):
                yield node, loop
                receiver = getattr(getattr(node.func, "value", None), "id", None)
                known = methods if receiver == "self" else {}
                callee = (functions if isinstance(node.func, ast.Name) else known).get(
                    _name_of(node)
                )
                if within is not None and callee and (callee, loop) not in entered:
                    entered.add((callee, loop))
                    pending.append((callee, loop))
            pending += [(child, loop) for child in reversed(list(ast.iter_child_nodes(node)))]


def _functions_in(owner: ast.Module | ast.ClassDef) -> dict[str, ast.AST]:
    defined = [node for node in owner.body if isinstance(node, _FUNCTIONS)]
    return {name: node for node in defined for name in (other_spelling(node.name), node.name)}


def _name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _describe(call: ast.Call, name: str, loop: int) -> Call:
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    unsigned = [getattr(argument, "operand", argument) for argument in arguments]
    values = [each.value for each in unsigned if isinstance(each, ast.Constant)]
    numbers = [n for n in values if isinstance(n, int | float) and not isinstance(n, bool)]
    nodes = [node for argument in arguments for node in ast.walk(argument)]
    names = {getattr(node, "id", getattr(node, "attr", "")) for node in nodes} - {""}
    return Call(name, call.lineno, _code(call), numbers, names, loop)


def _code(node: ast.AST) -> str:
    try:
        return ast.unparse(node)
    except (RecursionError, ValueError):  # Nested too deeply, or a number too long to print.
        return "..."
