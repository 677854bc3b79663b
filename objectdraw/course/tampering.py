"""Noticing code that reaches into the grader, which shares a process with a submission.

The code is read and never run, so it cannot switch this off. It can still disguise itself.
"""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path

import objectdraw.testing
from objectdraw.checking.folders import Files
from objectdraw.course.intake.source_code import read_source

_PUBLIC = "|".join([*objectdraw.testing.__all__, "plugin"])
_PRIVATE = re.compile(
    rf"\bobjectdraw\.(checking|course|testing\.(?!({_PUBLIC})\b)\w+)\b"
    r"|^coverage\.(\w+\.)?Coverage\.(current|_instances)\b"
    # The ways to find the grader's objects without naming them.
    r"|^gc\.get_(objects|referrers)$|^sys\.(settrace|_current_frames|modules\.(items|values))$"
    r"|^inspect\.get(closurevars|argvalues)$|\.(f_locals|f_globals|__globals__|__closure__)$"
)
# A student's tests may use these, but have no cause to change them.
_READ_ONLY = re.compile(r"(objectdraw\.testing|coverage|_pytest)(\.[\w.]+)?")
_PATCHERS = ("setattr", "delattr", "patch", "patch.object", "patch.multiple")
_LOOK_UPS = ("__import__", "importlib.import_module", "sys.modules.get", "sys.modules")
# Most files have none of these words, and need not be parsed.
_WORTH_READING = re.compile(
    rb"checking|course|testing|coverage|_pytest|\bgc\b|modules|import_|settrace|_frames"
    rb"|f_locals|globals|closure|argvalues"
)


def tampering_in(work: Path, handed_out: Files) -> list[str]:
    """A reason for a person to look at each file that does it, other than in a line of ours."""
    reasons = []
    for path in sorted(filter(Path.is_file, work.rglob("*.py"))):
        name, data = path.relative_to(work).as_posix(), path.read_bytes()
        if data != handed_out.get(name) and _WORTH_READING.search(data):
            text, ours = read_source(data)[0], read_source(handed_out.get(name, b""))[0]
            lines = text.split("\n")
            if found := [x for x in lines_that_reach(text) if lines[x - 1].strip() not in ours]:
                reasons.append(
                    f"A person should look at {name}, line {found[0]}, which reaches into the "
                    f"grader: {lines[found[0] - 1].strip()[:100]}"
                )
    return reasons


def lines_that_reach(code: str) -> list[int]:
    """An import that is never used does not count, as editors add those by accident."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Such as those of a stray backslash.
            tree = ast.parse(code)
        return sorted({node.lineno for node in _reaching(tree)})
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # It will not run either.
        return []


def _reaching(tree: ast.Module) -> Iterator[ast.expr | ast.stmt]:
    nodes = list(ast.walk(tree))
    imported = dict(pair for node in nodes for pair in _imports(node))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            if _PRIVATE.search(node.module or ""):
                yield node
        elif isinstance(node, ast.expr):
            name = _name_of(node, imported)
            is_prose = node in docstrings and isinstance(node, ast.Constant)
            if (_PRIVATE.search(name) and not is_prose) or _changes_the_grader(node, imported):
                yield node


def _changes_the_grader(node: ast.expr, imported: Mapping[str, str]) -> bool:
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return bool(_READ_ONLY.fullmatch(_name_of(node, imported)))
    if isinstance(node, ast.Call) and node.args and _name_of(node.func, {}).endswith(_PATCHERS):
        return bool(_READ_ONLY.fullmatch(_name_of(node.args[0], imported)))
    return False


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that a statement binds, with the full name of what it stands for."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield from ((x.asname or x.name, f"{node.module}.{x.name}") for x in node.names)


def _name_of(node: ast.AST, imported: Mapping[str, str]) -> str:
    """The dotted name that an expression spells, in code or in a string. ? is any other value."""
    match node:
        case ast.Name(name):
            return imported.get(name, f"?{name}")
        case ast.Constant(str(text)):
            return text
        case ast.Attribute(owner, name):
            return f"{_name_of(owner, imported)}.{name}"
        case ast.BinOp(ast.Constant() | ast.BinOp() as left, ast.Add(), right):
            return _name_of(left, imported) + _name_of(right, imported)
        case ast.Call(ast.Name("getattr"), [owner, name, *_]):
            return f"{_name_of(owner, imported)}.{_name_of(name, imported)}"
        case ast.Call(source, [module, *_]) | ast.Subscript(source, module):
            if _name_of(source, imported).lstrip("?") in _LOOK_UPS:
                return _name_of(module, imported)
    return "?"
