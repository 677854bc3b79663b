"""Telling a program that its edited graphics.py was passed over, when that is why it failed."""

from __future__ import annotations

import ast
import re
import sys
import traceback
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FrameType

from objectdraw.coaching.graphics_edits import Definition, edits_in, listed, tree_of

_LAYER = "objectdraw.graphics"
_WRONG_VALUE = (AttributeError, LookupError, TypeError, ValueError)
# Words of Python's TypeErrors, and the special methods that would have prevented each.
_OPERATORS = {
    "operand": "[ri]?(add|sub|mul|truediv|floordiv)|neg|abs",
    "supported between": "[lg][te]",
    "iterable": "iter|getitem|contains",
    "subscriptable": "getitem",
    "len()": "len",
}


def unused_copy_advice(error: BaseException, paths: list[str], line: int) -> str:
    """A note on an error that came through these files of the program, and left by this line."""
    for copy in _copies_beside(paths):
        edits = edits_in(copy)
        if missed := edits and _missed(edits, error, paths, line):
            return (
                f"The {copy.name} in this folder was not used: `import graphics` gives "
                "objectdraw's own, which is like version 5.0.\n"
                f"So the program lacks what was added or changed there: {listed(missed)}. "
                "Move that into a file of your own, or do without it."
            )
    return ""


def renamed_copy_advice(path: str, module: str) -> str:
    """What to do about a copy that is run under another name, and what doing so will lose."""
    edits = edits_in(path)
    fix = f"Import it as graphics instead of as {module}"
    if module == "__main__":
        fix = "Take the pasted copy out of it"
        own_classes = {part.name for part in edits if not part.owner}
        edits = [part for part in edits if part.owner and part.owner not in own_classes]
    advice = f"{fix}: `from graphics import *` gives one that can be checked."
    if edits:
        advice += (
            f"\nThat one is like version 5.0, so you will lose what was added or changed in "
            f"yours: {listed(edits)}. Move what you need into a file of your own."
        )
    return advice


def is_copy(source: str) -> bool:
    """Does it build a GraphWin on Tk, rather than on graphics.py's?"""
    return bool(re.search(r"(?m)^class GraphWin\b", source) and re.search("[Tt]kinter", source))


def _copies_beside(paths: list[str]) -> Iterator[Path]:
    for folder in dict.fromkeys(Path(path).parent for path in paths):
        if (folder / "graphics.py").is_file():
            yield folder / "graphics.py"
            continue
        for path in sorted({*folder.glob("*.py"), *folder.glob("*/graphics.py")}):
            try:
                if str(path) not in paths and is_copy(path.read_text("latin-1")):
                    yield path
            except OSError:
                continue


def _missed(
    edits: list[Definition], error: BaseException, paths: list[str], line: int
) -> list[Definition]:
    """The edits that bear on an error."""
    calls = _calls_into_the_layer(error, paths)
    message = str(error) if type(error).__module__ == "builtins" else ""  # Theirs may not print.
    found = re.search(r"(?:attribute|name) '(\w+)'", message)
    name, owner = found[1] if found else "", getattr(error, "obj", None)
    if calls and calls[0].f_code.co_name == "__getattr__":
        name, owner = calls[0].f_locals["name"], calls[0].f_locals["self"]
    if isinstance(error, NameError | ImportError) or owner is sys.modules[_LAYER]:
        return [part for part in edits if str(part) == name]

    wanted = {(kind, name) for kind in _classes_of(owner)}
    for call in calls:  # The copy's version of these might not have refused.
        kinds = _classes_of(call.f_locals["self"]) if "self" in call.f_locals else [""]
        wanted |= {(kind, call.f_code.co_name) for kind in kinds}
    trees = {path: tree_of(path) for path in paths}
    failed = [
        node
        for node in ast.walk(trees[paths[-1]])
        if isinstance(node, ast.expr) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    if isinstance(error, TypeError) and not calls:
        wanted |= _misfits(edits, message, _names_in(failed))
    if isinstance(error, AttributeError):
        failed = [x.value for x in failed if isinstance(x, ast.Attribute) and x.attr == name]
    sources = _sources_of(failed, list(trees.values())) if isinstance(error, _WRONG_VALUE) else ()
    refused = [x for x in edits if not x.is_result and (x.owner, x.name) in wanted]
    results = [x for x in edits if x.is_result and x.name in sources]
    return refused or [x for x in results if _is_in_the_layer(x.owner or x.name)]


def _misfits(edits: list[Definition], message: str, names: set[str]) -> set[tuple[str, str]]:
    """The edits that might have taken a call or an operator which Python refused."""
    if call := re.match(r"([\w.]+)\(\) (?:takes|got|missing)", message):
        callee = call[1].split(".")
        parts = [x for x in edits if x.name == callee[-1] and _is_in_the_layer(callee[0])]
        parts = [x for x in parts if x.name != "__init__" or x.owner in {*names, callee[0]}]
    else:
        methods = "|".join(names for words, names in _OPERATORS.items() if words in message)
        operators = [x for x in edits if re.fullmatch(f"__({methods})__", x.name)]
        parts = [x for x in operators if re.search(rf"\b{x.owner}\b", message)]
    return {(part.owner, part.name) for part in parts if _is_in_the_layer(part.owner or part.name)}


def _calls_into_the_layer(error: BaseException, paths: list[str]) -> list[FrameType]:
    """Those since the program's last line, which may be in a handler that the layer called."""
    calls: list[FrameType] = []
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if str(frame.f_globals.get("__name__")).startswith(_LAYER):
            calls.append(frame)
        elif frame.f_code.co_filename in paths:
            calls.clear()
    return calls


def _is_in_the_layer(name: str) -> bool:
    return hasattr(sys.modules[_LAYER], name)


def _classes_of(thing: object) -> list[str]:
    """The original's names for the classes that an object belongs to, or a class inherits from."""
    thing = thing.__self__ if isinstance(thing, super) else thing  # type: ignore[attr-defined]
    kinds = (thing if isinstance(thing, type) else type(thing)).__mro__
    layer = vars(sys.modules[_LAYER])
    return [name for name, value in layer.items() if any(value is kind for kind in kinds)]


def _sources_of(values: list[ast.expr], trees: list[ast.Module]) -> set[str]:
    """The names of all that went into some values, through variables, parameters and returns."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    flows: list[tuple[set[str], list[ast.expr]]] = []  # Names, and the values that they get.
    for node in nodes:
        match node:
            case ast.Assign(targets, value):
                flows.append((_names_in(targets) - {"self"}, [value]))
            case ast.For(target, value) | ast.NamedExpr(target, value):
                flows.append((_names_in([target]), [value]))
            case ast.Call(ast.Attribute(ast.Name(name), "append"), given):
                flows.append(({name}, given))
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), given) if name in functions:
                parameters = [x.arg for x in functions[name].args.args if x.arg != "self"]
                flows += [({x}, [value]) for x, value in zip(parameters, given, strict=False)]
            case ast.FunctionDef(name):
                returns = [x for x in ast.walk(node) if isinstance(x, ast.Return)]
                flows.append(({name}, [x.value for x in returns if x.value]))
    comes_from: dict[str, set[str]] = defaultdict(set)
    for names, given in flows:
        for name in names:
            comes_from[name] |= _names_in(given)
    sources = _names_in(values)
    while more := {each for name in sources for each in comes_from[name]} - sources:
        sources |= more
    return sources


def _names_in(values: Iterable[ast.AST]) -> set[str]:
    names = set()
    for node in values:
        match node:
            case ast.Name(name) | ast.Attribute(_, name):
                names.add(name)
            case ast.Call(ast.Name(name)) if _is_in_the_layer(name):
                names.add(name)
                continue  # A Circle is a Circle, whatever it was made from.
        names |= _names_in(ast.iter_child_nodes(node))
    return names
