"""The shape of the package: which way imports point, and what is public."""

import ast

import pytest
from support.shell import ROOT

import objectdraw
import objectdraw.testing
from objectdraw.course import bundled

LEVELS = [
    ("coaching",),
    ("scene", "runtime"),
    ("display",),
    ("program",),
    ("images", "sprites", "widgets"),
    ("testing", "graphics"),
    ("checking",),
]
BELOW = {
    package: {lower for level in LEVELS[:height] for lower in level}
    for height, level in enumerate([*LEVELS, ("course",)])
    for package in level
}


def imports_in(folder):
    """Each (file, module, names) that is imported anywhere under a folder."""
    for path in folder.rglob("*.py"):
        if "templates" not in path.parts:
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from ((path, alias.name, []) for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield path, node.module, [alias.name for alias in node.names]


def test_every_package_has_a_level():
    assert {path.parent.name for path in bundled.PACKAGE.glob("*/__init__.py")} == set(BELOW)


@pytest.mark.parametrize("package", BELOW)
def test_imports_point_one_way(package):
    modules = {module for _, module, _ in imports_in(bundled.PACKAGE / package)}
    used = {module.split(".")[1] for module in modules if module.startswith("objectdraw.")}
    assert used - {package, "window_controller"} <= BELOW[package]


def test_only_the_display_imports_tk():
    importers = {path for path, module, _ in imports_in(bundled.PACKAGE) if "tkinter" in module}
    importers.remove(bundled.PACKAGE / "widgets" / "tk_views.py")
    assert {path.parent.name for path in importers} == {"display"}


@pytest.mark.parametrize("folder", ["labs", "examples"])
def test_labs_and_examples_use_the_public_surface_alone(folder):
    public = {"objectdraw": objectdraw.__all__, "objectdraw.testing": objectdraw.testing.__all__}
    for path, module, names in imports_in(ROOT / folder):
        if module.partition(".")[0] == "objectdraw" and module != "objectdraw.graphics":
            assert module in public, path
            assert set(names) <= {*public[module], "*"}, path


def test_course_knows_no_lab_by_name():
    for path in (bundled.PACKAGE / "course").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        values = [
            node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
        ]
        text = " ".join(str(node.value) for node in values).lower()
        assert [name for name in bundled.labs() if name in text] == [], path


def test_ci_runs_the_readmes_test_command():
    (command,) = [
        line
        for line in (ROOT / "README.md").read_text("utf-8").splitlines()
        if "bin/pytest" in line
    ]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
