"""Finding comments that were meant as markers, but would leave the answer in the handout."""

from __future__ import annotations

import contextlib
import difflib
import io
import re
import tokenize
from collections.abc import Collection, Iterator

# What starts a comment, in the languages and data files that a lab may hold.
_COMMENT = re.compile(
    r"""#+(?![#"'])|<!--|--+\s|(?<!\w )//+|/\*+|\"{3}|'{3}|^\s*(?:--|[%;]+|REM\b)"""
)
_PUNCTUATION = re.compile(r"[:;,.()\[\]]|\s-\s|[\u2013\u2014]")
_BEFORE_A_NOTE = re.compile(r":|\s-\s|[\u2013\u2014]")
_REGION = r"(model|my|sample)?(solutions?|answers?|hidden(tests?|checks?)?|mark(ing)?scheme)"
_FENCE = re.compile(
    rf"(begin|start|end|stop)(of)?(the)?{_REGION}(here|noprompt)?"
    rf"|{_REGION}(begin|start|end|stop)s?(here)?"
    r"|(begin|end)(solution|hiddentest|hiddencheck|markscheme).*"
)
# A fence that lacks its comment sign, and the mark with which other graders hide a check.
_UNCOMMENTED = re.compile(
    r"\W*(begin|end) +(solution|hidden tests?)\W*|\s*@(pytest\.)?mark\.hidden\b.*", re.IGNORECASE
)
_IN_CAPITALS = re.compile(
    r"^\s*(SOLUTION\b|HIDDEN[ _-]?(TEST|CHECK)|(SEED|HIDDEN)\s*$)|[a-z] +SOLUTION\s*$"
)
_FENCES = [
    edge + region for edge in ("begin", "end") for region in ("solution", "hiddentests", "prompt")
]
_LABELS = ["solution", "solutionfile", "solutionnoprompt", "hiddentest", "hiddentests"]


def is_like_a_marker(line: str, name: str) -> bool:
    """Tell a marker, however it is spelt, from a comment or a sentence that uses its words."""
    code, *comments = _COMMENT.split(line)
    is_heading = name.lower().endswith(".md") and line.startswith("#")
    is_docstring = line.lstrip().startswith(('"""', "'''"))
    for comment in comments:
        phrases = _PUNCTUATION.split(comment.lstrip(" ([:"))
        if _is_fence(phrases[0]):
            return True
        if is_heading:
            continue
        if any(map(_is_label_in_capitals, phrases)):
            return True
        label, *note = map(_letters, _BEFORE_A_NOTE.split(comment))
        # On a line of its own, "Solution: use a loop" is prose.
        is_prose = is_docstring or (label == "solution" and any(note) and not code.strip())
        if label in _LABELS and not is_prose:
            return True
    return bool(_UNCOMMENTED.fullmatch(line))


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
    is_misspelt = phrase.isupper() and _is_misspelt(phrase, _LABELS)
    return is_misspelt or bool(_IN_CAPITALS.search(phrase))


def _is_misspelt(phrase: str, markers: list[str]) -> bool:
    """The first letter must be right, or "resolution" and "send solution" would count."""
    letters = _letters(phrase)
    alike = [x for x in markers if x[0] == letters[:1] and abs(len(x) - len(letters)) <= 2]
    return bool(difflib.get_close_matches(letters, alike, cutoff=0.87))


def _letters(phrase: str) -> str:
    return re.sub(r"[\W\d_]", "", phrase).lower()
