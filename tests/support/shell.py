"""Running Python, and the objectdraw command, as a user would."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def environment(**settings):
    """This checkout on the import path, no display, and no sign of pytest."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTEST_") and name != "DISPLAY"
    }
    return {**inherited, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **settings}


def python(*args, cwd=None, input="", timeout=200, **settings):
    return subprocess.run(
        [sys.executable, *map(str, args)],
        cwd=cwd,
        env=environment(**settings),
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )


def objectdraw(*args, **options):
    return python("-m", "objectdraw", *args, **options)


@contextlib.contextmanager
def busy_processes(count=2):
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for process in busy:
            process.kill()
            process.wait()
