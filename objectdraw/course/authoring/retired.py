"""Names that the toolkit once had. A lab with one is refused, even on a line never run."""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Iterator, Mapping

from objectdraw.checking.errors import GraderFault

REPLACEMENTS = {
    "appeared_at": "role(name, after_action=True)",
    "bodies": "role(name, size=...)",
    "find_area": "area(name, width, height)",
    "find_line": "line(name, across=..., at=...)",
    "locate": "moment[role]",
    "settle": "run.rest(role)",
    "shows": "expect(place).to_be_visible()",
    "sized": "role(name, size=...)",
    "stripes": "expect(run).to_show_line(y)",
}


def refuse_retired_names(checks: Mapping[str, bytes], solution: Mapping[str, bytes]) -> None:
    """A name that the lab itself defines, in its checks or its solution, is its own."""
    nodes = list(_nodes(checks))
    uses = [
        (file, x) for file, x in nodes if isinstance(x, ast.Attribute) and x.attr in REPLACEMENTS
    ]
    own = {_defined(node) for _, node in [*nodes, *_nodes(solution)]} if uses else set()
    steps = [
        f"checks/{file}, line {node.lineno}: {node.attr} is gone. Use {REPLACEMENTS[node.attr]}."
        for file, node in uses
        if node.attr not in own
    ]
    if steps:
        advice = 'See "Roles replace the finders" in CHANGELOG.md.'
        raise GraderFault("\n".join(["This lab's checks need an upgrade.", *steps, advice]))


def _nodes(files: Mapping[str, bytes]) -> Iterator[tuple[str, ast.AST]]:
    for name, source in files.items():
        with contextlib.suppress(SyntaxError, ValueError):  # Loading the checks reports that.
            if name.endswith(".py"):
                yield from ((name, node) for node in ast.walk(ast.parse(source)))


def _defined(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        return node.attr
    if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
        return node.target.id
    return node.name if isinstance(node, ast.FunctionDef) else ""
