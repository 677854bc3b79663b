"""Every ```python block in the manual runs, and the manual names all that is public.

A block that starts with a comment such as `# drop.py` is saved under that name, for the other
blocks of its page to use. A block fenced as ```py is a fragment, and is not run.
"""

import inspect
import re
import runpy
import shutil
import textwrap

import pytest
from support.shell import ROOT

import objectdraw
import objectdraw.testing
from objectdraw import Button, Sprite, TileLayer
from objectdraw.images.codecs import MAX_PIXELS
from objectdraw.runtime.scheduler import MOST_TASKS
from objectdraw.scene.canvas import LONGEST_SIDE, MOST_SHAPES

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
}
LAST_LINE = "The block ran to its end."


def blocks_of(page):
    """Each block's code, by its first line's number."""
    found = re.finditer(r"^( *)```python\n(.*?)^\1```", PAGES[page], re.MULTILINE | re.DOTALL)
    return {
        PAGES[page].count("\n", 0, each.start(2)) + 1: textwrap.dedent(each[2]) for each in found
    }


def use_as_a_person_might(app):
    for step in range(12):
        if app.canvases:
            x, y = app.canvas.get_width() * (step + 1) / 14, app.canvas.get_height() / 7
            app.move(x, y)
            app.click(x, y)
            app.drag(x, y, x + 20, y + 20)
            app.key(["Left", "Right", "space"][step % 3])
            for button in app.widgets(Button):
                app.click(button)
        app.advance(1000)
    if app.canvases:
        app.close()


def run_as_program(code, folder, request):
    script = folder / "block.py"
    script.write_text(f"{code}\nprint({LAST_LINE!r})\n", encoding="utf-8")
    output = request.getfixturevalue("capsys")
    app = request.getfixturevalue("launch")(script)
    use_as_a_person_might(app)
    assert app.hints == []
    assert LAST_LINE in output.readouterr().out or "assert " not in code


def run_as_test(code, folder, request):
    script = folder / "block.py"
    script.write_text(code, encoding="utf-8")
    for name, test in runpy.run_path(str(script)).items():
        if name.startswith("test_"):
            test(*map(request.getfixturevalue, inspect.signature(test).parameters))


def run_block(code, folder, request):
    is_test = re.search(r"objectdraw\.testing|^def test_", code, re.MULTILINE)
    (run_as_test if is_test else run_as_program)(code, folder, request)


@pytest.mark.parametrize(("page", "line"), [(page, at) for page in PAGES for at in blocks_of(page)])
def test_a_block_runs(page, line, tmp_path, monkeypatch, request):
    blocks = blocks_of(page)
    # The page on checks uses the program that the page on testing shows.
    borrowed = blocks_of("testing.md") if page == "checks.md" else {}
    for code in [*borrowed.values(), *blocks.values()]:
        if named := re.match(r"# (\w+\.py)\n", code):
            (tmp_path / named[1]).write_text(code, encoding="utf-8")
    if "examples/" in blocks[line]:
        shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    run_block(blocks[line], tmp_path, request)


@pytest.mark.parametrize(
    "code",
    [
        "assert 1 == 2",
        "def test_it(launch): assert 1 == 2",
        "import objectdraw; objectdraw.pause(10**6); assert True",
        "import objectdraw\nclass A(objectdraw.WindowController):\n def on_click(self): pass",
        "import objectdraw\nclass A(objectdraw.WindowController):\n def onMouseDrag(s, p): 1 / 0",
    ],
)
def test_a_wrong_block_would_be_caught(code, tmp_path, request):
    with pytest.raises(AssertionError):
        run_block(code, tmp_path, request)


def words_in_code_on(page):
    prose = re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", prose))))


def members_of(cls):
    """Its public methods, properties and constants, in our own spelling."""
    names = (name for name in dir(cls) if name[0] != "_" and hasattr(cls, name))
    return {
        name
        for name in names
        if name.isupper() or (name.islower() and not isinstance(getattr(cls, name), cls))
    }


@pytest.mark.parametrize("name", objectdraw.__all__)
def test_the_reference_names_every_class_and_method(name):
    thing = getattr(objectdraw, name)
    documented = words_in_code_on("reference.md")
    if thing in (Sprite, TileLayer):
        documented |= words_in_code_on("games.md")
    assert (
        {name} | (members_of(thing) if isinstance(thing, type) else set())
    ) - documented == set()


def test_the_reference_names_no_method_that_does_not_exist():
    things = [objectdraw, *(getattr(objectdraw, name) for name in objectdraw.__all__)]
    real = {name for thing in things for name in dir(thing)} | {"super"}
    assert set(re.findall(r"`([a-z]\w*)\(", PAGES["reference.md"])) - real == set()


@pytest.mark.parametrize("limit", [LONGEST_SIDE, MOST_SHAPES, MOST_TASKS, MAX_PIXELS])
def test_the_reference_states_each_limit(limit):
    assert re.search(rf" {limit:,}[ |]", PAGES["reference.md"].partition("## Limits")[2])


def test_the_manual_names_all_that_a_test_can_use():
    public = {*objectdraw.testing.__all__, *members_of(objectdraw.testing.App)}
    assert public - words_in_code_on("testing.md") - words_in_code_on("checks.md") == set()


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    home = ROOT if page == "README.md" else ROOT / "docs"
    prose = re.sub(r"```.*?```|`.*?`", "", PAGES[page], flags=re.DOTALL)
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = home / (file or page)
        assert target.exists()
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [
                re.sub(r"[^\w -]", "", x).lower().replace(" ", "-") for x in headings
            ]


def test_the_tutorial_links_to_every_example():
    linked = set(re.findall(r"\.\./examples/(\w+\.py)", PAGES["tutorial.md"]))
    assert linked == {path.name for path in ROOT.glob("examples/[a-z]*.py")}
