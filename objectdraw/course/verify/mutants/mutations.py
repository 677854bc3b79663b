"""The small mistakes that can be made in the lines that a student has to write."""

from __future__ import annotations

import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import Edit, ParsedFile
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.verify.variants import Mistake, marked_sources, named

_COMPARISONS = {
    "<": ("<=", ">"),
    "<=": ("<", ">="),
    ">": (">=", "<"),
    ">=": (">", "<="),
    "==": ("!=",),
    "!=": ("==",),
    "is": ("is not",),
    "is not": ("is",),
    "in": ("not in",),
    "not in": ("in",),
    "and": ("or",),
    "or": ("and",),
}
_SIGNS: dict[str, tuple[str, ...]] = {
    "+": ("-",),
    "-": ("+",),
    "*": ("/",),
    "/": ("*",),
    "//": ("*",),
}
_SIGNS |= {f"{sign}=": (f"{other}=",) for sign, (other,) in _SIGNS.items()}
_COLOUR_CALL = re.compile(r"Color|color_rgb|set_?(fill|outline|background|(text)?color)", re.I)


def mutants_of(lab: Lab) -> list[Mistake]:
    in_colours = "colours" in lab.fixed
    return [each for one in marked_sources(lab) for each in mutants_in(one, in_colours=in_colours)]


def mutants_in(source: ParsedFile, *, in_colours: bool) -> list[Mistake]:
    """Every mutant of a marked-up file, from top to bottom."""
    answer = markers.answer_lines(source.text, source.name)
    code, found = source.without_comments(), []
    for edit, kind in sorted(_Finder(source, code, in_colours).edits_under(source.tree)):
        if (line := code.count("\n", 0, edit.start) + 1) in answer:
            before = code[: edit.start].rpartition("\n")[2]
            after = code[edit.end :].partition("\n")[0]
            change = f"{before}{code[edit.start : edit.end]}{after} => {before}{edit.text}{after}"
            found.append((edit, kind, line, change))
    return list(named(source, found))


class _Finder:
    def __init__(self, source: ParsedFile, code: str, in_colours: bool) -> None:
        self._source = source
        self._code = code
        self._in_colours = in_colours
        self._times_stored = Counter(
            ast.unparse(node)
            for node in ast.walk(source.tree)
            if isinstance(getattr(node, "ctx", None), ast.Store)
        )

    def edits_under(self, node: ast.AST) -> Iterator[tuple[Edit, str]]:
        # Before Python 3.12, the parts of an f-string do not know where they are.
        if isinstance(node, ast.JoinedStr) or (_is_colour(node) and not self._in_colours):
            return
        for kind, edits in (
            ("number", self._numbers(node)),
            ("comparison", self._operators(node, _COMPARISONS)),
            ("sign", self._operators(node, _SIGNS)),
            ("sign", self._negations(node)),
            ("statement", self._drops(node)),
            ("arguments", self._swaps(node)),
        ):
            yield from ((edit, kind) for edit in edits)
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        for child in ast.iter_child_nodes(node):
            if child not in annotations:
                yield from self.edits_under(child)

    def _numbers(self, node: ast.AST) -> Iterator[Edit]:
        """A large number is doubled, since a fair check lets 401 pass for 400."""
        if isinstance(node, ast.Constant) and isinstance(value := node.value, int | float):
            if isinstance(value, bool):
                value = not value
            else:
                value = value + 1 if value in range(10) else value * 2
            yield Edit(*self._source.span(node), repr(value))

    def _operators(self, node: ast.AST, table: dict[str, tuple[str, ...]]) -> Iterator[Edit]:
        for left, right in itertools.pairwise(_operands(node)):
            start, end = self._source.span(left)[1], self._source.span(right)[0]
            if found := re.search(r"[^\s()\\]+( +(not|in)\b)?", self._code[start:end]):
                for other in table.get(found[0], ()):
                    yield Edit(start + found.start(), start + found.end(), other)

    def _negations(self, node: ast.AST) -> Iterator[Edit]:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.Not):
            start, _ = self._source.span(node)
            operator = re.match(r"(-|not) *", self._code[start:])
            assert operator is not None
            yield Edit(start, start + operator.end(), "")

    def _drops(self, node: ast.AST) -> Iterator[Edit]:
        """A name's only assignment is left in: without it, any check would meet a crash."""
        if (
            isinstance(node, ast.AugAssign | ast.Break | ast.Continue | ast.Raise | ast.Delete)
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))
            or (isinstance(node, ast.Return) and node.value is None)
            or (isinstance(node, ast.Assign) and self._is_stored_again(node.targets[0]))
        ):
            yield Edit(*self._source.span(node), "pass")

    def _is_stored_again(self, target: ast.expr) -> bool:
        return isinstance(target, ast.Subscript) or self._times_stored[ast.unparse(target)] > 1

    def _swaps(self, node: ast.AST) -> Iterator[Edit]:
        for pair in itertools.pairwise(node.args if isinstance(node, ast.Call) else ()):
            first, second = map(self._source.code, pair)
            # No other argument can stand in for a canvas.
            if first != second and not second.endswith("canvas"):
                (start, gap_start), (gap_end, end) = map(self._source.span, pair)
                yield Edit(start, end, second + self._code[gap_start:gap_end] + first)


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.BoolOp():
            return node.values
        case ast.BinOp():
            return [node.left, node.right]
        case ast.AugAssign():
            return [node.target, node.value]
    return []


def _is_colour(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else node
    return isinstance(call, ast.Call) and bool(
        _COLOUR_CALL.fullmatch(ast.unparse(call.func).rpartition(".")[2])
    )
