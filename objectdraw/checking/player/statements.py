"""Which statements of a student's package count towards coverage, and which have been run."""

from __future__ import annotations

import ast
import contextlib
import importlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import coverage
from coverage.exceptions import NotPython

# In place of coverage.py's own list, which has `# pragma: no cover`.
_NOT_COUNTED = [
    r"^\s*raise NotImplementedError\b",
    r"^\s*@(abc\.)?abstractmethod\b",
    r"^\s*\.\.\.\s*$",
    r"^\s*if (typing\.)?TYPE_CHECKING:",
    r"^if __name__ == .__main__.:",
]


class Statements:
    """`given` has the files that were handed out, each with the functions that it held then."""

    def __init__(self, package: str, given: Mapping[str, Collection[str]]) -> None:
        self._package = package
        self._given = given
        self._root = Path.cwd()
        place = self._root.joinpath(*package.split("."))
        self._paths = sorted(place.rglob("*.py")) if place.is_dir() else [place.with_suffix(".py")]
        wanted = [f"{place}/*", f"{place}.py"]
        self._meter = coverage.Coverage(data_file=None, config_file=False, include=wanted)
        self._meter.set_option("report:exclude_lines", _NOT_COUNTED)
        self._missed_on_import: dict[Path, set[int]] = {}

    @contextlib.contextmanager
    def measuring_after_import(self) -> Iterator[None]:
        with self._meter.collect():
            importlib.import_module(self._package)
        self._missed_on_import = {path: missed for path, _, _, missed in self._analyses()}
        with self._meter.collect():
            yield

    def survey(self) -> dict[str, tuple[set[int], set[int], set[int]]]:
        """For each file: the lines that count, those missed, and those that need no test."""
        files = {}
        for path, tree, statements, missed in self._analyses():
            name = path.relative_to(self._root).as_posix()
            inside = _lines_in_functions(tree, leave_out=self._given.get(name, ()))
            counted = statements & inside if name in self._given else statements
            needs_a_test = inside & self._missed_on_import.get(path, missed)
            files[name] = counted, counted & missed, counted - missed - needs_a_test
        return files

    def _analyses(self) -> Iterator[tuple[Path, ast.Module, set[int], set[int]]]:
        for path in self._paths:
            try:
                tree = ast.parse(path.read_bytes())
                _, statements, _, missed, _ = self._meter.analysis2(str(path))
            except (SyntaxError, ValueError, OSError, NotPython):  # Nothing can have imported it.
                continue
            yield path, tree, set(statements), set(missed)


def _lines_in_functions(tree: ast.Module, leave_out: Collection[str]) -> set[int]:
    return {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef) and node.name not in leave_out
        for line in range(node.lineno + 1, (node.end_lineno or 0) + 1)
    }
