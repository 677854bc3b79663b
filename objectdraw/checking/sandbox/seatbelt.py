"""Seatbelt, macOS's own sandbox, confines a program to what a written profile allows."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from objectdraw.checking.sandbox.base import (
    Command,
    Sandbox,
    python_command,
    visible_paths,
    writable_folders,
)
from objectdraw.checking.sandbox.limits import set_limit

PROGRAM = "/usr/bin/sandbox-exec"
# The system's libraries, and those of Homebrew and MacPorts, which their Pythons are linked to.
_LIBRARIES = (
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    *(f"{home}/{part}" for home in ("/opt/homebrew", "/usr/local") for part in ("Cellar", "opt")),
    "/opt/homebrew/lib",
    "/opt/local/lib",
)
_FRAMEWORK_PARTS = ("Python", "Resources", "Frameworks")
# The last rule that fits counts. The loader must read "/", and see each link on the way to Python.
_PROFILE = """\
(version 1)
(deny default)
(deny process-info*)
(allow process-exec process-fork)
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
    (sysctl-name-prefix "kern.os") (sysctl-name-prefix "kern.sysv.")
    (sysctl-name "kern.argmax" "kern.hostname" "kern.maxfilesperproc" "kern.usrstack64"
        "kern.version" "sysctl.proc_cputype" "sysctl.proc_translated"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow ipc-posix-sem)
(allow file-read-metadata)
(allow file-read* (literal "/" "/dev/null" "/dev/zero" "/dev/random" "/dev/urandom"))
(allow file-write-data (literal "/dev/null"))
{rules}
(deny file-write-create (vnode-type SYMLINK))
(deny file-link)
"""


class Seatbelt(Sandbox):
    name, system = "seatbelt", "darwin"

    def why_unavailable(self) -> str:
        return "" if os.path.exists(PROGRAM) else f"there is no {PROGRAM}"

    def command(self, scratch: Path) -> Command:
        framework = [Path(sys.base_prefix, part) for part in _FRAMEWORK_PARTS]
        rules = [
            *_rules("allow file-read*", [*visible_paths(), *framework, *map(Path, _LIBRARIES)]),
            *_rules("deny file-read-data", self.hidden),
            # Python may lie within a secret folder, as when a lab holds its own venv.
            *_rules("allow file-read*", filter(self._is_within_a_secret, visible_paths())),
            *_rules("allow file-read*", [scratch]),
            *_rules("allow file-read* file-write*", writable_folders(scratch)),
        ]
        profile = _PROFILE.format(rules="\n".join(rules))
        arguments, environment, _ = python_command(scratch)
        return Command([PROGRAM, "-p", profile, *arguments], environment)

    def enter(self, scratch: Path) -> None:
        set_limit("RLIMIT_NPROC", 1)  # Nothing here could count new processes, or find them again.

    def _is_within_a_secret(self, path: Path) -> bool:
        return any(secret in path.resolve().parents for secret in self.secret)


def _rules(action: str, paths: Iterable[Path]) -> list[str]:
    """Seatbelt knows a file only by its real path."""
    escaped = (str(path.resolve()).replace("\\", "\\\\").replace('"', '\\"') for path in paths)
    return [f'({action} (subpath "{path}"))' for path in dict.fromkeys(escaped)]
