"""Bubblewrap gives a player a file system, processes and a network of its own."""

from __future__ import annotations

import functools
import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from objectdraw.checking.sandbox import libc, seccomp
from objectdraw.checking.sandbox.base import (
    Command,
    Sandbox,
    python_command,
    visible_paths,
    writable_folders,
)
from objectdraw.checking.sandbox.limits import LARGEST_FILE
from objectdraw.checking.sandbox.seccomp import ALLOW, Rule

_NAMESPACES = 0x7E020000  # Users, mounts, processes, network, IPC, host name and control groups.
_DROP_FROM_BOUNDING_SET = 24


class Bubblewrap(Sandbox):
    name, system = "bubblewrap", "linux"

    def why_unavailable(self) -> str:
        return "" if shutil.which("bwrap") else "it is not installed"

    def command(self, scratch: Path) -> Command:
        arguments, environment, _ = python_command(scratch)
        return Command([*self._bwrap(scratch), *arguments], environment)

    def enter(self, scratch: Path) -> None:
        assert sys.platform == "linux"
        # multiprocessing needs these, and in here they lead nowhere else.
        local = [Rule("socket", ALLOW, equals=socket.AF_UNIX), Rule("link linkat", ALLOW)]
        seccomp.install([*local, *seccomp.FOR_EVERY_SANDBOX])

    def server_command(self, scratch: Path) -> Command:
        """Even in a sandbox /proc/self/exe leads a fork to Python's file, so that is read-only."""
        python = os.path.realpath(sys.executable)
        bwrap = [_program(), "--die-with-parent", "--dev-bind", "/", "/"]
        arguments, environment, _ = python_command(scratch)
        return Command([*bwrap, "--ro-bind", python, python, *arguments], environment)

    def join(self, scratch: Path) -> Callable[[], None]:
        """Have bubblewrap run a `cat`, which only holds a sandbox open, and enter that."""
        with open("/proc/sys/kernel/cap_last_cap", encoding="ascii") as file:
            capabilities = range(int(file.read()) + 1)
        reading, writing = os.pipe()
        command = [*self._bwrap(scratch), "--as-pid-1", "--info-fd", str(writing), "cat"]
        pipe = subprocess.PIPE
        bwrap = subprocess.Popen(command, stdin=pipe, stdout=pipe, pass_fds=[writing], bufsize=0)
        os.close(writing)
        assert bwrap.stdin is not None and bwrap.stdout is not None
        with open(reading, "rb") as info, bwrap.stdout as echo:
            holder = libc.process_descriptor(json.load(info)["child-pid"])
            bwrap.stdin.write(b".")
            if echo.read(1) != b".":  # Until cat answers, the sandbox is only half built.
                raise OSError("Bubblewrap made no sandbox.")
        libc.call("setns", holder, _NAMESPACES)
        os.close(holder)
        for each in capabilities:
            libc.call("prctl", _DROP_FROM_BOUNDING_SET, each, 0, 0, 0)
        libc.drop_capabilities()
        return bwrap.stdin.close  # That ends cat, and all inside dies with it.

    def _bwrap(self, scratch: Path) -> list[str]:
        command: list[object] = [_program(), "--unshare-all", "--die-with-parent"]
        command += ["--cap-drop", "ALL"]
        # The sandbox's first process has no limits. If /proc were writable, a submission could take
        # that process over by writing to /proc/1/mem.
        command += ["--proc", "/proc", "--remount-ro", "/proc"]
        # Files in these folders are kept in memory, so each is either small or read-only.
        command += ["--dev", "/dev", *_shared_memory(), "--remount-ro", "/dev"]
        covered: list[Path] = []
        for visible in visible_paths():
            command += ["--ro-bind", visible, visible]
            for secret in sorted(filter(Path.exists, self.hidden)):
                if visible.resolve() in secret.parents:
                    path = visible / secret.relative_to(visible.resolve())
                    if not any(map(path.is_relative_to, covered)):
                        covered.append(path)
                        command += ["--tmpfs"] if path.is_dir() else ["--ro-bind", os.devnull]
                        command.append(path)
        command += ["--ro-bind", scratch, scratch]
        for folder in writable_folders(scratch):
            command += ["--bind", folder, folder]
        for path in (*covered, Path("/")):  # Last, since the scratch folder may lie within one.
            command += ["--remount-ro", path]
        return list(map(str, command))


def _program() -> str:
    return os.path.abspath(shutil.which("bwrap") or "bwrap")


@functools.cache
def _shared_memory() -> list[str]:
    """A small /dev/shm. Before version 0.8 bubblewrap cannot set its size, so there is none."""
    options = subprocess.run([_program(), "--help"], capture_output=True).stdout
    return ["--size", str(LARGEST_FILE), "--tmpfs", "/dev/shm"] if b"--size" in options else []
