"""Taking a student's name out of what the page shows, as far as a program can."""

from __future__ import annotations

import re
import unicodedata

from objectdraw.checking.pages.feedback import Code
from objectdraw.course.intake.student import Student
from objectdraw.course.marking_page.listing import tokens

_WORD = re.compile(r"[^\W_]+")
_BLANK = "▒▒▒"


class Mask:
    def __init__(self, student: Student, code: Code) -> None:
        ids = [student.student, *student.identifiers.values()]
        known = " ".join([student.name, *(each.partition("@")[0] for each in ids)])
        self._words = {word for word in map(_bare, _WORD.findall(known)) if len(word) > 1}
        # Canvas runs a name together, as in quillada. The code may spell it out, as Ada Quill.
        written = {
            _bare(word) for lines in code.values() for word in _WORD.findall(" ".join(lines))
        }
        for name in list(self._words):
            for cut in range(2, len(name) - 1):
                if {name[:cut], name[cut:]} <= written:
                    self._words |= {name[:cut], name[cut:]}

    def text(self, text: str) -> str:
        return _WORD.sub(lambda word: _BLANK if _bare(word[0]) in self._words else word[0], text)

    def code(self, lines: list[str]) -> list[str]:
        """Only comments and strings change, so that a Ms Ball's class Ball keeps its name."""
        pieces = (
            self.text(text) if style in ("comment", "string") else text
            for style, text in tokens(lines)
        )
        return "".join(pieces).split("\n")


def _bare(word: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
