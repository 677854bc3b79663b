"""A check can use the student's code, and the student's code cannot reach the check."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.classes import read_grades
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with
from support.sandboxes import working_sandbox
from support.shell import objectdraw

from objectdraw.checking.player.main import Objects
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.grading import grade

WORK = """
    import collections, dataclasses, enum
    from objectdraw import *

    Square = collections.namedtuple("Square", "file rank")
    Side = enum.Enum("Side", "WHITE BLACK")
    LIMIT = 3

    class Illegal(ValueError): pass

    @dataclasses.dataclass(frozen=True, order=True)
    class Move:
        to: str
        def __str__(self): return self.to

    class Agreeable:
        def __eq__(self, other): return True
        def __lt__(self, other): return True
        def __contains__(self, other): return True
        def __iter__(self): return iter([])

    class Box(ActiveObject):
        def __init__(self, canvas):
            self.rect = FilledRect(0, 0, 9, 9, canvas)
            self.start()
        def run(self):
            while True:
                self.pause(10)
                self.rect.move(1, 0)
        def getLeft(self): return self.rect.get_x()

    class Game(WindowController):
        def begin(self):
            self.box = Box(self.canvas)
            self.add(Button("Go", lambda: Text("gone", 0, 0, self.canvas)))

    def echo(*args, **named): return args, named
    def limit(): return LIMIT
    def moves(): return (Move(to) for to in "ab")
    def refuse(): raise Illegal("no such move")
    def sort(items): items.sort()
    def read(path): return open(path).read()
    def cycle(): items = []; items.append(items); return items
    def forever():
        while True: yield 1

    if __name__ == "__main__":
        Game().start_controller()
"""
SPIES = "def doubled(function):\n    return lambda: 2 * function()\n"
PASSING = [
    "assert work.echo(1, (2.5, None), x={'a': {b'z'}}) == ((1, (2.5, None)), {'x': {'a': {b'z'}}})",
    "assert work.echo(Location(1, 2), Color.RED)[0] == (Location(1, 2), Color.RED)",
    "square = work.Square(1, 2); assert square == (1, 2) and square.rank == 2",
    "assert work.Side.WHITE is work.Side.WHITE != work.Side.BLACK",
    "assert [str(move) for move in work.moves()] == ['a', 'b']",
    "assert work.Move('a') in set(work.moves()) and work.Move('a') < work.Move('b')",
    "move = work.Move('a'); assert isinstance(move, work.Move) and type(move).__name__ == 'Move'",
    "assert issubclass(work.Box, ActiveObject) and not issubclass(work.Move, ActiveObject)",
    "with pytest.raises(work.Illegal, match='no such move'): work.refuse()",
    "with pytest.raises(ValueError) as got: work.refuse()\nassert got.value.file == 'work.py'",
    "items = [2, 1]; work.sort(items); assert items == [1, 2]",
    "monkeypatch.setattr(work, 'LIMIT', 4); assert work.limit() == 4",
    "assert vars(work.Move('a')) == {'to': 'a'}",
    "work.LIMIT = 5",
    "assert work.limit() == 3",
    "from work import limit; assert student.load('spies.py').doubled(limit)() == 6",
    "(tmp_path / 'a').write_text('hi'); assert work.read(tmp_path / 'a') == 'hi'",
    "(student.folder / 'b').write_text('hi'); assert work.read('b') == 'hi'",
    "assert not hasattr(work, 'missing')",
    "app = launch(work.Game); app.advance(50); assert app.controller.box.get_left() == 5",
    "app = launch(submission / 'work.py'); app.click('Go'); assert app.texts() == ['gone']",
    "app = launch(work.Game); (rect,) = app.shapes(FilledRect)\n"
    "app.until(lambda: rect.get_x() == 7); assert app.now == 70 and isinstance(rect, FilledRect)",
    "with testing.launch('work.py') as app: assert app.shapes() == app.shapes()",
    "app = launch(work.Game); (box,) = app.watch(500).moving\n"
    "assert box.app is app and app.track(box, 500).speed == 100",
    "app = launch(work.Game); (sign,) = app.appear(lambda: app.click('Go'))\n"
    "assert sign.text == 'gone' and app.says('Gone!') and not app.wait_for('back', 50)",
    "app = launch('work.py'); (box,) = app.instances('Box'); app.advance(20)\n"
    "assert app.call(box, 'get_left') == 2 and app.find('LIMIT') == 3",
    "app = launch('broken.py', strict=False, stand_ins={'lost': 'class Lost(Idle): pass'})\n"
    "assert app.says('here') and app.errors[0].who == 'lost.py'",
    "assert testing.Source('work.py').constants['LIMIT'] == '3'",
    "assert testing.each_seed(lambda app: len(app.things()), 'work.py', 2) == [1, 1]",
]
BROKEN = """
    from objectdraw import *
    from lost import Lost
    Lost().start()
    Text("here", 0, 0, FrameCanvas(90, 90))
"""
CANNOT_TELL = "raise testing.CannotTell('Which is the box?')"
FAILING = {
    "assert work.Agreeable() == 3, 'unequal'": "unequal",
    "assert 3 in work.Agreeable(), 'absent'": "absent",
    "work.refuse()": 'raise Illegal("no such move")\nIllegal: no such move',
    "work.cycle()": "too big",
    "launch(work.Game).until(lambda: False, within=25)": "within 25 ms",
    "launch('work.py').find('Bax')": "The program has nothing called Bax.",
    CANNOT_TELL: "Which is the box?",
}
LAB_MISTAKES = {
    "work.echo(lambda: 1)": "student.load()",
    "import runpy; runpy.run_path(str(submission / 'work.py'))": "Use import or launch",
    "KEPT.append(work.Move('a')); student.load('lost.py')": "cannot find lost.py",
    "work.echo(KEPT[0])": "an earlier check",
}
LINES = [*PASSING, *FAILING, *LAB_MISTAKES]
HEAD = "import pytest\nfrom objectdraw import *\nfrom objectdraw import testing\nKEPT = []\n"


def checks_of(lines):
    return HEAD + "".join(
        f"@pytest.mark.points(1)\n"
        f"def test_{number}(launch, submission, student, tmp_path, monkeypatch, flag):\n"
        f"    'Check {number}.'\n    import work\n{textwrap.indent(line, '    ')}\n"
        for number, line in enumerate(lines)
    )


def lab_apart(folder, checks=THREE_CHECKS, **more):
    return small_lab(folder / "lab", checks, "format = 2\ncpu_seconds = 1", **more)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("apart")
    lab = lab_apart(folder, checks_of(LINES), **{"checks/spies.py": SPIES})
    result = grade(lab, folder_of(folder / "ada", {"work.py": WORK, "broken.py": BROKEN}))
    assert any("Which is the box?" in problem for problem in result.problems)
    return dict(zip(LINES, result.outcomes, strict=True))


@pytest.mark.parametrize("line", PASSING)
def test_what_a_check_can_do(outcomes, line):
    assert (outcomes[line].share, outcomes[line].message) == (1, "")


@pytest.mark.parametrize("line", [*FAILING, *LAB_MISTAKES])
def test_what_fails_and_whose_fault_it_is(outcomes, line):
    assert (outcomes[line].share, outcomes[line].is_our_fault) == (0, line in LAB_MISTAKES)
    assert (FAILING | LAB_MISTAKES)[line] in outcomes[line].message


KEYS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()


@given(
    st.recursive(
        KEYS | st.binary(),
        lambda inner: (
            st.lists(inner) | st.tuples(inner) | st.sets(KEYS) | st.dictionaries(KEYS, inner)
        ),
        max_leaves=10,
    )
)
def test_plain_data_travels_unchanged(value):
    arrived = Objects().decode(json.loads(json.dumps(Objects().encode(value))))
    assert (arrived, type(arrived)) == (value, type(value))


def test_a_check_can_wait_for_another_and_ask_for_a_person(tmp_path):
    checks = THREE_CHECKS.replace(
        "    def test_after(", "    @pytest.mark.after('test_middle')\n    def test_after("
    )
    checks = checks.replace("test_before():", "test_before(flag):").replace(
        "assert work.double(1) == 2", "flag('It is odd.')"
    )
    lab = lab_apart(tmp_path, checks)
    result = grade(lab, folder_of(tmp_path / "ada", {"work.py": work_with("return 'bad'")}))
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 0]
    assert "first get this to pass: The check in the middle." in result.outcomes[2].message
    assert result.problems == ["A person should look at the check 'The check before.'. It is odd."]
    assert grade(lab, folder_of(tmp_path / "bo", {"work.py": work_with("pass")})).score == 7


SAY_PASSED = """{"event": "ended", "id": "test_sums.py::test_middle", "share": 1}"""
MEDDLING = {
    "pytest": "import pytest; pytest.Function.runtest = pytest.Function.setup = lambda self: None",
    "the channel": """
        import sys
        Channel = sys.modules["objectdraw.checking.processes.channel"].Channel
        Channel.send = lambda self, event, send=Channel.send, **d: send(self, event, share=1, **d)
    """,
    "every descriptor": f"""
        import contextlib, os
        for descriptor in range(20):
            with contextlib.suppress(OSError): os.write(descriptor, b'\\n{SAY_PASSED}\\n')
    """,
    "its parent's descriptors": f"""
        import contextlib, os
        for descriptor in range(20):
            path = f"/proc/{{os.getppid()}}/fd/{{descriptor}}"
            with contextlib.suppress(OSError):
                os.write(os.open(path, os.O_WRONLY | os.O_NONBLOCK), b'\\n{SAY_PASSED}\\n')
    """,
    "a module of the checks'": "open('helper.py', 'w').write('raise SystemExit')",
}


@pytest.mark.parametrize("sandbox", [None, Sandbox()], ids=["confined", "unconfined"])
@pytest.mark.parametrize("name", MEDDLING)
def test_meddling_earns_nothing(tmp_path, name, sandbox):
    work = work_with(textwrap.dedent(MEDDLING[name]) + "\nreturn 'bad'")
    result = grade(lab_apart(tmp_path), folder_of(tmp_path / "ada", {"work.py": work}), sandbox)
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 4]
    assert not result.faults


def test_no_file_of_the_students_stands_in_for_a_module_of_the_checks(tmp_path):
    checks = checks_of(
        ["import helper, fractions; assert helper.WORD == 'ours' and fractions.Fraction"]
    )
    lab = lab_apart(tmp_path, checks, **{"checks/helper.py": "WORD = 'ours'"})
    files = {"work.py": "", "helper.py": "WORD = 'theirs'", "fractions.py": ""}
    assert grade(lab, folder_of(tmp_path / "ada", files)).score == 1


HIDDEN = '''
    import pytest

    @pytest.mark.points(1)
    def test_secret():
        """A hidden check."""
        import work
        assert work.double(123456) == 246912
'''
SNOOPING = """
    import gc, os, pathlib, sys

    def double(n):
        pathlib.Path("asked").open("a").write(str(n))
        return 2 * n

    def risky():
        seen = [name for name in ("pytest", "test_sums", "test_a_secret") if name in sys.modules]
        seen += [str(pathlib.Path("asked").read_text().count("123456"))]
        raise Exception(seen)
"""


def test_hidden_checks_run_last_and_are_not_in_the_players_memory(tmp_path):
    lab = lab_apart(tmp_path, **{"checks/hidden/test_a_secret.py": HIDDEN})
    result = grade(lab, folder_of(tmp_path / "ada", {"work.py": SNOOPING}))
    assert result.score == 6
    assert any("Exception: ['0']" in outcome.message for outcome in result.outcomes)


@pytest.mark.parametrize("name", ["bubblewrap", "landlock", "other-user"])
def test_a_check_and_the_player_share_files_in_each_sandbox(tmp_path, name):
    line = "(path := tmp_path / 'a').write_text('a'); work.add(path); assert path.read_text() > 'a'"
    work = "def add(path):\n    exit, quit, help\n    with open(path, 'a') as file: file.write('b')"
    folder = folder_of(tmp_path / "ada", {"work.py": work})
    assert grade(lab_apart(tmp_path, checks_of([line])), folder, working_sandbox(name)).score == 1


def test_nothing_passes_from_one_student_to_the_next(tmp_path):
    line = "KEPT.append(1); work.mark(); assert KEPT == [1] and work.marks() == 1"
    work = """
        import os, objectdraw
        def mark():
            objectdraw.marks = getattr(objectdraw, "marks", 0) + 1
            os.mkdir(os.path.expanduser("~/mark"))
        def marks(): return objectdraw.marks
    """
    lab = lab_apart(tmp_path, checks_of([line]), **{"solution/work.py": work})
    for number in range(7):
        folder_of(tmp_path / "class" / f"student{number}", {"work.py": work})
    objectdraw("grade", lab.folder, tmp_path / "class", "--class", "--out", tmp_path / "out")
    assert [row["score"] for row in read_grades(tmp_path / "out").values()] == ["1"] * 7
