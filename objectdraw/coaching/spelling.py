"""A name's two spellings, move_to and moveTo, and a suggestion for a misspelled one."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable

from objectdraw.coaching.habits import advice_on, plain, synonym


@functools.cache
def other_spelling(name: str) -> str:
    """Turn move_to into moveTo, and moveTo into move_to."""
    if not name[:1].islower():  # Begin is a slip, and _step is nobody else's business.
        return name
    if "_" in name:
        return re.sub(r"(?<=[a-z0-9])_([a-z])", lambda found: found[1].upper(), name)
    return re.sub(r"(?<=[a-z0-9])([A-Z]+)", r"_\1", name).lower()


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that looks most like word, ignoring case and underscores."""
    import difflib  # Only a mistake needs it, so a right program starts sooner without.

    # Sorted so that snake_case, our own spelling, is the one left standing for each name.
    by_plain = {plain(choice): choice for choice in sorted(choices)}
    found = difflib.get_close_matches(plain(word), by_plain, n=1, cutoff=likeness)
    return by_plain[found[0]] if found else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to end an error with, or nothing if no choice is near."""
    found = nearest(word, choices)
    return f" Did you mean {found!r}?" if found else ""


@functools.lru_cache(maxsize=256)  # A loop that calls hasattr asks the same thing over and over.
def suggestion(name: str, known: frozenset[str]) -> str:
    """Like did_you_mean, for the name of a class or a method: it also knows what words mean."""
    getter = f"get_{name}"
    found = nearest(name, known, likeness=1) or (getter if getter in known else None)
    found = found or synonym(name, known)
    if not found and (advice := advice_on(name)):
        return f" {advice}"
    found = found or nearest(name, known, likeness=0.7)
    return f" Did you mean {found!r}?" if found else ""
