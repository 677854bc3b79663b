"""`python check.py --tests`: the student's own tests, under the pytest that the handout carries."""

from __future__ import annotations

import importlib.metadata
import os
import subprocess
import sys
from collections.abc import Sequence

from objectdraw.checking.handout.carried import carried_packages
from objectdraw.checking.runner import require_packages
from objectdraw.checking.settings import Settings


def run_pytest(lab: Settings, arguments: Sequence[str], *, in_terminal: bool) -> int:
    """Do what `python -m pytest` would in the handout's folder, and return its exit status."""
    command = [sys.executable, "-m", "pytest", "--ignore=checks", "--ignore=objectdraw"]
    command += ["--rootdir=.", "-o", "testpaths=."]  # pytest takes a [ in a full path for syntax.
    environment = os.environ | {"PYTHONUTF8": "1"}
    with carried_packages(lab.folder) as packages:
        require_packages(lab)
        # An installed plugin may have been written for another version of pytest.
        environment |= {"PYTHONPATH": str(packages), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command += ["-p", "objectdraw.testing.plugin"]
        for package in importlib.metadata.distributions(path=[str(packages)]):
            for plugin in package.entry_points.select(group="pytest11"):
                command += ["-p", plugin.module]
        command += arguments
        if in_terminal:
            return subprocess.run(command, cwd=lab.folder, env=environment).returncode
        # The shell of IDLE or Thonny shows only what this process prints.
        with subprocess.Popen(
            command,
            cwd=lab.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="")
        return process.returncode
