"""Running the grader under one sandbox or another, as root or as an ordinary user."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from support.needs import lacking, require_program
from support.shell import ROOT, environment

from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.mechanisms import MECHANISMS
from objectdraw.checking.sandbox.proof import why_it_fails

ORDINARY_USER = 4321
# Code after which the process is as on Linux 5.0, with neither Landlock nor process descriptors.
OLD_KERNEL = (
    "from objectdraw.checking.sandbox import seccomp as s\n"
    "s.require([s.Rule(s.NEW_CALLS, s.NO_SUCH_CALL)])"
)


def working_sandbox(name):
    (sandbox,) = (each() for each in (Sandbox, *MECHANISMS) if each.name == name)
    if sandbox.confines and sandbox.system != sys.platform:
        pytest.skip(f"This system has no {name}.")
    if name == "other-user" and os.geteuid() != 0:
        pytest.skip("Only root can run a submission as another user.")
    if sandbox.confines and (reason := sandbox.why_unavailable() or why_it_fails(sandbox)):
        lacking(f"This test needs {name}: {reason}.")
    return sandbox


class User:
    """Runs commands on the files in `folder`, which becomes that user's and private."""

    def __init__(self, kind, folder):
        if sys.platform != "linux" or (kind == "root" and os.geteuid() != 0):
            pytest.skip(f"This test needs to be {kind} on Linux.")
        self.folder = folder
        self._is_another = kind == "ordinary" and os.geteuid() == 0
        self._prefix = self._becoming_another() if self._is_another else []

    def start(self, *command, **options):
        if self._is_another:
            owner = f"{ORDINARY_USER}:{ORDINARY_USER}"
            subprocess.run(["chown", "-R", owner, self.folder], check=True)
        return subprocess.Popen([*self._prefix, *map(str, command)], **options)

    def objectdraw(self, *arguments, before="", **settings):
        """`before` is code that the same process runs first."""
        code = f"{before}\nfrom objectdraw.course.cli import main\nraise SystemExit(main())"
        settings = {"XDG_CACHE_HOME": str(self.folder / "cache"), **settings}
        options = {"env": environment(**settings), "stdout": subprocess.PIPE, "text": True}
        process = self.start(
            sys.executable, "-c", code, *arguments, stderr=subprocess.STDOUT, **options
        )
        return process.communicate()[0], process.returncode

    def _becoming_another(self):
        """In a view of the files in which no locked folder stands in the way. None is changed."""
        needed = [Path(each).resolve() for each in (sys.base_prefix, sys.prefix, ROOT, self.folder)]
        above = {folder for path in needed for folder in path.parents}
        locked = sorted(each for each in above if not each.stat().st_mode & stat.S_IXOTH)
        command = [require_program("bwrap"), "--dev-bind", "/", "/", "--cap-add", "ALL"]
        command += [word for folder in locked for word in ("--tmpfs", folder)]
        for path in sorted(needed):
            command += [word for each in reversed(path.parents) for word in ("--dir", each)]
            command += ["--bind", path, path]
        ids = [f"--reuid={ORDINARY_USER}", f"--regid={ORDINARY_USER}", "--clear-groups"]
        command += ["--die-with-parent", require_program("setpriv"), *ids]
        return list(map(str, [*command, "--inh-caps=-all", "--ambient-caps=-all"]))
