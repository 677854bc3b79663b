"""Compiling a student's file so that it counts its steps, and runs alike every time.

Nothing that is added changes a line's number, or what the program works out.
"""

from __future__ import annotations

import ast
import builtins
import math
from types import CodeType
from typing import Any, TypeVar

from objectdraw.coaching.blame import Place
from objectdraw.testing.driver import overwrites
from objectdraw.testing.repeatable import identity, meter

Node = TypeVar("Node", bound=ast.AST)

# The functions that the compiled code calls. They are made built-ins, under names that no student
# would pick: those of the meter count work, and the rest are explained in their own modules.
_HOOKS = {
    hook: f"__objectdraw_{hook.__name__}__"
    for hook in (
        *(meter.step, meter.entering, meter.resuming, meter.calling),
        *(identity.numbered, identity.repeatable, overwrites.storing),
    )
}
vars(builtins).update({name: hook for hook, name in _HOOKS.items()})

# Calls by these names are left as they are: they are quick, or they look at their caller's frame.
_QUICK_FUNCTIONS = {*vars(builtins), *vars(math)} - {"print", "open", "sorted"}
_QUICK_METHODS = {*vars(math), *vars(list), *vars(dict), *vars(set), *vars(str)} - {"sort"}
# The library calls these in the middle of changing a canvas, which must never be left half done.
_NEVER_STOPPED = ("__hash__", "__eq__")


def compile_counted(source: bytes, path: str) -> CodeType:
    tree = ast.parse(source, path)
    defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    _Instrumenter(path, defined | overwrites.library_methods()).visit(tree)
    meter.own_files.add(path)
    return compile(tree, path, "exec", dont_inherit=True)


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, path: str, method_names: set[str]) -> None:
        self._path = path
        self._method_names = method_names
        self._own_methods: set[str] = set()  # Of the class that is being visited.
        self._function = ""

    def visit_While(self, node: ast.While | ast.For | ast.AsyncFor) -> list[ast.stmt]:
        self.generic_visit(node)
        loop = meter.Loop(Place(self._path, node.lineno), node.end_lineno or node.lineno)
        number = _at(node, ast.Constant(meter.number_for(loop)))
        node.body.insert(0, _statement(node, meter.step))
        if isinstance(node, ast.While) and any(isinstance(x, ast.Yield) for x in ast.walk(node)):
            node.body.insert(0, _statement(node, meter.resuming, number))
        return [_statement(node, meter.entering, number), node]

    visit_For = visit_AsyncFor = visit_While

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, _call(node.target, meter.step))  # As `if step()`, which is always true.
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        returns, node.returns = node.returns, None  # As in visit_arg.
        outer, self._function = self._function, node.name
        self.generic_visit(node)
        node.returns, self._function = returns, outer
        first = 0 if ast.get_docstring(node, clean=False) is None else 1
        if node.body[first:] and node.name not in _NEVER_STOPPED:
            # `global x` runs no code, so a coverage tool must not see a step on its line.
            working = [x for x in node.body[first:] if not isinstance(x, ast.Global | ast.Nonlocal)]
            node.body.insert(first, _statement((working or node.body)[0], meter.step))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.Lambda:
        self.generic_visit(node)
        node.body = _at(node.body, ast.BoolOp(ast.And(), [_call(node.body, meter.step), node.body]))
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        match node.func:
            case ast.Name(name) if name in _QUICK_FUNCTIONS:
                pass
            case ast.Attribute(_, name) if name in _QUICK_METHODS:
                pass
            case ast.Attribute(ast.Name("self"), name) if name in self._own_methods:
                pass  # It counts its own steps.
            case function:
                node.func = _call(function, meter.calling, function)
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if self._function == "__deepcopy__":  # Its memo goes by the real id.
            return node
        is_id = node.id == "id" and isinstance(node.ctx, ast.Load)
        return _call(node, identity.repeatable, node) if is_id else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        outer = self._own_methods
        functions = (each for each in node.body if isinstance(each, ast.FunctionDef))
        self._own_methods = {each.name for each in functions if not each.decorator_list}
        self.generic_visit(node)
        self._own_methods = outer
        first = (*node.decorator_list, node)[0]
        node.decorator_list.insert(0, _at(first, ast.Name(_HOOKS[identity.numbered], ast.Load())))
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.stmt:
        if node.value is None:
            return node
        node.value = self.visit(node.value)
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self.generic_visit(target)
            match target:
                case ast.Attribute(owner, name) if name in self._method_names and _is_dotted(owner):
                    details = (owner, _at(node, ast.Constant(name)))
                    node.value = _call(node, overwrites.storing, node.value, *details)
        return node

    visit_AnnAssign = visit_Assign

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return node  # Its annotation may be kept as text, which should read as it was written.

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        pattern, node.pattern = node.pattern, ast.MatchAs()  # A pattern may hold no call.
        self.generic_visit(node)
        node.pattern = pattern
        return node


def _is_dotted(node: ast.expr) -> bool:
    """Is this a name such as self.oval, which it does no harm to look up twice?"""
    return _is_dotted(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def _at(where: Any, node: Node) -> Node:
    """Put a new node on the first line of an old one."""
    line, column = where.lineno, where.col_offset
    vars(node).update(lineno=line, end_lineno=line, col_offset=column, end_col_offset=column)
    return node


def _call(where: ast.AST, hook: Any, *arguments: ast.expr) -> ast.expr:
    return _at(where, ast.Call(_at(where, ast.Name(_HOOKS[hook], ast.Load())), [*arguments], []))


def _statement(where: ast.AST, hook: Any, *arguments: ast.expr) -> ast.stmt:
    return _at(where, ast.Expr(_call(where, hook, *arguments)))
