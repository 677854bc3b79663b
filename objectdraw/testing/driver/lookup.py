"""Finding a running program's own classes, functions and objects by name."""

from __future__ import annotations

import gc
import os
import sys
from pathlib import Path
from typing import Any

from objectdraw.coaching.spelling import did_you_mean, other_spelling


def find_in(folder: Path | None, name: str) -> Any:
    """What the modules loaded from a folder call by a name. The script's own comes first."""
    modules = [sys.modules["__main__"], *sys.modules.values()]
    spaces = [getattr(module, "__dict__", {}) for module in modules]
    ours = [each for each in spaces if str(each.get("__file__")).startswith(f"{folder}{os.sep}")]
    for spelling in (name, other_spelling(name)):
        for space in ours:
            if spelling in space:
                return space[spelling]
    loaded = {Path(space["__file__"]) for space in ours}
    for file in sorted(set(folder.glob("*.py")) - loaded) if folder else ():
        if file.stem.casefold() == name.casefold():
            raise AssertionError(f"The program never imports {file.name}, so it has no {name}.")
    known = [each for space in ours for each in space if not each.startswith("_")]
    raise AssertionError(f"The program has nothing called {name}.{did_you_mean(name, known)}")


def instances_of(cls: type) -> list[Any]:
    family = [cls]
    for member in family:
        family += type.__subclasses__(member)
    gc.collect()  # Otherwise the answer would depend on when the collector last ran.
    return [each for each in gc.get_referrers(*family) if type(each) in family]


def method_of(owner: object, name: str) -> Any:
    for spelling in (name, other_spelling(name)):
        if callable(method := getattr(owner, spelling, None)):
            return method
    raise AssertionError(f"{type(owner).__name__} should have a method called {name}.")
