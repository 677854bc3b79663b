"""Filling in Jinja templates. Whatever is put into one is text, and is escaped."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import jinja2

SHARED = Path(__file__).parent


def render(template: Path, **values: object) -> str:
    """A template can use those beside it and those of this folder."""
    page = _environment(template.parent).get_template(template.name).render(values)
    return page.encode(errors="replace").decode()  # A student's text may hold half a character.


def prepare(*names: str) -> None:
    """Import Jinja and compile templates of this folder, which takes far longer than rendering."""
    for name in names:
        _environment(SHARED).get_template(name)


@functools.cache
def asset(*names: str) -> str:
    """Style sheets or scripts from this folder."""
    return "\n".join((SHARED / name).read_text("utf-8") for name in names)


@functools.cache
def _environment(folder: Path) -> jinja2.Environment:
    import jinja2  # A handout has it only once its packages are unpacked.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, SHARED]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals["asset"] = asset
    environment.filters["points"] = _points
    return environment


def _points(number: float | None) -> str:
    return "?" if number is None else f"{round(number, 2):.10g}"
