"""Keeping a submission away from the machine that grades it.

It always gets a scrubbed environment. On Linux it also runs under bubblewrap, a program that hides
files and the network from another, or failing that as a user with no rights.
"""

from __future__ import annotations

import contextlib
import functools
import os
import shutil
import signal
import stat
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.sandbox.limits import LARGEST_FILE

_LIBRARY = Path(__file__).resolve().parents[2]
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_LINKER = ("/etc/alternatives", "/etc/ld.so.cache")
_ADDR_NO_RANDOMIZE = 0x0040000


class Command(NamedTuple):
    """How to start one of the grader's processes, all of which begin in boot.py."""

    arguments: list[str]
    environment: dict[str, str]
    open_folders: tuple[int, ...] = ()  # For the new process to inherit.
    enclosure: tuple[str, ...] = ()  # The first of the arguments, if they call for a sandbox.


def plain(scratch: Path) -> Command:
    """With none of the instructor's environment variables, and the same ones on every machine."""
    temporary = str(scratch / "temp")
    environment = {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "TMP"), temporary),
        "MALLOC_ARENA_MAX": "1",  # Or malloc reserves 64 MB of the memory limit for each thread.
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": os.pathsep.join(_package_folders()),
        "PYTHONUTF8": "1",
        "TZ": "UTC",
        "USER": "student",
    }
    return Command([sys.executable, str(_LIBRARY / "checking" / "boot.py")], environment)


def in_bubblewrap(scratch: Path, readable: Iterable[Path], secret: Iterable[Path]) -> Command:
    """It sees Python, objectdraw, its scratch folder and what is `readable`, and no more."""
    mounts = [word for path in (*readable, scratch) for word in ("--ro-bind", path, path)]
    for folder in (scratch / "work", scratch / "temp"):
        mounts += ["--bind", folder, folder]
    command = [*_bubblewrap(secret, map(str, mounts)), "--chdir", str(scratch / "work")]
    arguments, environment, _, _ = plain(scratch)
    environment["PWD"] = str(scratch / "work")
    return Command([*command, *arguments], environment, enclosure=tuple(command))


def with_python_read_only(scratch: Path) -> Command:
    """For the fork server. Even in a sandbox, /proc/self/exe leads a fork to this Python's file."""
    python = os.path.realpath(sys.executable)
    command = ["bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--ro-bind", python, python]
    arguments, environment, _, _ = plain(scratch)
    return Command([*command, *arguments], environment)


def other_user() -> str:
    """Who is to run submissions when the grader is root and has no bubblewrap, as on Gradescope."""
    is_root = sys.platform == "linux" and os.geteuid() == 0
    return os.environ.get("OBJECTDRAW_USER", "") if is_root else ""


def as_user(user: str, scratch: Path) -> Command:
    """boot.py gives up root as its first act, and `scratch` becomes that user's."""
    shutil.chown(scratch, user)
    for path in scratch.rglob("*"):
        if not path.is_symlink():
            shutil.chown(path, user)
    opened: list[int] = []

    def reachable(folder: str) -> str:
        """A path that the user can follow, even if a parent folder, such as /root, is locked."""
        if all(parent.stat().st_mode & stat.S_IXOTH for parent in Path(folder).resolve().parents):
            return folder
        opened.append(os.open(folder, os.O_RDONLY))
        return f"/proc/self/fd/{opened[-1]}"

    environment = plain(scratch).environment | {
        "OBJECTDRAW_USER": user,
        "PYTHONHOME": reachable(sys.base_prefix),
        "PYTHONPATH": os.pathsep.join(map(reachable, filter(os.path.isdir, _package_folders()))),
    }
    boot = f"{reachable(str(_LIBRARY))}/checking/boot.py"
    return Command([sys.executable, "-S", boot], environment, tuple(opened))


def fix_addresses() -> None:
    """Have the processes that this thread starts laid out alike in memory, where Linux allows.

    Before Python 3.12 the hash of None is its address, which decides the order of some sets.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).personality(_ADDR_NO_RANDOMIZE)


@functools.cache
def bubblewrap_works() -> bool:
    """It is often installed and yet refused, as in most containers, so it is tried out."""
    if not shutil.which("bwrap") or os.environ.get("OBJECTDRAW_SANDBOX") == "off":
        return False
    trial = [*_bubblewrap(()), sys.executable, "-S", "-I", "-c", ""]
    return subprocess.run(trial, capture_output=True, stdin=subprocess.DEVNULL).returncode == 0


def _package_folders() -> list[str]:
    """Where this Python finds installed packages, in order: a handout's own come first."""
    found = [
        entry
        for entry in sys.path
        if entry.endswith(("site-packages", "dist-packages"))
        or (os.path.isabs(entry) and os.path.isdir(os.path.join(entry, "_pytest")))
    ]
    return list(dict.fromkeys(found))


def _bubblewrap(secret: Iterable[Path], mounts: Iterable[str] = ()) -> list[str]:
    python = (sys.prefix, sys.base_prefix, *_package_folders(), str(_LIBRARY))
    visible = sorted({*_SYSTEM, *_LINKER, *python, *map(os.path.realpath, python)} - {"/"})
    command = ["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    # The sandbox's first process has no limits. If /proc were writable, a submission could take
    # that process over by writing to /proc/1/mem.
    command += ["--proc", "/proc", "--remount-ro", "/proc"]
    # Files in these folders are kept in memory, so each is either small or read-only.
    command += ["--dev", "/dev", *_shared_memory(), "--remount-ro", "/dev"]
    for folder in visible:
        command += ["--ro-bind-try", folder, folder]
    covered: list[Path] = []
    for path in sorted(each.resolve() for each in secret if each.exists()):
        is_visible = any(path.is_relative_to(folder) and path != Path(folder) for folder in visible)
        if is_visible and not any(map(path.is_relative_to, covered)):
            covered.append(path)
            cover = ["--tmpfs"] if path.is_dir() else ["--ro-bind", os.devnull]
            command += [*cover, str(path)]
    command += mounts  # One may lie within a secret folder, which must still be writable for that.
    return command + [word for path in (*covered, "/") for word in ("--remount-ro", str(path))]


@functools.cache
def _shared_memory() -> list[str]:
    """A small /dev/shm. Before version 0.8 bubblewrap cannot set its size, so there is none."""
    options = subprocess.run(["bwrap", "--help"], capture_output=True).stdout
    return ["--size", str(LARGEST_FILE), "--tmpfs", "/dev/shm"] if b"--size" in options else []


def processes_of(scratch: Path) -> list[int]:
    """Every process that inherited the environment of this scratch folder, wherever it hides."""
    sign = os.fsencode(f"TMPDIR={scratch / 'temp'}\0")
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if sign in (entry / "environ").read_bytes():
                found.append(int(entry.name))
    return found


def kill_strays(scratch: Path) -> None:
    for _ in range(100):
        if sys.platform == "win32" or not (strays := processes_of(scratch)):
            return
        for stray in strays:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.kill(stray, signal.SIGKILL)
