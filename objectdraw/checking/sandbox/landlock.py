"""Landlock lets any Linux process shut itself out of files. A seccomp filter does the rest.

Later kernels can govern more through Landlock. The filter does it for all of them, so that a
submission meets the same refusals on every machine.
"""

from __future__ import annotations

import os
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

from objectdraw.checking.sandbox import libc, seccomp
from objectdraw.checking.sandbox.base import Sandbox, visible_paths, writable_folders
from objectdraw.checking.sandbox.seccomp import ALLOW, NO_SUCH_PROCESS, PRETEND, REFUSE, Rule

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_GET_VERSION = _PATH_BENEATH = 1
_EXECUTE, _WRITE, _READ, _LIST = 1, 2, 4, 8
_F_SETOWN, _F_SETOWN_EX, _FIOSETOWN, _SIOCSPGRP = 8, 15, 0x8901, 0x8902
_ACCESS_MODE = 3


class Landlock(Sandbox):
    name, system = "landlock", "linux"

    def why_unavailable(self) -> str:
        return "" if _version() else "this kernel lacks it, or has it switched off"

    def enter(self, scratch: Path) -> None:
        assert sys.platform == "linux"
        everything = (1 << (13 if _version() == 1 else 14)) - 1  # The 14th is renaming.
        grants = [grant for path in visible_paths() for grant in self._readable(path.resolve())]
        grants += [(folder, everything) for folder in writable_folders(scratch)]
        grants += [(Path("/dev", name), _READ) for name in ("zero", "random", "urandom")]
        grants += [(Path(os.devnull), _READ | _WRITE)]
        grants += [(Path("/proc/self"), _READ | _LIST), (Path("/proc/loadavg"), _READ)]
        ruleset = libc.call("syscall", _CREATE_RULESET, struct.pack("Q", everything), 8, 0)
        for path, rights in grants:
            if path.exists():
                opened = os.open(path, os.O_PATH)
                rule = struct.pack("=Qi", rights if path.is_dir() else rights & ~_LIST, opened)
                libc.call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
                # Once closed, an entry of /proc may be made anew, without the rights just given.
                if not path.is_relative_to("/proc"):
                    os.close(opened)
        libc.drop_capabilities()
        libc.call("syscall", _RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)
        seccomp.require([*seccomp.FOR_EVERY_SANDBOX, *_signals(), *_changes_to_files()])

    def _readable(self, path: Path) -> Iterator[tuple[Path, int]]:
        """A rule covers a whole tree, so what stands beside a secret is granted one by one."""
        if not any(path in secret.parents for secret in self.hidden):
            yield path, _READ | _LIST | _EXECUTE
            return
        yield path, _LIST
        for entry in path.iterdir():
            if entry not in self.hidden and not entry.is_symlink():
                yield from self._readable(entry)


def _version() -> int:
    try:
        return libc.call("syscall", _CREATE_RULESET, None, 0, _GET_VERSION)
    except OSError:
        return 0


def _signals() -> list[Rule]:
    """The grader is the same user, and so could otherwise be stopped or given limits."""
    me = os.getpid()
    return [
        *(Rule("kill", ALLOW, equals=target) for target in (0, me, -me)),
        Rule("tgkill", ALLOW, equals=me),
        *(Rule("prlimit64", ALLOW, equals=target) for target in (0, me)),
        Rule("kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo prlimit64", NO_SUCH_PROCESS),
        # These name a process that a file is to send signals to.
        *(Rule("fcntl", REFUSE, argument=1, equals=each) for each in (_F_SETOWN, _F_SETOWN_EX)),
        *(Rule("ioctl", REFUSE, argument=1, equals=each) for each in (_FIOSETOWN, _SIOCSPGRP)),
    ]


def _changes_to_files() -> list[Rule]:
    """Those that Landlock would allow to any file. Copying a file makes some, and must not fail."""
    return [
        Rule("chmod fchmod fchmodat chown fchown lchown fchownat", PRETEND),
        Rule("setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr", PRETEND),
        # Path.touch asks for the present time, and makes the file only if that fails.
        Rule("utimensat", REFUSE, argument=2, equals=0),
        Rule("utime utimes futimesat utimensat", PRETEND),
        # A file can be emptied without being opened for writing.
        Rule("truncate", REFUSE),
        *(
            Rule(call, REFUSE, argument, equals=os.O_TRUNC | mode, mask=os.O_TRUNC | _ACCESS_MODE)
            for call, argument in (("open", 1), ("openat", 2))
            for mode in (os.O_RDONLY, _ACCESS_MODE)
        ),
    ]
