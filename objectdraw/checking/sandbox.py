"""Keeping a worker away from the machine: a scrubbed environment, and bubblewrap where it works."""

from __future__ import annotations

import contextlib
import functools
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

_LIBRARY = Path(__file__).resolve().parents[1]
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_ADDR_NO_RANDOMIZE = 0x0040000
_LINKER = ("/etc/alternatives", "/etc/ld.so.cache")


def fix_addresses() -> None:
    """Have the processes that this thread starts laid out alike in memory, where Linux allows.

    Before Python 3.12 the hash of None is its address, which decides the order of some sets.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).personality(_ADDR_NO_RANDOMIZE)


def environment(scratch: Path) -> dict[str, str]:
    """Nothing of the instructor's, and nothing that differs from machine to machine."""
    temporary = str(scratch / "temp")
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP", "TMP"), temporary),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": os.pathsep.join(_package_folders()),
        "PYTHONUTF8": "1",
        "TZ": "UTC",
        "USER": "student",
    }


@functools.cache
def _package_folders() -> list[str]:
    """Where this Python finds installed packages, which for a student may be in their home."""
    return [
        entry
        for entry in sys.path
        if entry.endswith(("site-packages", "dist-packages"))
        or (os.path.isabs(entry) and os.path.isdir(os.path.join(entry, "_pytest")))
    ]


@functools.cache
def bubblewrap_works() -> bool:
    """It is often installed and yet refused, as in most containers, so it is tried out."""
    if not shutil.which("bwrap") or os.environ.get("OBJECTDRAW_SANDBOX") == "off":
        return False
    trial = [*_walls(()), sys.executable, "-S", "-I", "-c", ""]
    return subprocess.run(trial, capture_output=True, stdin=subprocess.DEVNULL).returncode == 0


def enclosed(command: list[str], scratch: Path, checks: Path, secret: Iterable[Path]) -> list[str]:
    """A command that sees Python, objectdraw, the checks and its scratch folder, and no more."""
    doors = ["--ro-bind", checks, checks, "--ro-bind", scratch, scratch]
    for folder in (scratch / "work", scratch / "temp"):
        doors += ["--bind", folder, folder]
    doors += ["--chdir", scratch / "work", "--remount-ro", "/"]
    return [*_walls(secret), *map(str, doors), *command]


def _walls(secret: Iterable[Path]) -> list[str]:
    python = (sys.prefix, sys.base_prefix, *_package_folders(), str(_LIBRARY))
    visible = sorted({*_SYSTEM, *_LINKER, *python, *map(os.path.realpath, python)} - {"/"})
    walls = ["bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    walls += ["--proc", "/proc", "--dev", "/dev"]
    for folder in visible:
        walls += ["--ro-bind-try", folder, folder]
    for path in (each.resolve() for each in secret if each.exists()):
        if any(path.is_relative_to(folder) and path != Path(folder) for folder in visible):
            cover = ["--tmpfs"] if path.is_dir() else ["--ro-bind", os.devnull]
            walls += [*cover, str(path)]
    return walls


def processes_of(scratch: Path) -> list[int]:
    """Every process that inherited a worker's environment, however it has hidden since."""
    sign = os.fsencode(f"TMPDIR={scratch / 'temp'}\0")
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if sign in (entry / "environ").read_bytes():
                found.append(int(entry.name))
    return found


def kill(worker: subprocess.Popen[bytes], scratch: Path, *, has_children: bool) -> None:
    """End a worker, and all that it started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(worker.pid)], capture_output=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)
        for _ in range(100 if has_children else 0):
            if not (strays := processes_of(scratch)):
                break
            for stray in strays:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.kill(stray, signal.SIGKILL)
    worker.wait()
