"""A lab: a folder with settings, a handout, a marked-up solution and checks."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder, scratch_folder, write_folder
from objectdraw.checking.settings import Settings
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course import bundled
from objectdraw.course.authoring import markers
from objectdraw.course.authoring.filling import fill_files
from objectdraw.course.encoding import decode, text_of
from objectdraw.course.files import read_text
from objectdraw.course.intake.source_code import decode_source

_TEXT_DATA = (".txt", ".csv", ".tsv", ".json", ".sql", ".md", ".ini", ".toml", ".yaml", ".yml")
_OTHER_ENCODING = re.compile(
    r"""encoding\s*=\s*["'](?!utf.?8|ascii)|["'](latin.?1|cp\d{3,4}|utf.?16)["']""", re.IGNORECASE
)


@dataclass(frozen=True)
class Lab(Settings):
    checks_copy: Path | None = None  # See with_utf8_checks.
    solution_copy: Files | None = None  # See read_once.

    @property
    def checks(self) -> Path:
        return self.checks_copy or super().checks

    @property
    def name(self) -> str:
        return self.folder.name

    def marked_up(self) -> Files:
        """The solution with its markers, line for line, and with the values of lab.ini."""
        if self.solution_copy is not None:
            return dict(self.solution_copy)
        endings = self._text_endings()
        files = _in_utf8(read_folder(self.folder / "solution"), endings)
        return fill_files(files, self.values, endings)

    def read_once(self) -> Lab:
        """This lab with its solution in memory, for when it is needed for student after student."""
        return replace(self, solution_copy=self.marked_up())

    def demo(self) -> Files:
        """demo.py with the values of lab.ini, if there is one."""
        files = {path.name: path.read_bytes() for path in self.folder.glob("demo.py")}
        return fill_files(_in_utf8(files, (".py",)), self.values, (".py",))

    def model(self) -> Files:
        """The solution as a teacher would show it."""
        return derive(self.marked_up(), markers.model)

    def skeleton(self) -> Files:
        return derive(self.marked_up(), markers.skeleton)

    def given(self) -> Files:
        """The files that students are handed and do not hand in."""
        submitted = {name.rstrip("/") for name in self.submit}
        files = self.skeleton().items()
        return {name: data for name, data in files if name.split("/")[0] not in submitted}

    def supplied(self) -> Files:
        """The finished files that students are handed inside a folder that they hand in."""
        folders, model = tuple(name for name in self.submit if name.endswith("/")), self.model()
        files = self.skeleton().items()
        return {
            name: data for name, data in files if name.startswith(folders) and data == model[name]
        }

    def visible_checks(self) -> Files:
        """What students are handed of the checks."""
        files = derive(fill_files(self.all_checks(), self.values, (".py",)), markers.skeleton)
        return {name: data for name, data in files.items() if not name.startswith("hidden/")}

    def all_checks(self) -> Files:
        """Every file of the checks, hidden or not, with its text in UTF-8."""
        return _in_utf8(read_folder(self.checks), self._text_endings())

    @contextlib.contextmanager
    def with_utf8_checks(self) -> Iterator[Lab]:
        """This lab, with checks that Python can read: its own, or else a converted copy."""
        checks = self.all_checks()
        if checks == read_folder(self.checks):
            yield self
        else:
            with scratch_folder() as scratch:
                write_folder(scratch / "checks", checks)
                yield replace(self, checks_copy=scratch / "checks")

    def is_hidden(self, check_id: str) -> bool:
        file, _, test = check_id.partition("::")
        if file.startswith("hidden/"):
            return True
        if not markers.has_markers(text := _text((self.checks / file).read_bytes())):
            return False
        function = test.partition("[")[0].rpartition("::")[2]
        return f"def {function}(" not in (markers.skeleton(text, file) or "")

    def _text_endings(self) -> tuple[str, ...]:
        """The endings of the files to convert to UTF-8.

        Data files stay as they are if the lab's code opens files in another encoding, and in an
        autograder's copy of the lab, which has no handout and was converted when it was built.
        """
        code = [*self.folder.glob("solution/**/*.py"), *self.checks.rglob("*.py")]
        if not (self.folder / "handout.md").is_file() or any(
            _names_another_encoding(path.read_bytes()) for path in code if path.is_file()
        ):
            return (".py",)
        return (".py", *_TEXT_DATA)


def derive(marked_up: Files, cut: Callable[[str, str], str | None]) -> Files:
    """The same files, with those that have markers put through `cut`."""
    files = {}
    for name, data in marked_up.items():
        if (kept := _cut(data, name, cut)) is not None:
            files[name] = kept
    return files


def _in_utf8(files: Files, text_endings: tuple[str, ...]) -> Files:
    texts = [name for name in files if name.lower().endswith(text_endings)]
    return files | {name: _converted(files[name], name.endswith(".py")) for name in texts}


# These are cached because the same files are read again for each student in a class.
@functools.lru_cache(maxsize=256)
def _cut(data: bytes, name: str, cut: Callable[[str, str], str | None]) -> bytes | None:
    text = _text(data)
    if "\0" in text or not markers.has_markers(text):
        return data
    kept = cut(text, name)
    return None if kept is None else kept.encode()


@functools.lru_cache(maxsize=256)
def _names_another_encoding(code: bytes) -> bool:
    return bool(_OTHER_ENCODING.search(_text(code)))


@functools.lru_cache(maxsize=256)
def _converted(data: bytes, is_code: bool) -> bytes:
    return (decode_source if is_code else decode)(data)[0].encode()


@functools.lru_cache(maxsize=256)
def _text(data: bytes) -> str:
    return text_of(data)


def find_lab(name: str) -> Lab:
    """A lab's folder or its lab.ini, or one of the bundled labs by name."""
    path = Path(name)
    folder = path.parent if path.name == "lab.ini" else path
    if not (folder / "lab.ini").is_file():
        if name not in bundled.labs():
            raise CourseError(_why_no_lab(name))
        folder = bundled.labs()[name]
    folder = folder.resolve()
    return Lab.parse(read_text(folder / "lab.ini"), folder / "lab.ini", folder)


def _why_no_lab(name: str) -> str:
    path, known = Path(name).resolve(), bundled.labs()
    if (path / "checks" / "lab.ini").is_file():
        return f"{path} is a student's handout. Give the lab that it was made from."
    for parent in path.parents:
        if path.exists() and (parent / "lab.ini").is_file():
            return f"{path} is only part of a lab. Give the lab's own folder, {parent}."
    return (
        f"There is no lab called {name!r}, and no folder of that name with a lab.ini."
        f"{did_you_mean(name, known)} The bundled labs are: {', '.join(known)}."
    )
