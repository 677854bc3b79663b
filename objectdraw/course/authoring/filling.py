"""Putting a lab's values into its files. Code keeps its line numbers, and no mark is left in it."""

from __future__ import annotations

import ast
import functools
import re
import tokenize

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.checking.values import Values, evaluate, fill, numbers_as_text
from objectdraw.course.authoring.edits import Edit, ParsedFile

_MARK = re.compile(r"\s*# ?VALUE:([^#]*?)(?=\s*#|\s*$)")


def fill_files(files: Files, values: Values, text_endings: tuple[str, ...]) -> Files:
    filled = dict(files)
    for name, data in files.items():
        if values and name.lower().endswith(text_endings) and re.search(rb"\{\{|VALUE:", data):
            filled[name] = _filled(data, repr(values), name)
    return filled


@functools.lru_cache(maxsize=256)  # The same files are filled again for each student in a class.
def _filled(data: bytes, values: str, name: str) -> bytes:
    text = data.decode(errors="surrogateescape")
    text = (_fill_code if name.endswith(".py") else fill)(text, ast.literal_eval(values), name)
    return text.encode(errors="surrogateescape")


def _fill_code(text: str, values: Values, name: str) -> str:
    """Only comments, docstrings and marked constants change: an f-string has braces of its own."""
    source, edits = ParsedFile(text, name), []
    for token in source.tokens():
        line, (start, end) = token.start[0], source.span_of_token(token)
        if token.type == tokenize.STRING and token.string.startswith(('"""', "'''")):
            edits.append(Edit(start, end, fill(token.string, values, name, line)))
        elif token.type == tokenize.COMMENT:
            comment = token.string
            if mark := _MARK.search(comment):
                value = evaluate(mark[1], values, f"{name}, line {line}")
                constant = _constant_on(line, source)
                is_number = type(getattr(constant, "value", None)) in (int, float)
                if is_number and (advice := numbers_as_text({mark[1].strip(): value})):
                    raise CourseError(f"{name}, line {line} has a number. {advice[0]}")
                edits.append(Edit(*source.span(constant), as_code(value)))
                if not (comment := _MARK.sub("", comment).strip()):
                    start = len(source.text[:start].rstrip(" \t"))
            edits.append(Edit(start, end, fill(comment, values, name, line)))
    return source.edited(edits)


def _constant_on(line: int, source: ParsedFile) -> ast.expr:
    for node in ast.walk(source.tree):
        is_assignment = isinstance(node, ast.Assign | ast.AnnAssign)
        value = getattr(node, "value", None) if is_assignment else None
        if isinstance(value, ast.expr) and value.lineno == value.end_lineno == line:
            return value
    raise CourseError(
        f"{source.name}, line {line}: VALUE belongs after an assignment that fits on one line, "
        "such as: SIZE = 30  # VALUE: size"
    )


def as_code(value: object) -> str:
    """Its repr, but with text in double quotes."""
    code = repr(value)
    return f'"{code[1:-1]}"' if isinstance(value, str) and '"' not in value else code
