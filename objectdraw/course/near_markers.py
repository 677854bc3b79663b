"""Finding comments that were meant as markers, but would leave the answer in the handout."""

from __future__ import annotations

import contextlib
import difflib
import io
import re
import tokenize
from collections.abc import Collection, Iterator

# What starts a comment, in the languages and data files that a lab may hold.
_COMMENT = re.compile(r"""#+|<!--|--+|//+|/\*+|\"{3}|'{3}|^\s*(?:[%;*]+|REM\b)""")
_PUNCTUATION = re.compile(r"[:;,.()\[\]]|\s-\s|[\u2013\u2014]")
_REGION = r"(solutions?|answers?|hidden(tests?|checks?)?|mark(ing)?scheme)"
_FENCE = re.compile(
    rf"(begin|start|end|stop)(of)?(the)?{_REGION}(here|noprompt)?"
    rf"|{_REGION}(begin|start|end|stop)s?(here)?"
    r"|(begin|end)(solution|hiddentest|hiddencheck|markscheme).*"
)
_FENCES = [
    edge + region for edge in ("begin", "end") for region in ("solution", "hiddentests", "prompt")
]
_LABELS = ["solution", "solutionfile", "solutionnoprompt", "hiddentest", "hiddentests"]


def is_like_a_marker(line: str, name: str) -> bool:
    """Tell a marker, however it is spelt, from a comment or a sentence that uses its words."""
    code, *comments = _COMMENT.split(line)
    if not comments:  # A fence that lacks its comment sign, but not a name such as end_solution.
        return bool(re.fullmatch(r"\W*(BEGIN|END) [A-Z ]+\W*", line)) and _is_fence(line)
    is_alone = not code.strip()
    is_heading = name.lower().endswith(".md") and line.startswith("#")
    is_docstring = line.lstrip().startswith(('"""', "'''"))
    for comment in comments:
        first, *rest = _PUNCTUATION.split(comment.lstrip(" ([:"))
        if _is_fence(first) or _is_fence(comment):
            return True
        if is_heading:
            continue
        if any(_is_label_in_capitals(phrase) for phrase in (first, *rest)):
            return True
        # On a line of its own, "Solution: use a loop" is prose.
        is_prose = is_docstring or (is_alone and _letters(first) == "solution" and any(rest))
        if _letters(first) in _LABELS and not is_prose:
            return True
    return False


def partly_marked(code: str, marked: Collection[int]) -> Iterator[int]:
    """The marked lines that start or end a statement, or head a block, of which the rest stays."""
    lines: list[int] = []
    previous, header = "", 0
    layout = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT)
    with contextlib.suppress(tokenize.TokenError, SyntaxError):  # The checks will find those.
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            if token.type == tokenize.NEWLINE and lines:
                if not all(line in marked for line in lines):
                    yield from sorted(x for x in {header, lines[0], lines[-1]} if x in marked)
                header, lines = lines[-1] if previous == ":" else 0, []
            elif token.type not in layout:
                lines += range(token.start[0], token.end[0] + 1)
                previous = token.string


def _is_fence(phrase: str) -> bool:
    return bool(_FENCE.fullmatch(_letters(phrase))) or _is_misspelt(phrase, _FENCES)


def _is_label_in_capitals(phrase: str) -> bool:
    starts_with_one = re.match(r"\s*(SOLUTION\b|HIDDEN[ _-]?(TEST|CHECK)|SEED\s*$)", phrase)
    return bool(starts_with_one) or (phrase.isupper() and _is_misspelt(phrase, _LABELS))


def _is_misspelt(phrase: str, markers: list[str]) -> bool:
    """The first letter must be right, or "resolution" and "send solution" would count."""
    letters = _letters(phrase)
    alike = [x for x in markers if x[0] == letters[:1] and abs(len(x) - len(letters)) <= 2]
    return bool(difflib.get_close_matches(letters, alike, cutoff=0.87))


def _letters(phrase: str) -> str:
    return re.sub(r"[\W\d_]", "", phrase).lower()
