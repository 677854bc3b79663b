"""Reading a lab's checks to tell where a value in them came from: the lab, or the submission.

It follows names back through assignments, helpers and fixtures, taking no account of order. So it
errs towards saying that the submission had a hand in a value.
"""

from __future__ import annotations

import ast
import builtins
import enum
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = Function | ast.Module
Matcher = Callable[[ast.AST], bool]

_SUBMISSION_FIXTURES = ("submission", "launch", "student")
_PYTESTS_FIXTURES = ("award", "tmp_path", "tmp_path_factory", "monkeypatch", "request")
# Calling one of these reaches the submission without any name of its being in sight.
_WAYS_IN = ("launch", "import_module", "__import__", "run_path", "modules", "open")
_GROWERS = ("append", "extend", "add", "insert", "update", "setdefault", "pop", "remove")


class Origin(enum.IntEnum):
    """A value that is made of several has the highest of their origins."""

    LAB = 0
    UNKNOWN = 1
    SUBMISSION = 2


class LabSource:
    def __init__(self, checks: Path) -> None:
        self.trees: dict[str, ast.Module] = {}
        self._scopes: dict[ast.AST, Scope] = {}
        self.qualified_names: set[str] = set()  # As Python's errors give them: Game.drop
        for path in sorted(checks.rglob("*.py")):
            try:
                tree = self.trees[str(path)] = ast.parse(path.read_bytes())
            except (SyntaxError, ValueError):  # Then it is not a file that the checks import.
                continue
            self._index(tree, tree, "")
        self._helpers = {Path(path).stem for path in self.trees}
        self._followed: set[ast.AST] = set()

    def origin(self, node: ast.AST) -> Origin:
        self._followed.clear()
        return self._highest([node])

    def sets_attribute(self, name: str) -> bool:
        return any(self._stores(lambda target: getattr(target, "attr", None) == name, None))

    def _index(self, node: ast.AST, scope: Scope, prefix: str) -> None:
        for child in ast.iter_child_nodes(node):
            self._scopes[child] = scope
            if isinstance(child, Function):
                self.qualified_names.add(prefix + child.name)
                self._index(child, child, f"{prefix}{child.name}.<locals>.")
            elif isinstance(child, ast.ClassDef):
                self.qualified_names.add(prefix + child.name)
                self._index(child, scope, f"{prefix}{child.name}.")
            else:
                self._index(child, scope, prefix)

    def _highest(self, nodes: Iterable[ast.AST]) -> Origin:
        fresh = [node for node in nodes if node not in self._followed]  # The rest add nothing.
        self._followed.update(fresh)
        return max(map(self._origin, fresh), default=Origin.LAB)

    def _origin(self, node: ast.AST) -> Origin:
        match node:
            case ast.Name(name) | ast.Attribute(_, name) if name in _WAYS_IN:
                return Origin.SUBMISSION
            case ast.Name(name):
                return self._of_name(name, self._scopes[node])
            case ast.Attribute(owner, name):
                stored = self._stores(lambda target: getattr(target, "attr", None) == name, None)
                return self._highest([owner, *stored, *self._top_level(name)])
            case ast.Call(ast.Name(name)) if self._defined(name):
                return self._highest([node.func])  # What it makes of its arguments is in its body.
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                exits = (ast.Return, ast.Yield, ast.YieldFrom)
                return self._highest(each for each in ast.walk(node) if isinstance(each, exits))
            case ast.ClassDef():
                return Origin.LAB
            case ast.Import([ast.alias(module), *_]) | ast.ImportFrom(str(module)):
                top = module.partition(".")[0]
                is_ours = top in {*sys.stdlib_module_names, *self._helpers, "pytest", "objectdraw"}
                return Origin.LAB if is_ours else Origin.SUBMISSION
        return self._highest(ast.iter_child_nodes(node))

    def _of_name(self, name: str, scope: Scope) -> Origin:
        stored = list(self._stores(lambda target: _binds(target, name), scope))
        if isinstance(scope, ast.Module):
            sources = [*stored, *self._top_level(name)]
            return self._highest(sources) if sources or name in vars(builtins) else Origin.UNKNOWN
        if name in [each.arg for each in ast.walk(scope.args) if isinstance(each, ast.arg)]:
            return max(self._of_parameter(name, scope), self._highest(stored))
        stored += [each for each in self._defined(name) if self._scopes[each] is scope]
        return self._highest(stored) if stored else self._of_name(name, self._scopes[scope])

    def _of_parameter(self, name: str, function: Function) -> Origin:
        if name in ("self", "cls"):
            return Origin.LAB
        is_fixture = "fixture" in "".join(map(ast.dump, function.decorator_list))
        if is_fixture or function.name.startswith("test"):
            if name in _SUBMISSION_FIXTURES:
                return Origin.SUBMISSION
            return Origin.LAB if name in _PYTESTS_FIXTURES else self._highest(self._defined(name))
        owners = [x for x in self._scopes if isinstance(x, ast.ClassDef) and function in x.body]
        names = {function.name} if function.name != "__init__" else {_name(x) for x in owners}
        calls = [x for x in self._scopes if isinstance(x, ast.Call) and _name(x.func) in names]
        arguments = [each for call in calls for each in _arguments_for(name, function, call)]
        return self._highest(arguments) if calls else Origin.UNKNOWN

    def _defined(self, name: str) -> list[ast.AST]:
        kinds = Function | ast.ClassDef
        return [each for each in self._scopes if isinstance(each, kinds) and each.name == name]

    def _top_level(self, name: str) -> list[ast.AST]:
        """What any file or class of the lab's defines by this name."""
        trees = self.trees.values()
        stored = (x for tree in trees for x in self._stores(lambda t: _binds(t, name), tree))
        return [*self._defined(name), *stored]

    def _stores(self, is_meant: Matcher, scope: Scope | None) -> Iterator[ast.AST]:
        """The values that are put in, or added to, a variable: in one scope, or in any."""
        for node, its_scope in self._scopes.items():
            if scope is None or its_scope is scope:
                targets, value = _assignment(node)
                if value and any(is_meant(part) for each in targets for part in ast.walk(each)):
                    yield value


def _assignment(node: ast.AST) -> tuple[list[ast.AST], ast.AST | None]:
    match node:
        case ast.Assign(targets, value):
            return [_variable(each) for each in targets], value
        case ast.AugAssign() | ast.AnnAssign() | ast.NamedExpr():
            return [_variable(node.target)], node.value
        case ast.For(target, value) | ast.comprehension(target, value):
            return [target], value
        case ast.withitem(value, target) if target:
            return [target], value
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return [*aliases], node
        case ast.Call(ast.Attribute(owner, method)) if method in _GROWERS:
            return [_variable(owner)], node
    return [], None


def _variable(target: ast.AST) -> ast.AST:
    """What is changed by storing in `a.b[0]`: the attribute b, and not the name a."""
    if isinstance(target, ast.Subscript):
        return _variable(target.value)
    if isinstance(target, ast.Attribute):
        return ast.Attribute(ast.Constant(None), target.attr, ast.Store())
    return target


def _binds(target: ast.AST, name: str) -> bool:
    if isinstance(target, ast.alias):
        return (target.asname or target.name.partition(".")[0]) == name
    return isinstance(target, ast.Name) and target.id == name


def _name(node: ast.AST) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None) or getattr(node, "name", None)


def _arguments_for(name: str, function: Function, call: ast.Call) -> list[ast.AST]:
    names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
    if name not in names or any(isinstance(each, ast.Starred) for each in call.args):
        return [*call.args, *call.keywords]
    by_place = call.args[names.index(name) :][:1]
    return [*by_place, *(each for each in call.keywords if each.arg in (name, None))]
