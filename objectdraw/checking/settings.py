"""What a lab's lab.ini says."""

from __future__ import annotations

import configparser
import math
import re
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from objectdraw.checking.errors import CourseError
from objectdraw.checking.values import Values, read_values
from objectdraw.coaching.spelling import did_you_mean

if TYPE_CHECKING:
    from typing_extensions import Self

FORMAT = 2
_SETTINGS = ("format", "title", "submit", "run", "cpu_seconds", "memory_mb", "needs", "zip")
_BY_HAND = "marked by hand"
_SECTIONS = ("lab", _BY_HAND, "values", "verify")
_MUTANTS = 60


@dataclass(frozen=True)
class Settings:
    folder: Path  # The lab's own, or a student's handout.
    format: int  # Checks of format 1 may expect to share a process with the submission.
    title: str
    submit: tuple[str, ...]  # Files, and folders with a slash at the end.
    run: str
    cpu_seconds: float  # For each check.
    memory_mb: int
    needs: tuple[str, ...]  # Packages that the checks import, besides pytest.
    zipped: tuple[str, ...]  # Given folders that a handout holds as one file each.
    by_hand: dict[str, float]
    _: KW_ONLY
    values: Values = field(default_factory=dict)
    mutants: int = _MUTANTS  # How many `verify --mutants` tries at most.
    fixed: tuple[str, ...] = ()  # The disguises that the handout rules out.
    # These are not in lab.ini: they are set for one grading.
    is_model: bool = False  # Keep every launch's film, to show beside students' replays.
    stops_early: bool = False  # Skip every check after the first that loses a point.
    prelude: str = ""  # Code to run before each check, in the submission's process.

    @property
    def checks(self) -> Path:
        return self.folder / "checks"

    @property
    def patience_seconds(self) -> float:
        """How long on the clock any one check is waited for."""
        return max(120, 20 * self.cpu_seconds)

    def is_hidden(self, check_id: str) -> bool:
        """Is this check kept from students? None that a handout holds is."""
        return False

    @classmethod
    def parse(cls, text: str, path: Path, folder: Path) -> Self:
        """Read the text of the lab.ini at `path`."""
        parser = configparser.ConfigParser(
            interpolation=None, delimiters=("=",), inline_comment_prefixes=("#",)
        )
        parser.optionxform = str  # type: ignore[assignment,method-assign]  # Keep names' capitals.
        try:
            parser.read_string(text, path.name)
        except configparser.Error as error:
            raise CourseError(f"{path} cannot be read: {error}") from None
        sections = {
            name.strip().lower(): {key: _unquoted(value) for key, value in parser[name].items()}
            for name in parser.sections()
        }
        settings = {key.lower(): value for key, value in sections.get("lab", {}).items()}

        verifying = {key.lower(): value for key, value in sections.get("verify", {}).items()}
        # A value keeps its quotes, which tell the text "7" from the number.
        values = [parser[name] for name in parser.sections() if name.strip().lower() == "values"]

        def number(name: str, written: str) -> float:
            try:
                if 0 < (value := float(written)) < math.inf:
                    return value
            except ValueError:
                pass
            raise CourseError(
                f"{path}: {name} must be a number above 0, such as 2.5, not {written!r}."
            )

        if (version := number("format", settings.get("format", "1"))) > FORMAT:
            raise CourseError(f"{path} was written for a newer objectdraw. Upgrade objectdraw.")
        for known, found in (
            (_SECTIONS, sections),
            (_SETTINGS, settings),
            (("mutants", "fixed"), verifying),
        ):
            for name in found.keys() - set(known):
                raise CourseError(
                    f"{path}: {name!r} means nothing here.{did_you_mean(name, known)}"
                )
        submit = _words(settings.get("submit", ""))
        if not submit or not all(re.fullmatch(r"\w[\w.-]*/?", name) for name in submit):
            raise CourseError(
                f"{path} needs a line under [lab] that names what students hand in, from the top "
                "of their folder, such as: submit = game.py helpers/"
            )
        return cls(
            folder=folder,
            format=math.ceil(version),
            title=settings.get("title") or folder.name,
            submit=submit,
            run=settings.get("run") or submit[0],
            cpu_seconds=number("cpu_seconds", settings.get("cpu_seconds", "10")),
            memory_mb=round(number("memory_mb", settings.get("memory_mb", "1024"))),
            needs=_words(settings.get("needs", "")),
            zipped=tuple(name.rstrip("/") for name in _words(settings.get("zip", ""))),
            by_hand={item: number(item, text) for item, text in sections.get(_BY_HAND, {}).items()},
            values=read_values(values[0], path) if values else {},
            mutants=math.ceil(number("mutants", verifying.get("mutants", str(_MUTANTS)))),
            fixed=_words(verifying.get("fixed", "")),
        )


def settings_in_handout(folder: Path) -> Settings:
    path = folder / "checks" / "lab.ini"
    if not path.is_file():
        raise CourseError(
            f"{folder.resolve()} is not a lab's handout: it has no checks/lab.ini. "
            "Run this in the folder that you were handed, or name that folder."
        )
    return Settings.parse(path.read_text("utf-8-sig", "replace"), path, folder.resolve())


def _unquoted(text: str) -> str:
    return re.sub(r"""^(["'])([^"']*)\1$""", r"\2", text)


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())
