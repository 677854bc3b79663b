"""What every sandbox has in common, and what a submission is meant to see in one."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from objectdraw.checking.sandbox import seccomp

LIBRARY = Path(__file__).resolve().parents[2]
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT")
# Only these parts of a prefix are shown, since people keep work in /usr/src or beside a venv.
_INSTALLED = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "pyvenv.cfg")
_ELSEWHERE = ("/nix/store", "/etc/alternatives", "/etc/ld.so.cache", "/etc/mime.types")


class Command(NamedTuple):
    """How to start one of the grader's processes, all of which begin in boot.py."""

    arguments: list[str]
    environment: dict[str, str]
    open_folders: tuple[int, ...] = ()  # For the new process to inherit.


@dataclass(frozen=True)
class Sandbox:
    """A way to run a player. This one hides nothing, and each mechanism is a subclass.

    A mechanism confines the player to reading `visible_paths`, less what is `secret`, and to
    writing in the folders `work` and `temp` of its scratch folder. It wraps the `command` that
    starts Python, or has that Python confine itself in `enter`, or both.
    """

    secret: tuple[Path, ...] = ()
    name: ClassVar[str] = "none"
    system: ClassVar[str] = ""  # As in sys.platform.

    @property
    def confines(self) -> bool:
        return type(self) is not Sandbox

    @property
    def hidden(self) -> tuple[Path, ...]:
        """The secrets, and the bundled labs. Those are public, so the proof does not insist."""
        return (*self.secret, LIBRARY / "labs")

    def why_unavailable(self) -> str:
        """Any reason that is known without trying it."""
        return ""

    def command(self, scratch: Path) -> Command:
        return python_command(scratch)

    def enter(self, scratch: Path) -> None:
        """Called in the player, before it has a second thread or has read a student's file."""
        seccomp.install(seccomp.FOR_EVERY_PLAYER)

    def share_new_files(self) -> None:
        """Called in the checker, so that the player can change the files that a check makes."""

    # A fork server starts outside the sandbox, and takes each of its forks in.

    def server_command(self, scratch: Path) -> Command:
        return self.command(scratch)

    def join(self, scratch: Path) -> Callable[[], None]:
        """Give the next fork what `command` gives a new Python. Returns what takes that down."""
        return lambda: None


def python_command(scratch: Path) -> Command:
    """With none of the instructor's environment variables, and the same ones on every machine."""
    environment = {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **folder_variables(scratch),
        "MALLOC_ARENA_MAX": "1",  # Or malloc reserves 64 MB of the memory limit for each thread.
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "PYTHONNOUSERSITE": "1",  # Or what one player left in HOME would run as the next starts.
        "PYTHONPATH": os.pathsep.join(package_folders()),
        "PYTHONUTF8": "1",
        "TZ": "UTC",
        "USER": "student",
    }
    return Command([sys.executable, str(LIBRARY / "checking" / "boot.py")], environment)


def folder_variables(scratch: Path) -> dict[str, str]:
    names = ("HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "TMP")
    return dict.fromkeys(names, str(scratch / "temp"))


def writable_folders(scratch: Path) -> list[Path]:
    return [scratch / "work", scratch / "temp"]


def visible_paths() -> list[Path]:
    """Python, its packages, objectdraw and the system's programs, under each of their names."""
    prefixes = ("/", "/usr", "/usr/local", sys.prefix, sys.base_prefix)
    paths = [Path(prefix, part) for prefix in prefixes for part in _INSTALLED]
    paths += [LIBRARY, *map(Path, (*_ELSEWHERE, *package_folders(), sys.executable))]
    found = {name for path in paths if path.exists() for name in (path, path.resolve())}
    return sorted(path for path in found if found.isdisjoint(path.parents))


def package_folders() -> list[str]:
    """Where this Python finds installed packages, in order: a handout's own come first."""
    found = [
        entry
        for entry in sys.path
        if entry.endswith(("site-packages", "dist-packages"))
        or (os.path.isabs(entry) and os.path.isdir(os.path.join(entry, "_pytest")))
    ]
    return list(dict.fromkeys(found))
