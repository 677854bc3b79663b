"""Replacing standard functions, such as time.sleep, while a program runs."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from objectdraw.coaching.blame import student_modules

# For each owner (a module or class) and name, what to put there.
Patches = Mapping[tuple[object, str], Any]


@contextlib.contextmanager
def patched(patches: Patches) -> Iterator[None]:
    """Apply patches, also where `from time import sleep` has already copied the name."""
    originals = {(owner, name): vars(owner)[name] for owner, name in patches}
    _swap(originals, patches)
    try:
        yield
    finally:
        _swap(patches, originals)


def _swap(old: Patches, new: Patches) -> None:
    for (owner, name), value in new.items():
        setattr(owner, name, value)
    replaced, replacements = [old[key] for key in new], list(new.values())
    kinds = set(map(type, replaced))  # Comparing with anything else could run a program's __eq__.
    for module in student_modules():
        names = vars(module)
        for name, value in list(names.items()):
            if type(value) in kinds and value in replaced:
                names[name] = replacements[replaced.index(value)]
