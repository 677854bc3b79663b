"""Undoing what a program changes in Python itself, and would expect to find fresh next time."""

from __future__ import annotations

import builtins
import contextlib
import logging
import os
from collections.abc import Iterator


@contextlib.contextmanager
def without_leftovers() -> Iterator[None]:
    folder, names = os.getcwd(), dict(vars(builtins))
    handlers, level = list(logging.root.handlers), logging.root.level
    try:
        yield
    finally:
        vars(builtins).update(names)
        logging.root.handlers = handlers  # basicConfig does nothing if there is one already.
        logging.root.setLevel(level)
        with contextlib.suppress(OSError):
            os.chdir(folder)
