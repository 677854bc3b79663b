"""Editing Python source in place, so that the rest of its text stays as it was written."""

from __future__ import annotations

import ast
import io
import itertools
import tokenize
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from objectdraw.checking.errors import CourseError


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class ParsedFile:
    """A file's text and its syntax tree. A span is a start and an end, counted in characters."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.text = text.replace("\r\n", "\n").removeprefix("\ufeff")
        try:
            self.tree = ast.parse(self.text, name)
        except SyntaxError as error:
            raise CourseError(f"{name}, line {error.lineno}: {error.msg}.") from None
        self._lines = self.text.split("\n")
        self._starts = [0, *itertools.accumulate(len(line) + 1 for line in self._lines)]

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        assert node.end_lineno is not None and node.end_col_offset is not None
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def span_of_token(self, token: tokenize.TokenInfo) -> tuple[int, int]:
        start = self._starts[token.start[0] - 1] + token.start[1]
        return start, start + len(token.string)

    def span_of_lines(self, numbers: range) -> tuple[int, int]:
        return self._starts[numbers.start - 1], self._starts[numbers.stop - 1]

    def code(self, node: ast.expr | ast.stmt) -> str:
        return self.text[slice(*self.span(node))]

    def tokens(self) -> Iterator[tokenize.TokenInfo]:
        return tokenize.generate_tokens(io.StringIO(self.text).readline)

    def without_comments(self) -> str:
        """The text with spaces in their place, so that spans stay true."""
        comments = (token for token in self.tokens() if token.type == tokenize.COMMENT)
        return self.edited(
            Edit(*self.span_of_token(token), " " * len(token.string)) for token in comments
        )

    def edited(self, edits: Iterable[Edit]) -> str:
        text = self.text
        for start, end, new in sorted(edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _offset(self, line: int, column: int) -> int:
        """The syntax tree counts columns in bytes."""
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode())
