"""A student's code, in pieces to highlight."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype

_LEXER = PythonLexer()
_STYLES = {
    Comment: "comment",
    String: "string",
    Number: "literal",
    Keyword: "keyword",
    Operator.Word: "keyword",
    Name.Class: "definition",
    Name.Function: "definition",
    Name.Builtin: "builtin",
}


def listing(lines: list[str]) -> list[list[tuple[str, str]]]:
    """The tokens of each line."""
    listed: list[list[tuple[str, str]]] = [[]]
    for style, text in tokens(lines):
        for index, piece in enumerate(text.split("\n")):
            if index:
                listed.append([])
            if piece:
                listed[-1].append((style, piece))
    return listed


def tokens(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the name of its style, if it has one."""
    for _, kind, text in _LEXER.get_tokens_unprocessed("\n".join(lines)):
        yield _style_of(kind), text


@functools.cache
def _style_of(kind: Any) -> str:
    return next((style for known, style in _STYLES.items() if is_token_subtype(kind, known)), "")
