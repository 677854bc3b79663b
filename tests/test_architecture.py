"""The shape of the package: which way imports point, and what is public."""

import ast
import collections
import graphlib
import inspect
import re
import sys

import pytest
from support.shell import ROOT

import objectdraw
import objectdraw.graphics
import objectdraw.testing
from objectdraw.course import bundled

LEVELS = [
    ("coaching",),
    ("scene", "runtime"),
    ("display",),
    ("program",),
    ("audio", "debugging", "images", "sprites", "widgets"),
    ("full_program", "window_controller"),
    ("testing", "graphics"),
    ("checking",),
    ("course",),
]
BELOW = {
    package: {lower for level in LEVELS[:height] for lower in level}
    for height, level in enumerate(LEVELS)
    for package in level
}
# The folders and files of the large packages. Each imports only from those before it.
PARTS = {
    "testing": "errors repeatable recording toolkit driver roles expect plugin",
    "checking": """
        errors folders junk values settings results plan sandbox processes boot wire player
        feedback checker pool runner handout
    """,
    "course": """
        encoding files bundled intake authoring tampering stamps grading model_solution leaks
        publishing verify drafting demos spreadsheets gradebook classroom report outputs
        class_grading marking_page cli
    """,
}
CORE = ("scene", "runtime", "program", "display")
# The standard library's own names that start with an underscore, though they are documented.
STANDARD = {"_asdict", "_current_frames", "_exit", "_fields", "_getframe", "_make", "_replace"}


def sources_in(folder):
    """Each (file, syntax tree) under a folder, or of the module that has the folder's name."""
    for path in folder.rglob("*.py") if folder.is_dir() else [folder.with_suffix(".py")]:
        if "templates" not in path.parts:
            yield path, ast.parse(path.read_bytes())


def imports_in(folder):
    """Each (file, module, names) that is imported anywhere under a folder."""
    for path, tree in sources_in(folder):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name, []) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield path, node.module, [alias.name for alias in node.names]


def packages_used_by(package):
    """Imports inside functions count too. `import objectdraw` brings in everything."""
    modules = {module for _, module, _ in imports_in(bundled.PACKAGE / package)}
    ours = [module.split(".") for module in modules if module.partition(".")[0] == "objectdraw"]
    return {parts[1] if parts[1:] else "window_controller" for parts in ours} - {package}


def underscore_names(package):
    """Those that a package defines, and those that it imports or reads as an attribute."""
    defined, used = set(), set()
    for _, tree in sources_in(bundled.PACKAGE / package):
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                defined.add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined.add(node.id)
            elif isinstance(node, ast.Attribute):
                is_own = ast.unparse(node.value) in ("self", "cls")
                (defined if is_own and isinstance(node.ctx, ast.Store) else used).add(node.attr)
            elif isinstance(node, ast.ImportFrom):
                used |= {alias.name for alias in node.names}
    return [{name for name in names if re.match("_[^_]", name)} for names in (defined, used)]


def test_every_package_has_a_level():
    packages = {path.parent.name for path in bundled.PACKAGE.glob("*/__init__.py")}
    assert packages | {path.stem for path in bundled.PACKAGE.glob("[a-z]*.py")} == set(BELOW)


@pytest.mark.parametrize("package", BELOW)
def test_imports_point_one_way(package):
    assert packages_used_by(package) <= BELOW[package]


@pytest.mark.parametrize("package", CORE)
def test_the_core_imports_nothing_that_stands_beside_it(package):
    assert packages_used_by(package) <= {*CORE, "coaching"}


@pytest.mark.parametrize("package", BELOW)
def test_no_package_uses_anothers_underscore_names(package):
    defined, used = underscore_names(package)
    assert used - defined - STANDARD == set()


@pytest.mark.parametrize("package", BELOW)
def test_no_subclass_shares_an_underscore_name_with_a_base_in_another_package(package):
    def private(cls):
        return set(re.findall(r"(?:self\.|def )(_[^_]\w*)", inspect.getsource(cls)))

    for path, _ in sources_in(bundled.PACKAGE / package):
        name = ".".join(path.relative_to(bundled.PACKAGE.parent).with_suffix("").parts)
        members = vars(sys.modules[name]).values() if name in sys.modules else ()
        for cls in (each for each in members if isinstance(each, type) and each.__module__ == name):
            for base in cls.__mro__:
                top, _, rest = base.__module__.partition(".")
                if top == "objectdraw" and rest.partition(".")[0] != package:
                    assert private(cls) & private(base) == set(), cls


@pytest.mark.parametrize("package", PARTS)
def test_the_parts_of_a_package_import_one_way(package):
    order, folder = PARTS[package].split(), bundled.PACKAGE / package
    found = {path.parent.name for path in folder.glob("*/__init__.py")}
    assert found | {path.stem for path in folder.glob("[a-z]*.py")} == set(order)
    for height, part in enumerate(order):
        for path, module, names in imports_in(folder / part):
            for name in names or [""]:
                top, *inner = f"{module}.{name}".split(".")
                if top == "objectdraw" and inner[0] == package:
                    assert inner[1] not in order[height + 1 :], path


def test_no_two_classes_share_a_name():
    """Those of objectdraw.graphics are Zelle's, and a private one is known only to its file."""
    homes = collections.defaultdict(list)
    for package in BELOW.keys() - {"graphics"}:
        for path, tree in sources_in(bundled.PACKAGE / package):
            for node in ast.walk(tree):
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(path)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_coaching_has_no_import_circle():
    needs = collections.defaultdict(set)
    for path, module, _ in imports_in(bundled.PACKAGE / "coaching"):
        needs[f"objectdraw.coaching.{path.stem}"].add(module)
    order = list(graphlib.TopologicalSorter(needs).static_order())  # A circle raises CycleError.
    assert order.index("objectdraw.coaching.names") < order.index("objectdraw.coaching.blame")


def test_only_the_display_the_real_widgets_and_the_banner_import_tk():
    importers = {path for path, module, _ in imports_in(bundled.PACKAGE) if "tkinter" in module}
    importers.remove(bundled.PACKAGE / "widgets" / "tk_views.py")
    importers.remove(bundled.PACKAGE / "debugging" / "banner.py")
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
