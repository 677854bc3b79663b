"""What a student may leave out: a marked part, or one function or branch within it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import TypeGuard

from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import Edit, ParsedFile
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.verify.variants import Mistake, marked_sources, named

Found = Iterator[tuple[Edit, str, int, str]]


def omissions_of(lab: Lab) -> list[Mistake]:
    """Their kinds are "part", "function" and "branch"."""
    sources = marked_sources(lab)
    return [each for one in sources for each in named(one, sorted([*_parts(one), *_blocks(one)]))]


def _parts(source: ParsedFile) -> Found:
    """One that holds only comments or a docstring is for a person to mark."""
    lines = source.without_comments().split("\n")
    code = [node.lineno for node in ast.walk(source.tree) if _is_code(node)]
    for part in markers.answer_parts(source.text, source.name):
        if first := min((line for line in code if line in part), default=0):
            start, end = source.span_of_lines(part)
            left = markers.skeleton(source.text[start:end], source.name) or ""
            yield Edit(start, end, left), "part", first, f"{lines[first - 1]} => the skeleton"


def _blocks(source: ParsedFile) -> Found:
    answer = markers.answer_lines(source.text, source.name)

    def emptied(body: list[ast.stmt], kind: str, line: int, heading: str) -> Found:
        if {*range(line, (body[-1].end_lineno or 0) + 1)} <= answer and any(map(_is_code, body)):
            edit = Edit(source.span(body[0])[0], source.span(body[-1])[1], "pass")
            yield edit, kind, line, f"{heading} ... => pass"

    for node in ast.walk(source.tree):
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
            yield from emptied(node.body, "function", node.lineno, f"def {node.name}:")
        elif isinstance(node, ast.If):
            heading = f"if {source.code(node.test)}:"
            yield from emptied(node.body, "branch", node.lineno, heading)
            if node.orelse and not source.code(node.orelse[0]).startswith("elif"):
                yield from emptied(node.orelse, "branch", node.lineno, f"{heading} ... else:")


def _is_code(node: ast.AST) -> TypeGuard[ast.stmt]:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return isinstance(node, ast.stmt) and not is_docstring and not isinstance(node, ast.Pass)
