"""Finding a lab's answers and hidden checks where they are repeated in what students get."""

from __future__ import annotations

import ast
import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping

Lines = dict[int, str]  # By their numbers in the lab's own file.
Places = dict[str, int]  # The line on which each piece of code first occurs.

# In characters other than spaces. Less than this can be the same by chance.
_SHORTEST_ANSWER = 30
_SHORTEST_REGION = 50
_SHORTEST_PASSAGE = 100


def numbered(text: str) -> Lines:
    return dict(enumerate(text.split("\n"), start=1))


def repeats(
    texts: Mapping[str, str], cut: Mapping[str, set[int]], handed: Mapping[str, Lines]
) -> Iterator[str]:
    """`cut` has the secret lines of each of the lab's texts, except those that are all secret."""
    places = {name: _places(lines) for name, lines in handed.items()}
    for source, text in texts.items():
        secret = cut.get(source, set(numbered(text)))
        if source.startswith("solution/"):
            answer = _Answer(numbered(text), secret, places[source])
            for name, found in places.items():
                # Instructions may well dictate a part of the answer.
                if line := answer.most_in(found) or (
                    name != "handout.md" and answer.part_in(found)
                ):
                    yield (
                        f"{name}, line {line} repeats the marked code of {source}, and would be "
                        "handed out. Remove it or mark it, or unmark what is no secret."
                    )
        else:
            for check, body in _hidden_checks(text, secret):
                for name, found in places.items():
                    if body and all(code in found for code in body):
                        yield (
                            f"{name}, line {found[body[0]]} repeats the hidden check {check} of "
                            f"{source}, and would be handed out. Remove one of the two."
                        )


class _Answer:
    """The marked code of one file, less any line that its own skeleton shows."""

    def __init__(self, lines: Lines, secret: set[int], skeleton: Places) -> None:
        code = {at: _code(line) for at, line in lines.items()}
        self._regions = [
            [code[at] for at in numbers if code[at] and code[at] not in skeleton]
            for is_secret, numbers in itertools.groupby(lines, secret.__contains__)
            if is_secret
        ]
        self._whole = list(dict.fromkeys(itertools.chain(*self._regions)))
        above = [code[at] for at in range(1, min(secret, default=1)) if code[at]]
        self._heading = above[-1] if above else None

    def most_in(self, found: Places) -> int | None:
        """The line where half of it is repeated or, if it is short, all of it and its heading."""
        repeated = [code for code in self._whole if code in found]
        is_half = _size(repeated) >= max(_size(self._whole) / 2, _SHORTEST_ANSWER)
        is_all = repeated == self._whole and self._heading in found
        return found[repeated[0]] if repeated and (is_half or is_all) else None

    def part_in(self, found: Places) -> int | None:
        """The line where a whole region is repeated, or a long passage of one."""
        for region in self._regions:
            for is_repeated, group in itertools.groupby(region, found.__contains__):
                run = list(group)
                shortest = _SHORTEST_REGION if run == region else _SHORTEST_PASSAGE
                if is_repeated and _size(run) >= shortest:
                    return found[run[0]]
        return None


def _hidden_checks(text: str, secret: set[int]) -> Iterator[tuple[str, list[str]]]:
    """The name and the body of each."""
    lines = text.split("\n")
    with contextlib.suppress(SyntaxError, ValueError):  # It is a data file.
        for node in ast.walk(ast.parse(text)):
            is_secret = getattr(node, "lineno", 0) in secret
            if is_secret and isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
                body = lines[node.body[0].lineno - 1 : node.end_lineno]
                yield node.name, list(filter(None, map(_code, body)))


def _places(lines: Lines) -> Places:
    """Code that has been commented out, or quoted, counts too."""
    return {_code(line.lstrip("#>/- \t")): at for at, line in reversed(lines.items())}


def _code(line: str) -> str:
    """A line without its comment, spaces and quotes. An import gives nothing away."""
    if re.match(r"\s*(import|from) ", line):
        return ""
    return re.sub(r"""#.*|\\n",?$|[\s"'\\]""", "", line)  # A notebook's lines end in \n".


def _size(lines: Iterable[str]) -> int:
    return sum(map(len, lines))
