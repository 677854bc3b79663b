"""Running a script as Python would, from fresh modules, and leaving none of them behind."""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import importlib.machinery
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import CodeType, ModuleType

from objectdraw.coaching.blame import is_students
from objectdraw.coaching.hints import no_window_hint
from objectdraw.coaching.shadows import NEEDED_MODULES
from objectdraw.program.base import Program
from objectdraw.program.controller import ControllerListener
from objectdraw.testing.driver.instrument import compile_counted
from objectdraw.testing.repeatable import meter
from objectdraw.window_controller import WindowController

# In a window a student's platform.py wins over Python's, so it does here. These have been loaded
# by the time that a program's first line runs, so a file of the same name never wins.
_LOADED_FIRST = {
    *sys.builtin_module_names,
    *("__main__", "abc", "codecs", "encodings", "genericpath", "io", "ntpath", "os", "posixpath"),
    *("site", "stat", "zipimport", "objectdraw", *NEEDED_MODULES),
}


@contextlib.contextmanager
def fresh_imports(folder: Path, *, counted: bool = True) -> Iterator[None]:
    """Within this, a folder's modules are imported anew, from their source as it is now.

    `import graphics` gives objectdraw.graphics, even if the folder has a copy of the original.
    Unless `counted` is off, as it is for a real window, the modules count their steps.
    """
    names = {path.name.removesuffix(".py") for path in folder.iterdir() if _is_module(path)}
    names = names - _LOADED_FIRST | {"graphics"}
    packages = tuple(f"{name}." for name in names if (folder / name).is_dir())

    def take_out() -> dict[str, ModuleType]:
        found = [name for name in names if name in sys.modules]
        if packages:
            found += [name for name in list(sys.modules) if name.startswith(packages)]
        return {name: sys.modules.pop(name) for name in found}

    set_aside = take_out()
    finder = _FolderFinder(folder, counted)
    sys.path.insert(0, str(folder))
    sys.meta_path.insert(0, finder)
    sys.path_importer_cache.pop(str(folder), None)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        with contextlib.suppress(ValueError):
            sys.path.remove(str(folder))
        take_out()
        sys.modules.update(set_aside)


@contextlib.contextmanager
def as_main(script: Path, *, counted: bool = True) -> Iterator[ModuleType]:
    """Give a script an empty __main__ module of its own, and its folder's modules afresh."""
    module = ModuleType("__main__")
    vars(module).update(__file__=str(script), __builtins__=builtins)
    module.__loader__ = _SourceLoader("__main__", str(script), counted)
    before = sys.modules["__main__"], sys.argv
    sys.modules["__main__"], sys.argv = module, [str(script)]
    try:
        with fresh_imports(script.parent, counted=counted):
            yield module
    finally:
        sys.modules["__main__"], sys.argv = before


def run_script(module: ModuleType) -> None:
    """Run a module from as_main. If it defines one controller and starts none, start that."""
    started_before = ControllerListener.count
    assert module.__loader__ is not None
    module.__loader__.exec_module(module)  # type: ignore[attr-defined]
    defined = {
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, WindowController)
        if value.__module__ == "__main__"
    }
    leaves = [cls for cls in defined if not defined & set(cls.__subclasses__())]
    if len(leaves) == 1 and ControllerListener.count == started_before:
        if Program.current is not None and not Program.current.windows:
            Program.current.hint(no_window_hint(leaves[0], str(module.__file__)))
        run_controller(leaves[0])


def run_controller(cls: type[WindowController]) -> None:
    """Make a controller and start it, unless its own __init__ has done that."""
    started_before = ControllerListener.count
    controller = cls()
    if ControllerListener.count == started_before:
        controller.start_controller()


def counted_loader(name: str, path: str) -> importlib.machinery.SourceFileLoader:
    """For a student's module that is found in some other way than by fresh_imports."""
    return _SourceLoader(name, path, counted=True)


def _is_module(path: Path) -> bool:
    if path.suffix == ".py":
        return True
    return path.is_dir() and path.name.isidentifier() and any(path.glob("*.py"))


@functools.lru_cache(maxsize=256)
def _compiled(source: bytes, path: str, counted: bool) -> CodeType:
    if counted:
        return compile_counted(source, path)
    return compile(source, path, "exec", dont_inherit=True)


class _SourceLoader(importlib.machinery.SourceFileLoader):
    """Neither reads nor writes bytecode, which can be stale after a quick edit."""

    def __init__(self, name: str, path: str, counted: bool) -> None:
        super().__init__(name, path)
        self._counted = counted

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path, self._counted)

    def exec_module(self, module: ModuleType) -> None:
        if self._counted:
            meter.own_modules.add(module.__name__)
        exec(self.get_code(self.name), vars(module))


class _GraphicsLoader:
    def create_module(self, spec: importlib.machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module("objectdraw.graphics")


class _FolderFinder:
    def __init__(self, folder: Path, counted: bool) -> None:
        self._counted = counted
        self._folder = f"{folder}{os.sep}"

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name == "graphics":
            return importlib.machinery.ModuleSpec(name, _GraphicsLoader())  # type: ignore[arg-type]
        if name in sys.builtin_module_names:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path or [self._folder[:-1]])
        origin = (spec and spec.origin) or ""
        in_folder = origin.startswith(self._folder) and origin.endswith(".py")
        if spec is None or not in_folder or not is_students(origin):
            return None
        if not os.path.isfile(origin):  # It is in a zip, which Python's own loader reads.
            return None
        spec.loader = _SourceLoader(name, origin, self._counted)
        return spec
