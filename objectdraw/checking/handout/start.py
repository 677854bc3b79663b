"""Where a handout's check.py starts."""

import os
import sys


def check_folder(folder: str, arguments: list[str]) -> int:
    # Off the import path, a student's platform.py or tempfile.py cannot replace one that we need.
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != folder]
    from objectdraw.checking.handout.commands import main

    return main(["check", folder, *arguments])
