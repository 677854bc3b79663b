"""A handout's instructions as one HTML page, for a laptop, a phone or paper."""

from __future__ import annotations

import base64
import html
import mimetypes
import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from objectdraw.checking.errors import CourseError
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.bundled import TEMPLATES
from objectdraw.course.files import read_text

_TEMPLATE = TEMPLATES / "handout.html"
_LETTERS_ACROSS_A_PHONE = 38
_LETTERS_BETWEEN_COLUMNS = 2


def as_page(text: str, lab: Lab) -> str:
    """The page has its pictures inside, so that it can be posted on its own."""

    def embed(image: re.Match[str]) -> str:
        path = lab.folder / unquote(html.unescape(image[1]))
        if not path.is_file():
            raise CourseError(f"handout.md shows {image[1]}, but {path} does not exist.")
        data = base64.b64encode(path.read_bytes()).decode()
        return f'<img src="data:{mimetypes.guess_type(path.name)[0]};base64,{data}"'

    markdown = MarkdownIt("commonmark").enable("table")
    for kind in ("fence", "code_block"):
        markdown.add_render_rule(kind, lambda _, tokens, at, *rest: _listing(tokens[at].content))
    tokens = markdown.parse(text)
    for at, token in enumerate(tokens):
        if token.type == "table_open":
            _prepare_table(token, list(_rows(tokens[at:])))
    body = markdown.renderer.render(tokens, markdown.options, {})
    page = read_text(_TEMPLATE).replace("{{title}}", html.escape(lab.title))
    return page.replace("{{body}}", re.sub(r'<img src="(?!\w+:)(.*?)"', embed, body))


def _listing(code: str) -> str:
    """Each line notes its indent, so that what wraps can be set further in than where it began."""
    lines = [
        f'<span style="--indent:{len(line) - len(line.lstrip(" "))}">{html.escape(line)}\n</span>'
        for line in code.splitlines()
    ]
    return f"<pre><code>{''.join(lines)}</code></pre>\n"


Cell = tuple[Token, list[Token]]  # Its opening tag, and its contents.


def _rows(tokens: Sequence[Token]) -> Iterator[list[Cell]]:
    """The rows of the table that these tokens start with."""
    row: list[Cell] = []
    for at, token in enumerate(tokens):
        if token.type in ("th_open", "td_open"):
            row.append((token, tokens[at + 1].children or []))
        elif token.type == "tr_close":
            yield row
            row = []
        elif token.type == "table_close":
            return


def _prepare_table(table: Token, rows: list[list[Cell]]) -> None:
    """On a phone, a table that would be cramped shows each cell on a line, under its heading."""
    texts = [["".join(part.content for part in parts) for _, parts in row] for row in rows]
    columns = list(zip(*texts, strict=True))
    if len(columns) > 2:  # Of so many, a column that had to wrap would be a word wide.
        widths = [max(map(len, column)) for column in columns]
    else:
        widths = [max(map(len, " ".join(column).split()), default=0) for column in columns]
    is_cramped = sum(widths) + _LETTERS_BETWEEN_COLUMNS * len(widths) > _LETTERS_ACROSS_A_PHONE
    has_pictures = any(part.type == "image" for row in rows for _, parts in row for part in parts)
    if len(rows) > 1 and (is_cramped or has_pictures):
        table.attrSet("class", "wide")
        for row in rows[1:]:
            for (cell, _), heading in zip(row, texts[0], strict=True):
                cell.attrSet("data-heading", heading)
