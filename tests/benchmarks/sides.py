"""Timing this checkout by turns with the last release, which comes from the project's history."""

import compileall
import functools
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from time import perf_counter

from support.shell import ROOT, environment

RELEASE = "553386b"

is_trial = False  # Then each row is run once, in miniature, only to see that it works.
_scratch = tempfile.TemporaryDirectory()


def new_folder():
    return Path(tempfile.mkdtemp(dir=_scratch.name))


@functools.cache
def ours():
    return _settings_for(ROOT)


@functools.cache
def released():
    folder = new_folder()
    subprocess.run(["git", "archive", "-o", folder / "all.zip", RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "all.zip", folder)
    return _settings_for(folder)


def _settings_for(checkout):
    """The environment in which Python finds a checkout, compiled as installing it would."""
    for part in ("objectdraw", "labs"):
        compileall.compile_dir(checkout / part, quiet=2)
    cache = str(new_folder())
    return {"PYTHONPATH": str(checkout), "XDG_CACHE_HOME": cache, "PYTHONDONTWRITEBYTECODE": ""}


def seconds_for(*command, **settings):
    """From the start of a process to its end, which must be a success."""
    folder, env = new_folder(), environment(**settings)
    start = perf_counter()
    result = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return perf_counter() - start


def medians(*measures, runs=5):
    """The median of each measure. They take turns, so that a busy spell falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(1 if is_trial else runs)]
    return [statistics.median(results) for results in zip(*rounds, strict=True)]


def compared(seconds, before):
    return f"{seconds:.2f} s against {RELEASE}'s {before:.2f} s: {seconds / before:.2f} times"
