"""Stamps: hashes of what a result was made from, which tell whether it is still good."""

from __future__ import annotations

import hashlib
import sys

from objectdraw.checking.folders import Files, read_folder
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.bundled import library_files
from objectdraw.course.files import under


def stamp_of(files: Files, *also: object) -> str:
    digest = hashlib.sha256(repr(also).encode())
    for name, data in sorted(files.items()):
        digest.update(f"{name!a} {len(data)}\n".encode() + data)
    return digest.hexdigest()


def lab_stamp(lab: Lab, sandbox: Sandbox) -> str:
    """Of everything that a grade depends on, apart from the submission."""
    files = {**library_files(), **under("checks", read_folder(lab.checks)), **lab.given()}
    settings = (lab.submit, lab.cpu_seconds, lab.memory_mb, lab.by_hand, lab.values)
    return stamp_of(files | lab.supplied(), settings, sandbox.confines, sys.version_info[:2])
