"""How a check reaches the student's code: `import`, `launch` and the `student` fixture."""

from __future__ import annotations

import functools
import importlib.machinery
import os
import sys
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import objectdraw.testing
import objectdraw.testing.driver.launching
from objectdraw.checking.checker.remote_app import RemoteApp
from objectdraw.checking.checker.student_tests import Suite, SuiteResult
from objectdraw.checking.checker.submission import Submission
from objectdraw.checking.wire.connection import LabMistake
from objectdraw.coaching.blame import is_students, stack


class StudentFixture:
    """The `student` fixture, for what `import` and `launch` do not cover."""

    def __init__(self, checks: Path) -> None:
        self._checks = checks

    @property
    def folder(self) -> Path:
        """Where the student's code runs. Unlike `submission`, it may have been changed by it."""
        return Submission.now().arena / "work"

    def module(self, name: str) -> Any:
        """Any module as the student's code has it, such as "sqlite3" or "objectdraw.graphics"."""
        return Submission.now().player().ask("import", name)

    def load(self, helper: str) -> Any:
        """Send a file such as "spies.py" from checks/ to run beside the student's code.

        It is no secret from then on. The result is its module.
        """
        path = self._helper(helper, "load")
        return Submission.now().player().ask("load", path.stem, path.read_text("utf-8-sig"))

    def run_tests(
        self,
        folder: str,
        *,
        covering: str = "",
        given: Mapping[str, Collection[str]] | None = None,
        mutants: str | None = None,
        cpu_seconds: float = 2,
    ) -> SuiteResult:
        """Run the student's tests, on their own code and then on each of the lab's mutants.

        `mutants` is a helper, each of whose public functions breaks their code in one way. A test
        that otherwise passes notices one by failing. `covering` is a package whose coverage is
        measured, and `given` names its files that were handed out, each with its functions.
        `cpu_seconds` buys the steps for one test, and all together get four times as many.
        """
        orders = {
            "folder": folder,
            "package": covering,
            "given": {file: set(names) for file, names in (given or {}).items()},
            "mutants": Path(mutants or "").stem,
            "cpu_seconds": cpu_seconds,
            "endless_loops": Submission.now().endless_loops(),
        }
        helper = self._helper(mutants, "run_tests") if mutants else None
        return Suite(Submission.now(), orders, helper).examine()

    def _helper(self, name: str, method: str) -> Path:
        if not (self._checks / name).is_file():
            raise LabMistake(f"student.{method}() cannot find {name} in the lab's checks.")
        return self._checks / name


def launch_in_player(program: object, **options: Any) -> RemoteApp:
    if isinstance(program, str | os.PathLike):
        program = Path(program).resolve()
    if not isinstance(options.get("input"), str | None):
        options["input"] = list(options["input"])
    return Submission.now().launch(program, options)


def redirect_launch() -> None:
    """Call this before the checks are loaded, as they may import `launch` by name."""
    for module in (objectdraw.testing, objectdraw.testing.driver.launching):
        vars(module)["launch"] = launch_in_player


def redirect_imports(submission: Path, submit: Sequence[str]) -> None:
    """Have `import ball` give a module that stands for the one in the player.

    A student's other files come last, so that none can take the place of a module of the checks'.
    """
    files = [path.name for path in submission.iterdir() if path.suffix == ".py" or path.is_dir()]
    sys.meta_path.insert(0, _Importer(submit))
    sys.meta_path.append(_Importer(files))
    sys.addaudithook(functools.partial(_refuse_their_code, f"{submission}{os.sep}"))


def _refuse_their_code(submission: str, event: str, arguments: tuple[Any, ...]) -> None:
    path = os.path.abspath(arguments[0].co_filename) if event == "exec" else ""
    if path.startswith(submission) and os.path.isfile(path):
        raise LabMistake(
            "This would run the student's code beside the checks. Use import or launch."
        )


class _Importer:
    def __init__(self, files: Sequence[str]) -> None:
        self._names = {name.rstrip("/").removesuffix(".py") for name in files}

    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        top = name.partition(".")[0]
        is_within_theirs = isinstance(sys.modules.get(top), _Module)
        if (name in self._names or is_within_theirs) and _is_asked_by_a_check():
            return importlib.machinery.ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        stage = Submission.now()
        module = _Module(spec.name)
        module.__handle__ = stage.player().ask("import", spec.name)
        stage.at_end_of_check.callback(sys.modules.pop, spec.name, None)
        return module

    def exec_module(self, module: ModuleType) -> None:
        pass


def _is_asked_by_a_check() -> bool:
    """Python's own modules try optional imports, which no student's file may answer."""
    paths = (frame.f_code.co_filename for frame in stack(sys._getframe(2)))
    return is_students(next((path for path in paths if "importlib" not in path), ""))


class _Module(ModuleType):
    __handle__: Any

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return vars(self.__handle__)

    def __delattr__(self, name: str) -> None:
        delattr(self.__handle__, name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__handle__, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or isinstance(value, _Module):  # The import system's own doing.
            super().__setattr__(name, value)
        else:
            setattr(self.__handle__, name, value)

    def __dir__(self) -> list[str]:
        return dir(self.__handle__)
