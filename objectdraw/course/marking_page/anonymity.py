"""Taking every student's name out of what the page shows, as far as a program can."""

from __future__ import annotations

import builtins
import hashlib
import itertools
import keyword
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

import objectdraw
from objectdraw.checking.errors import CourseError
from objectdraw.course.marking_page.listing import tokens

BLANK = "▒▒▒"

_WORD = re.compile(r"(?:\b[^\W\d_]['\u2019](?=\w\w))?[^\W_]+")  # O'Hara is one word.
_PIECE = re.compile(r"\d+|[A-Z]+(?![^\W\dA-Z_])|[^\W\d_][^\W\dA-Z_]*")  # Of SamBall2, say.
_LABELLED_BLANK = re.compile("▒[0-9a-f]{5}▒")
_COLOR_OR_PNG = re.compile(r"#[0-9a-f]{6,8}|iVBORw0KGgo[\w+/=]+")
_IN_REPLAYS = "rectangle oval line polygon image text sans serif mono"
_MOST_WORDS_IN_A_NAME = 5
_SHORTEST_PART = 3
_SHORTEST_NUMBER_IN_CODE = 5
_LANGUAGE = {
    word.casefold()
    for word in (*keyword.kwlist, *dir(builtins), *objectdraw.__all__, *dir(objectdraw.Color))
}


class Mask:
    """`names` are people's names and ids. With none, it changes nothing.

    `vocabulary` is the lab's own text, so that a class with a Ms Ball can still read "the ball".
    """

    def __init__(self, names: Iterable[str] = (), vocabulary: str = "") -> None:
        self._names: set[str] = set()
        self._ends: set[str] = set()  # Of names that Canvas ran together, as in quillada.
        for name in names:
            self._learn(name.partition("@")[0])
        self._common = {_bare(word) for word in _WORD.findall(f"{vocabulary} {_IN_REPLAYS}")}
        self._unspaced = [name for name in self._names if _is_unspaced(name)]
        self._labelled: dict[str, str] = {}

    @property
    def is_on(self) -> bool:
        return bool(self._names)

    def text(self, text: str) -> str:
        return self._blanked(text, lambda _: BLANK, self._is_common)

    def editable(self, text: str) -> str:
        """For text that the page sends back. Each blank has a label, which `restore` reads."""

        def labelled(name: str) -> str:
            blank = f"▒{hashlib.sha256(name.encode()).hexdigest()[:5]}▒"
            self._labelled[blank] = name
            return blank

        return self._blanked(text, labelled, self._is_common)

    def restore(self, text: str) -> str:
        if not self._labelled.keys() >= set(_LABELLED_BLANK.findall(text)):
            raise CourseError("A hidden name in it is no longer known. Show the names to edit it.")
        return _LABELLED_BLANK.sub(lambda blank: self._labelled[blank[0]], text)

    def data(self, value: Any) -> Any:
        """A replay, or the like. Its colours and images are not words, and are left whole."""
        if isinstance(value, str):
            return value if _COLOR_OR_PNG.fullmatch(value) else self.text(value)
        if isinstance(value, (list, tuple)) and self._names:
            return list(map(self.data, value))
        if isinstance(value, dict) and self._names:
            return {key: self.data(each) for key, each in value.items()}
        return value

    def code(self, lines: list[str]) -> list[str]:
        """Python's words and the lab's stay, so that Ms Ball's class Ball keeps its name."""
        pieces = (
            self.text(text)
            if style in ("comment", "string")
            else self._blanked(text, lambda _: BLANK, self._is_usual_in_code)
            for style, text in tokens(lines)
        )
        return "".join(pieces).split("\n") if self._names else lines

    def _learn(self, name: str) -> None:
        words = [_bare(word) for word in _WORD.findall(name)]
        pairs = list(itertools.permutations(words[:_MOST_WORDS_IN_A_NAME], 2))
        spellings = [*words, "".join(words), *(first + last for first, last in pairs)]
        spellings += [first[0] + last for first, last in pairs if len(last) > _SHORTEST_PART]
        spellings += map(_bare, re.findall(r"['\u2019](\w\w+)", name))
        self._names |= {each for each in spellings if len(each) > 1 + each.isdigit()}
        if name.isalpha() and name.islower():
            cuts = range(_SHORTEST_PART, len(words[0]) - 1)
            self._ends |= {end for cut in cuts for end in (words[0][:cut], words[0][-cut:])}

    def _blanked(
        self, text: str, blank: Callable[[str], str], is_spared: Callable[[str], bool]
    ) -> str:
        if not self._names:
            return text
        composed = unicodedata.normalize("NFC", text)
        words = list(_WORD.finditer(composed))
        in_full = self._in_full_names([_bare(word[0]) for word in words])
        spans: list[tuple[int, int]] = []
        for at, word in enumerate(words):
            is_name = (at in in_full and len(word[0]) > 1) or self._is_name(word[0])
            if is_name and not is_spared(word[0]):
                spans.append(word.span())
            elif not is_spared(word[0]):
                pieces = _PIECE.finditer(composed, *word.span())
                named = (each for each in pieces if self._is_name(each[0]))
                spans += (each.span() for each in named if not is_spared(each[0]))
        for start, end in reversed(spans):
            composed = composed[:start] + blank(composed[start:end]) + composed[end:]
        return composed if spans else text

    def _in_full_names(self, words: list[str]) -> set[int]:
        """The places of the words that spell a name which is known only as one word."""
        found: set[int] = set()
        for start, length in itertools.product(range(len(words)), range(2, _MOST_WORDS_IN_A_NAME)):
            run = words[start : start + length]
            turned = ("".join(run[cut:] + run[:cut]) for cut in range(len(run)))
            if not "".join(run).isdigit() and not self._names.isdisjoint(turned):
                found.update(range(start, start + len(run)))
        return found

    def _is_name(self, word: str) -> bool:
        bare = _bare(word)
        is_possessive = len(bare) > _SHORTEST_PART and bare.removesuffix("s") in self._names
        is_end = word[0].isupper() and bare in self._ends and bare not in self._common
        holds_name = any(name in word for name in self._unspaced)
        return bare in self._names or is_possessive or is_end or holds_name

    def _is_common(self, word: str) -> bool:
        return word.islower() and _bare(word) in self._common

    def _is_usual_in_code(self, word: str) -> bool:
        shortest = _SHORTEST_NUMBER_IN_CODE if word.isdigit() else _SHORTEST_PART
        return len(word) < shortest or _bare(word) in _LANGUAGE or _bare(word) in self._common


def _is_unspaced(name: str) -> bool:
    """Chinese and Japanese put no space between a name and the words around it."""
    return all(unicodedata.east_asian_width(letter) == "W" for letter in name)


def _bare(word: str) -> str:
    """Without capitals, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return unicodedata.normalize("NFC", "".join(filter(str.isalnum, letters)))
