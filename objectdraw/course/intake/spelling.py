"""How near a file's name is to the one that the lab asks for."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

_COPY_MARK = re.compile(
    r"( ?\((?P<bracketed>\d{1,4})\)|[- ](?P<bare>\d{1,4})"
    r"|( -)? copy|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$",
    re.IGNORECASE,
)
_CODE_ENDING = re.compile(r"(\.py|\.pyw|\.txt)$", re.IGNORECASE)
_ARCHIVE_ENDING = re.compile(r"(\.tar(-\d+)?)?\.(zip|tgz|gz|tar)$", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Likeness(IntEnum):
    """The nearest comes first."""

    SAME = 0  # ball.py, Ball.py
    COPY = 1  # ball-1.py, ball (2).py, ball.py.txt, click-button.py
    LOOSE = 2  # ball_final.py, balls.py, ball.txt


def likeness(name: str, wanted: str) -> Likeness | None:
    """Compare two file names, or two folder names. None means that they are not alike."""
    if name.lower() == wanted.lower():
        return Likeness.SAME
    if copied_from(name, [wanted]):
        return Likeness.COPY
    if not wanted.endswith(".py"):
        plain = without_copy_mark(without_archive_ending(name))
        if squash(plain) == squash(wanted):
            return Likeness.COPY
        return Likeness.LOOSE if squash(plain) + "s" == squash(wanted) else None
    stem, target = module_name(name), squash(wanted.removesuffix(".py"))
    if not _CODE_ENDING.search(name) or ".py" not in name.lower():
        return Likeness.LOOSE if squash(stem) == target else None
    if squash(stem) == target:
        return Likeness.COPY
    words = [word.lower() for word in _WORD.findall(stem)]
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    mentioned = target.removesuffix("s") in {run.removesuffix("s") for run in runs}
    return Likeness.LOOSE if mentioned and not runs & {"test", "tests"} else None


def copied_from(name: str, wanted: Sequence[str]) -> str | None:
    """Give the nearest wanted name that this is, or is a copy of. It may end in a number itself.

    warmup-1-2.py is a copy of warmup-1.py if the lab asks for that, and otherwise of warmup.py.
    """
    by_spelling = {each.rstrip("/").lower(): each for each in wanted}
    return next(filter(None, map(by_spelling.get, former_names(name.lower()))), None)


def former_names(name: str) -> Iterator[str]:
    """Give a name, and then each that is left as its copy marks are taken off in turn."""
    yield name
    shorter = re.sub(r"(?<=\.py)\.(txt|py)$", "", name)
    if shorter != name or (shorter := without_copy_mark(name)) != name:
        yield from former_names(shorter)


def module_name(name: str) -> str:
    """Give the name that a file of code had before it was copied: `Ball` for `Ball (2).py.txt`."""
    previous = None
    while name != previous:
        previous, name = name, _COPY_MARK.sub("", _CODE_ENDING.sub("", name))
    return name.removeprefix("Copy of ").strip()


def without_copy_mark(name: str) -> str:
    """Undo what a browser or a course system adds to a name that it has seen before."""
    stem, dot, suffix = name.partition(".")
    return (_COPY_MARK.sub("", stem) or stem) + dot + suffix


def without_archive_ending(name: str) -> str:
    return _ARCHIVE_ENDING.sub("", name)


def copy_number(name: str) -> int:
    """Give the 2 of `ball-2.py` or `ball (2).py`, and 0 for a name with no number."""
    mark = _COPY_MARK.search(name.partition(".")[0])
    return int(mark["bracketed"] or mark["bare"] or 0) if mark else 0


def squash(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
