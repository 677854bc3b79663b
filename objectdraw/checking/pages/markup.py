"""Writing HTML so that text stays text. A handout has no template library to do it."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable
from pathlib import Path

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


class Html(str):
    """Markup. Any other string is text, and is escaped."""

    def __html__(self) -> str:  # How Jinja knows markup.
        return self


def join(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else html.escape(part) for part in parts))


def tag(name: str, /, *children: str, **attributes: str | bool) -> Html:
    """tag("p.faint", "Hello", id="top") is a paragraph of the class "faint"."""
    name, *classes = name.split(".")
    named = {"class": " ".join(classes), **attributes}
    listed = "".join(
        f' {key.replace("_", "-")}="{"" if value is True else html.escape(value)}"'
        for key, value in named.items()
        if value
    )
    return Html(f"<{name}{listed}>{join(children)}</{name}>")


def data(value: object) -> Html:
    """A value for a script to read."""
    return tag("script", Html(json.dumps(value).replace("<", "\\u003c")), type="application/json")


def asset(*names: str) -> Html:
    """Style sheets or scripts from this folder."""
    return Html("\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in names))


def document(title: str, *body: str) -> str:
    """A page that stands alone, and can fetch nothing."""
    head = Html(
        '<meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    )
    head = tag("head", head, tag("title", title), tag("style", asset("page.css")))
    page = tag("html", head, tag("body", tag("main", *body)), lang="en")
    return f"<!doctype html>\n{page}\n".encode(errors="replace").decode()
