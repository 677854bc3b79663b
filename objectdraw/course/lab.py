"""A lab: a folder with settings, a handout, a marked-up solution and checks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder
from objectdraw.checking.settings import Settings
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course import bundled, markers
from objectdraw.course.files import read_text
from objectdraw.course.intake.source_code import decode


@dataclass(frozen=True)
class Lab(Settings):
    @property
    def name(self) -> str:
        return self.folder.name

    def model(self) -> Files:
        """The solution as a teacher would show it."""
        return derive(self.folder / "solution", markers.model)

    def skeleton(self) -> Files:
        return derive(self.folder / "solution", markers.skeleton)

    def given(self) -> Files:
        """The files that students are handed and do not hand in."""
        submitted = {name.rstrip("/") for name in self.submit}
        files = self.skeleton().items()
        return {name: data for name, data in files if name.split("/")[0] not in submitted}

    def visible_checks(self) -> Files:
        """What students are handed of the checks."""
        files = derive(self.checks, markers.skeleton)
        return {name: data for name, data in files.items() if not name.startswith("hidden/")}

    def is_hidden(self, check_id: str) -> bool:
        file, _, test = check_id.partition("::")
        if file.startswith("hidden/"):
            return True
        if not markers.has_markers(text := read_text(self.checks / file)):
            return False
        function = test.partition("[")[0].rpartition("::")[2]
        return f"def {function}(" not in (markers.skeleton(text, file) or "")


def derive(folder: Path, cut: Callable[[str, str], str | None]) -> Files:
    """A folder's files, with those that have markers put through `cut`."""
    files = {}
    for name, data in read_folder(folder).items():
        is_text = b"\0" not in data or data.startswith((b"\xff\xfe", b"\xfe\xff"))
        if not is_text or not markers.has_markers(text := decode(data)[0]):
            files[name] = data
        elif (kept := cut(text, name)) is not None:
            files[name] = kept.encode()
    return files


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
