"""Going on when one of a program's modules will not load, with another in its place."""

from __future__ import annotations

import contextlib
import importlib.machinery
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.errors import ProgramError


class Idle:
    """Takes any arguments. It has every method, and each does nothing and gives 0."""

    def __init__(self, *args: object, **named: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return lambda *args, **named: 0


@contextlib.contextmanager
def standing_in(
    sources: Mapping[str, str], folder: Path, program: VirtualProgram
) -> Iterator[None]:
    finder = _Finder(sources, folder, program)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in sources:
            sys.modules.pop(name, None)


class _Finder:
    """Finds and loads the modules that have stand-ins."""

    def __init__(self, sources: Mapping[str, str], folder: Path, program: VirtualProgram) -> None:
        self._sources, self._folder, self._program = sources, folder, program
        self._real: dict[str, Any] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        if name not in self._sources:
            return None
        origin = str(self._folder / f"{name}.py")
        others = (each.find_spec(name, None) for each in sys.meta_path if each is not self)
        real = next(filter(None, others), None) if Path(origin).is_file() else None
        self._real[name] = real and real.loader
        spec = importlib.machinery.ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, file = module.__name__, f"{module.__name__}.py"
        if self._real[name] is None:
            self._report(file, f"There is no {file}.")
        else:
            try:
                self._real[name].exec_module(module)
            except (Exception, SystemExit) as error:
                self._program.report(file, error)
            else:
                vars(module).setdefault("__getattr__", lambda wanted: self._lacking(name, wanted))
                return
        vars(module).update(self._stand_in(name), __getattr__=_anything)

    def _stand_in(self, name: str) -> dict[str, Any]:
        names: dict[str, Any] = {"Idle": Idle, "__name__": name}
        exec(compile(self._sources[name], f"<stand-in for {name}>", "exec"), names)
        return {key: value for key, value in names.items() if key[0] != "_" and value is not Idle}

    def _lacking(self, name: str, wanted: str) -> object:
        """For a module that loads, but lacks something that its stand-in has."""
        if wanted.startswith("_") or wanted not in (names := self._stand_in(name)):
            raise AttributeError(f"module {name!r} has no attribute {wanted!r}")
        self._report(f"{name}.py", f"{name}.py has nothing called {wanted}.")
        setattr(sys.modules[name], wanted, names[wanted])
        return names[wanted]

    def _report(self, file: str, message: str) -> None:
        error = ProgramError(message, file)
        error.file = file
        self._program.keep(error)


def _anything(name: str) -> object:
    """A constant is 1, so that sums with it work. Anything else is an idle class."""
    if name.startswith("_"):
        raise AttributeError(name)
    return 1 if name.isupper() else type(name, (Idle,), {})
