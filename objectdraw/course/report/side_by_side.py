"""Two programs in two columns, with their like lines level and their shared passages marked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from objectdraw.checking.feedback.pages.findings import Code
from objectdraw.course.report.likeness import PASSAGE, outline, passages_in


class ShownLine(NamedTuple):
    number: int  # 0 for the line that names a file.
    text: str
    shape: tuple[object, ...]  # What is left of it without names or values.
    is_shared: bool = False


def rows(
    first: Code, second: Code, given: set[int]
) -> Iterator[tuple[ShownLine | None, ShownLine | None]]:
    """The passages in `given` are the skeleton's, and are not marked."""
    shared = (passages_in(first) & passages_in(second)) - given
    left, right = list(_lines(first, shared)), list(_lines(second, shared))
    level = [(0, 0), *_like_lines(left, right), (len(left), len(right))]
    for (left_start, right_start), (left_end, right_end) in pairwise(level):
        yield from zip_longest(left[left_start:left_end], right[right_start:right_end])


def _lines(code: Code, shared: set[int]) -> Iterator[ShownLine]:
    for name, texts in code.items():
        tree = outline("\n".join(texts))
        shapes = defaultdict(list)
        for kind, number in zip(tree.kinds, tree.lines, strict=True):
            shapes[number].append(kind)
        marked: set[int] = set()
        for start, passage in enumerate(tree.passages()):
            if passage in shared:
                marked.update(tree.lines[start : start + PASSAGE])
        yield ShownLine(0, name, (name,))
        for number, text in enumerate(texts, start=1):
            yield ShownLine(number, text, tuple(shapes[number]), number in marked)


def _like_lines(left: list[ShownLine], right: list[ShownLine]) -> Iterator[tuple[int, int]]:
    """The places of the lines to keep level. Blank lines and comments have no say."""
    from rapidfuzz.distance import Levenshtein  # Most runs have no new pair to show.

    on_left = [place for place, line in enumerate(left) if line.shape]
    on_right = [place for place, line in enumerate(right) if line.shape]
    edits = Levenshtein.editops(
        [left[place].shape for place in on_left], [right[place].shape for place in on_right]
    )
    for block in edits.as_matching_blocks():
        for step in range(block.size):
            yield on_left[block.a + step], on_right[block.b + step]
