"""Finding programs that are unusually alike.

A program is reduced to its syntax tree, without names, values, comments or layout, and cut into
overlapping passages. Two programs are alike if they share many passages that few others have.
"""

from __future__ import annotations

import ast
import functools
import math
import warnings
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from objectdraw.checking.feedback.pages.findings import Code

PASSAGE = 12  # Nodes of the tree: about two lines.
LEAST_PASSAGES = 100  # Any two people might write fewer than this alike.
_LEAST_SHARE = 0.5
_LEAST_CLASS = 100  # In a smaller class, that several wrote a passage does not show it is usual.

# A program is compared in full only with the few that hold most of its rarest passages, so the
# work for each is the same in a class of any size.
_RAREST = 100
_HOLDERS_KEPT = 20
_COMPARED = 3

_IGNORED_NODES = (ast.Import, ast.ImportFrom, ast.Pass, ast.expr_context)
_IGNORED_FIELDS = ("annotation", "returns")


class Outline(NamedTuple):
    """One file's syntax tree, node by node in the order of writing."""

    kinds: tuple[int, ...]
    lines: tuple[int, ...]

    def passages(self) -> Iterator[int]:
        """A hash of the passage that starts at each node."""
        return map(hash, zip(*(self.kinds[start:] for start in range(PASSAGE)), strict=False))


class Match(NamedTuple):
    student: str
    other: str | None  # None for the model solution.
    share: float  # Of the shorter program.


def find_matches(programs: Iterable[tuple[str, Code]], skeleton: Code, model: Code) -> list[Match]:
    """Those like the model, and those like each other in ways that the model does not explain."""
    given = passages_in(skeleton)
    answer = passages_in(model) - given
    matches, original = [], {}
    for student, code in programs:
        written = passages_in(code) - given
        shared, shorter = len(written & answer), min(len(written), len(answer))
        if shared >= LEAST_PASSAGES and shared / shorter >= _LEAST_SHARE:
            matches.append(Match(student, None, shared / shorter))
        original[student] = array("q", sorted(written - answer))
    return sorted([*matches, *_pairs(original)], key=lambda match: -match.share)


def passages_in(code: Code) -> set[int]:
    return {passage for lines in code.values() for passage in outline("\n".join(lines)).passages()}


@functools.lru_cache(maxsize=1024)  # Those in a match are wanted again, for its page.
def outline(source: str) -> Outline:
    """It is empty if Python cannot read the source."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            waiting: list[tuple[object, int]] = [(ast.parse(source).body, 1)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline((), ())
    kinds, lines = [], []
    while waiting:
        node, line = waiting.pop()
        if isinstance(node, list):
            waiting += [(each, line) for each in reversed(node)]
        elif isinstance(node, ast.AST) and not _is_ignored(node):
            line = getattr(node, "lineno", line)
            kind, fields = _kind_and_fields(type(node).__name__, node._fields)
            kinds.append(kind)
            lines.append(line)
            waiting += [(getattr(node, name, None), line) for name in fields]
    return Outline(tuple(kinds), tuple(lines))


@functools.cache
def _kind_and_fields(name: str, fields: tuple[str, ...]) -> tuple[int, list[str]]:
    """The fields are last to first. The kind is a checksum, as hash() differs in each run."""
    return zlib.crc32(name.encode()), [x for x in reversed(fields) if x not in _IGNORED_FIELDS]


def _is_ignored(node: ast.AST) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, _IGNORED_NODES)


def _pairs(programs: Mapping[str, Sequence[int]]) -> Iterator[Match]:
    """A passage counts as 1 if only the pair has it, and as less with each other who does."""
    counts = Counter(chain.from_iterable(programs.values()))
    size = max(len(programs), _LEAST_CLASS)
    worth = {count: 1 - math.log(max(count - 1, 1), size) for count in set(counts.values())}

    def weigh(passages: Iterable[int]) -> float:
        return sum(worth[counts[passage]] for passage in passages)

    weights = {student: weigh(passages) for student, passages in programs.items()}
    for first, second in _candidates(programs, counts):
        shared = set(programs[first]).intersection(programs[second])
        if sum(counts[passage] <= size / 4 for passage in shared) >= LEAST_PASSAGES:
            share = weigh(shared) / min(weights[first], weights[second])
            if share >= _LEAST_SHARE:
                yield Match(first, second, share)


def _candidates(programs: Mapping[str, Sequence[int]], counts: Counter[int]) -> list[list[str]]:
    holders: dict[int, list[str]] = defaultdict(list)
    for student, passages in programs.items():
        for passage in passages:
            if counts[passage] > 1 and len(holders[passage]) < _HOLDERS_KEPT:
                holders[passage].append(student)
    pairs: set[frozenset[str]] = set()
    for student, passages in programs.items():
        rarest = sorted(filter(holders.__contains__, passages), key=counts.__getitem__)[:_RAREST]
        others = Counter(chain.from_iterable(holders[passage] for passage in rarest))
        del others[student]
        pairs |= {frozenset((student, other)) for other, _ in others.most_common(_COMPARED)}
    return sorted(map(sorted, pairs))
