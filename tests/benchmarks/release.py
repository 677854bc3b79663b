"""The first release, taken from the repository's history, to measure against."""

import atexit
import compileall
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

from support.shell import ROOT

COMMIT = "490fb48"


@functools.cache
def settings():
    """The environment in which Python finds that release instead of this checkout."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["git", "archive", "-o", folder / "all.zip", COMMIT], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "all.zip", folder)
    for part in ("objectdraw", "labs"):
        compileall.compile_dir(folder / part, quiet=2)
    return {"PYTHONPATH": str(folder)}
