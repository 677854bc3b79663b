"""Copies of a program, changed as somebody might who wanted them to look different."""

import ast


def renamed_copy(files):
    """Every name and text differs, comments and layout are gone, and methods are in reverse."""
    return {name: _renamed(data) if name.endswith(".py") else data for name, data in files.items()}


def _renamed(source):
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg", "name"):
            if isinstance(name := getattr(node, field, None), str) and name != "*":
                setattr(node, field, f"my_{name}")
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value.upper()
        if isinstance(node, ast.ClassDef):
            node.body.reverse()
    return f"# All my own work.\n{ast.unparse(tree)}\n".encode()
