"""Choosing a sandbox by trying it: a probe must start in it, and fail to reach our canaries."""

from __future__ import annotations

import contextlib
import functools
import itertools
import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.sandbox.base import Sandbox, visible_paths, writable_folders
from objectdraw.checking.sandbox.mechanisms import MECHANISMS, as_text

_FILES_TRIED = 20  # Of each secret folder.
_PATIENCE_SECONDS = 120
_REFUSAL = """\
No student's code was run, because there is no sandbox here to keep it from your files, the hidden \
checks and the network.
{reasons}
The ways forward:
  Grade on Linux or macOS. On Windows, install WSL (wsl --install) and run objectdraw in that.
  Grade on Gradescope: objectdraw gradescope LAB autograder.zip
  Add --no-sandbox, if you would let this code do all that you can."""


class NoSandbox(CourseError):
    pass


def proven_sandbox(secret: Iterable[Path], *, is_waived: bool = False) -> Sandbox:
    """The first that passes, for students' code. Without one, only the user's word lets it run."""
    paths = tuple(path.resolve() for path in secret)
    wanted = os.environ.get("OBJECTDRAW_SANDBOX")
    if is_waived or wanted == "off":
        return Sandbox()
    here = [each for each in MECHANISMS if each.system == sys.platform]
    reasons = [] if here else ["  objectdraw has none for this system."]
    for mechanism in [each for each in here if each.name == wanted] or here:
        sandbox = mechanism(paths)
        if not (reason := sandbox.why_unavailable() or why_it_fails(sandbox)):
            return sandbox
        reasons.append(f"  {mechanism.name}: {reason}")
    raise NoSandbox(_REFUSAL.format(reasons="\n".join(reasons)))


def any_sandbox(secret: Iterable[Path]) -> Sandbox:
    """For the instructor's own code, which needs none but should run as students' code will."""
    try:
        return proven_sandbox(secret)
    except NoSandbox:
        return Sandbox()


@functools.cache
def why_it_fails(sandbox: Sandbox) -> str:
    with (
        scratch_folder() as scratch,
        scratch_folder() as outside,
        socket.create_server(("127.0.0.1", 0)) as listener,
        contextlib.ExitStack() as cleanup,
    ):
        for folder in writable_folders(scratch):
            folder.mkdir()
        (outside / "canary").touch()
        arguments, environment, open_folders = sandbox.command(scratch)
        for descriptor in open_folders:
            cleanup.callback(os.close, descriptor)
        files = {
            way: str(secret)
            for secret in (outside, *sandbox.secret)
            for file in itertools.islice(_files_in(secret), _FILES_TRIED)
            for way in _ways_to(file, open_folders)
        }
        try:
            probe = subprocess.run(
                [*arguments, "sandbox.probe", as_text(sandbox), str(scratch)],
                input=json.dumps({"files": list(files), "port": listener.getsockname()[1]}),
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                cwd=scratch,
                env=environment,
                pass_fds=open_folders,
                timeout=_PATIENCE_SECONDS,
            )
            reached = json.loads(probe.stdout)
        except (OSError, subprocess.TimeoutExpired) as error:
            return f"it did not start ({type(error).__name__})"
        except ValueError:
            last_words = probe.stderr.strip().rpartition("\n")[2] or f"status {probe.returncode}"
            return f"Python did not start in it ({last_words})"
    if secrets := " and ".join(dict.fromkeys(files[way] for way in reached["files"])):
        return f"it left {secrets} in reach. Keep other users out of that with chmod go-rwx."
    return "it left the network in reach" if reached["network"] else ""


def _files_in(secret: Path) -> Iterator[Path]:
    """Less any Python that is installed there, as when a lab holds its own venv."""
    if secret.is_file():
        yield secret
    installed = visible_paths()
    for parent, folders, names in os.walk(secret):
        folders[:] = sorted(name for name in folders if Path(parent, name) not in installed)
        paths = (Path(parent, name) for name in sorted(names))
        yield from (path for path in paths if path not in installed and not path.is_symlink())


def _ways_to(file: Path, open_folders: Iterable[int]) -> Iterator[str]:
    """A folder that is handed over open is a way round any locked folder above it."""
    yield str(file)
    for link in (f"/proc/self/fd/{folder}" for folder in open_folders):
        yield f"{link}/{os.path.relpath(file, os.readlink(link))}"
