"""A student's code, highlighted, with an element for each line."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype

from objectdraw.checking.pages.feedback import Code, line_anchor
from objectdraw.checking.pages.markup import Html, join, tag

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


def listing(name: str, code: Code) -> Html:
    lines: list[list[str]] = [[]]
    for style, text in tokens(code[name]):
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if piece:
                lines[-1].append(tag(f"span.{style}", piece) if style else piece)
    shown = [
        tag("pre.line", join(pieces), id=line_anchor(name, number, code), data_line=str(number))
        for number, pieces in enumerate(lines, start=1)
    ]
    return tag("section.file", tag("h2", name), tag("div.listing", *shown), data_name=name)


def tokens(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the name of its style, if it has one."""
    for _, kind, text in _LEXER.get_tokens_unprocessed("\n".join(lines)):
        yield _style_of(kind), text


@functools.cache
def _style_of(kind: Any) -> str:
    return next((style for known, style in _STYLES.items() if is_token_subtype(kind, known)), "")
