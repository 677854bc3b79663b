"""A grader that is root can run a player as a user with no rights, and filter out its network.

That hides only what is private, so the proof refuses this sandbox if a secret is open to all.
"""

from __future__ import annotations

import os
import stat
import sys
from pathlib import Path

from objectdraw.checking.sandbox import seccomp
from objectdraw.checking.sandbox.base import (
    LIBRARY,
    Command,
    Sandbox,
    package_folders,
    python_command,
    writable_folders,
)

_UNUSED_IDS = range(61184, 65520)  # Linux systems keep these for users that have no account.


class OtherUser(Sandbox):
    name, system = "other-user", "linux"

    def why_unavailable(self) -> str:
        return "" if sys.platform == "linux" and os.geteuid() == 0 else "only root can change user"

    def command(self, scratch: Path) -> Command:
        opened: list[int] = []

        def reachable(folder: str) -> str:
            """A path that the user can follow even if a parent folder, such as /root, is locked."""
            if all(each.stat().st_mode & stat.S_IXOTH for each in Path(folder).resolve().parents):
                return folder
            opened.append(os.open(folder, os.O_RDONLY))
            return f"/proc/self/fd/{opened[-1]}"

        packages = map(reachable, filter(os.path.isdir, package_folders()))
        environment = python_command(scratch).environment | {
            "PYTHONHOME": reachable(sys.base_prefix),
            "PYTHONPATH": os.pathsep.join(packages),
        }
        boot = f"{reachable(str(LIBRARY))}/checking/boot.py"
        return Command([sys.executable, boot], environment, tuple(opened))

    def enter(self, scratch: Path) -> None:
        assert sys.platform == "linux"
        # Submissions that run at once are different users, so none can read or stop another.
        user = _UNUSED_IDS[scratch.stat().st_ino % len(_UNUSED_IDS)]
        if scratch.stat().st_gid != user:  # Only at first, before a submission has been in there.
            for folder in writable_folders(scratch):
                for path in (folder, *folder.rglob("*")):
                    os.chown(path, user, user, follow_symlinks=False)
            os.chown(scratch, 0, user)
            scratch.chmod(0o750)
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
        seccomp.require(seccomp.FOR_EVERY_SANDBOX)

    def share_new_files(self) -> None:
        os.umask(0)
        sys.dont_write_bytecode = True  # Or a player could change the checks' bytecode too.
