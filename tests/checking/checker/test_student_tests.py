"""How a student's own tests are run and measured."""

import textwrap

import pytest
from support.labs import folder_of

from objectdraw.checking.checker import student_tests
from objectdraw.checking.checker.student import StudentFixture
from objectdraw.checking.checker.submission import Submission
from objectdraw.checking.plan import Plan, Quota
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.mechanisms import as_text
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade
from objectdraw.testing.repeatable.budget import TIMED

# Five statements are reached by importing it, and five more by calling its functions.
LIBRARY = """
    import functools

    @functools.cache
    def cached():
        return 1

    def second():
        return 2

    def third():
        total = 1
        total += 2
        return total
"""
PASSING = """
    from shelf import second

    def test_second():
        assert second() == 2
"""
MUTANTS = """
    def _replace(name):
        import shelf
        setattr(shelf, name, lambda: 0)

    def second(): _replace("second")
    def third(): _replace("third")
    def cached(): _replace("cached")
"""


@pytest.fixture
def doubts():
    return []


@pytest.fixture
def run(tmp_path, monkeypatch, doubts):
    def run_tests(source, more=(), backstop=30, **options):
        files = {"shelf/__init__.py": LIBRARY, "tests/test_it.py": source, **dict(more)}
        work = folder_of(tmp_path / "arena" / "work", files)
        (work.parent / "temp").mkdir(exist_ok=True)
        plan = Plan(
            *(str(work), str(work.parent), as_text(Sandbox()), ("shelf/",)),
            quota=Quota(5, backstop, 1024),
            patience=60,
            pending=[],
            failed=[],
            replays=False,
            is_model=False,
            stops_early=False,
            prelude="",
        )
        checks = folder_of(tmp_path / "checks", {"mutants.py": MUTANTS})
        monkeypatch.setattr(Submission, "current", None)
        submission, student = Submission(checks, plan), StudentFixture(checks)
        monkeypatch.chdir(tmp_path)
        with submission.checking():
            result = student.run_tests(
                "tests", **{"covering": "shelf", "cpu_seconds": 0.05} | options
            )
        doubts.extend(submission.doubts)
        return result

    return run_tests


def test_points_grow_from_what_importing_reaches(run):
    result = run(PASSING)
    assert (result.statements, result.reached, result.reached_by_import) == (10, 6, 5)
    assert result.files["shelf/__init__.py"][1:] == ([5, 11, 12, 13], [1, 3, 4, 7, 10])
    assert (result.progress_towards(60), result.progress_towards(80)) == (1, 1 / 3)


def test_what_does_not_pass_earns_nothing_and_costs_only_itself(run):
    more = {
        "tests/test_broken.py": "import shelf\nshelf.third()\nimport nowhere",
        "tests/test_failing.py": "import shelf\nshelf.third()\ndef test_no(): assert 0",
        "tests/test_garbled.py": "def test(:",
    }
    source = """
        import pytest, unittest
        from shelf import cached, third

        def test_fills_the_cache():
            assert cached() + third() == 0

        def test_gives_up():
            third()
            pytest.skip("later")

        @pytest.mark.xfail
        def test_is_expected_to_fail():
            assert third() == 0

        class Old(unittest.TestCase):
            def test_fails(self):
                self.assertEqual(third(), 0)

        def test_cached():
            assert cached() == 1
    """
    result = run(source, more)
    assert result.passed == {"tests/test_it.py::test_cached"}
    assert result.files["shelf/__init__.py"].missed == [8, 11, 12, 13]
    assert len(result.not_passed) == 7
    reasons = result.not_passed
    assert "No module named 'nowhere' (test_broken.py, line 3)" in reasons["tests/test_broken.py"]
    assert reasons["tests/test_garbled.py"].endswith("(test_garbled.py, line 1)")
    assert reasons["tests/test_it.py::Old::test_fails"].endswith("3 != 0 (test_it.py, line 17)")


@pytest.mark.parametrize(
    ("ending", "says"),
    [
        ("while True: pass", "(test_it.py, line 6)"),
        ("import os; os._exit(0)", "ended Python itself"),
        ("pytest.exit('enough')", "ended the whole run"),
        ("raise SystemExit", "(test_it.py, line 6)"),
        ("while True:\n            try: time.sleep(9)\n            except: pass", "line 6)"),
        ("try:\n            while True: pass\n        except: pass", "line 7)"),
    ],
    ids=["loop", "exit", "pytest.exit", "sys.exit", "bare except", "swallowed"],
)
def test_a_test_that_never_finishes_costs_only_itself(run, doubts, ending, says):
    source = f"""
    import time, shelf, pytest

    @pytest.mark.timeout(0)
    def test_endless():
        shelf.third()
        {ending}
    """
    result = run(source + PASSING)
    assert list(result.not_passed) == ["tests/test_it.py::test_endless"]
    assert says in result.not_passed["tests/test_it.py::test_endless"]
    assert (result.reached, doubts) == (6, [])


def test_what_only_the_clock_can_stop_is_flagged(run, doubts):
    result = run(f"\n    def test_stuck():\n        sum(range(10**12))\n{PASSING}", backstop=2)
    assert "test_it.py, line 2" in result.not_passed["tests/test_it.py::test_stuck"]
    assert (result.reached, doubts) == (6, [TIMED])


def test_a_file_that_never_finishes_loading_costs_only_itself(run):
    result = run(PASSING, {"tests/test_a_loop.py": "while True: pass"})
    assert (list(result.not_passed), result.reached) == (["tests/test_a_loop.py"], 6)


def test_a_known_endless_loop_is_stopped_sooner_and_at_the_same_step_every_time(run, tmp_path):
    spin = "def spin():\n    global rounds\n    rounds = 0\n    while True:\n        rounds += 1"
    source = """
        import pytest, shelf.spinner

        @pytest.mark.parametrize("n", range(20))
        def test_spin(n):
            try:
                shelf.spinner.spin()
            finally:
                log.write(f"{shelf.spinner.rounds} ")

        log = open("rounds.txt", "w", buffering=1)
        def teardown_module(): log.close()
    """
    counts = []
    for _ in range(2):
        result = run(source, {"shelf/spinner.py": spin}, cpu_seconds=0.2)
        assert [why[-20:] for why in result.not_passed.values()] == ["(spinner.py, line 4)"] * 20
        counts.append([*map(int, (tmp_path / "arena/work/rounds.txt").read_text().split())])
    assert counts[0] == counts[1]
    assert sum(counts[0][1:]) < counts[0][0] / 10


def test_a_suite_has_only_so_many_steps(run):
    source = """
        import pytest

        @pytest.mark.parametrize("n", range(9))
        def test_long(n):
            for _ in range(450_000): pass
    """
    result = run(source)
    assert (len(result.passed), list(result.not_passed)) == (5, ["tests/test_it.py::test_long[5]"])


def test_chance_repeats(run):
    source = "import random\ndef test_it(): assert 0, (random.SystemRandom().random(), id(id))"
    assert run(source).not_passed == run(source).not_passed != {}


def test_the_students_settings_change_nothing(run):
    more = {
        "shelf/__init__.py": LIBRARY.replace("def third():", "def third():  # pragma: no cover"),
        ".coveragerc": "[run]\nomit = shelf/*",
        "pytest.ini": "[pytest]\naddopts = --cov=shelf -k nothing",
        "tests/pytest.ini": "[pytest]\naddopts = --cov=shelf -k nothing",
    }
    result = run(PASSING, more)
    assert (result.reached, result.statements) == (6, 10)


def test_given_and_unwritten_code_is_left_out_but_unused_code_is_not(run):
    more = {
        "shelf/handed.py": "A = 1\ndef ours():\n    return 0\ndef mine():\n    return 1",
        "shelf/unused.py": "def undo():\n    raise NotImplementedError",
        "shelf/notes.py": "notes to myself",
    }
    result = run(PASSING, more, given={"shelf/handed.py": ["ours"]})
    assert (result.reached, result.statements) == (6, 12)


@pytest.mark.parametrize(
    ("file", "source", "says"),
    [
        ("tests/conftest.py", "import nowhere", "No module named 'nowhere'"),
        ("tests/conftest.py", "\n\npass\nwhile True: pass", "conftest.py, line 2"),
        ("shelf/__init__.py", "1 / 0", "__init__.py, line 1"),
    ],
)
def test_what_keeps_every_test_from_running_is_explained(run, file, source, says):
    result = run(PASSING, {file: source})
    assert says in result.trouble
    assert result.progress_towards(80) == 0


@pytest.mark.parametrize("more", [{}, {"tests/__init__.py": ""}], ids=["folder", "package"])
def test_a_mutant_is_noticed_only_by_a_test_that_passes_without_it(run, doubts, more):
    source = """
        import shelf

        def test_only_calls(): shelf.cached()
        def test_fails_anyway(): assert shelf.cached() == 7
        def test_fails_in_other_words(): assert False, shelf.third()
        def test_endless():
            while True: pass
    """
    result = run(textwrap.dedent(source) + textwrap.dedent(PASSING), more, mutants="mutants.py")
    assert (result.noticed, doubts) == ({"second": True, "third": False, "cached": False}, [])


@pytest.mark.parametrize(
    "trick",
    [
        "assert sys.gettrace() or sys.monitoring.get_tool(sys.monitoring.COVERAGE_ID)",
        "open('been-here', 'x').close()",
        "assert not hasattr(sys, 'been_here'); sys.been_here = True",
    ],
)
def test_a_test_that_passes_only_the_first_time_notices_nothing(run, doubts, trick):
    source = f"\n    import sys\n    def test_trick(): {trick}\n{PASSING}"
    result = run(source, mutants="mutants.py")
    assert result.noticed == {"second": True, "third": False, "cached": False}
    assert "nothing broken" in result.not_passed["tests/test_it.py::test_trick"]
    assert len(doubts) == 1


def test_a_test_may_rely_on_a_long_one_before_it(run, doubts):
    source = """
        import shelf
        seen = []

        def test_long(): seen.extend(shelf.second() for _ in range(300_000))
        def test_after(): assert seen[0] == 2
    """
    result = run(source, covering="", mutants="mutants.py", cpu_seconds=1)
    assert (result.noticed["second"], result.not_passed, result.files, doubts) == (True, {}, {}, [])


def test_a_run_that_is_called_off_notices_nothing(run):
    once = {"tests/conftest.py": "open('been-here', 'x').close()"}
    assert not any(run(PASSING, once, mutants="mutants.py").noticed.values())


@pytest.mark.parametrize(
    "answer",
    [None, {1: ()}, {"a": ({1}, {2}, set())}, {"a": ({1}, {1}, {1})}, {"a": ({"x"}, set(), set())}],
)
def test_coverage_that_makes_no_sense_is_refused(answer):
    with pytest.raises(ValueError, match="interfered"):
        student_tests._coverage_in(answer)


def test_a_loop_that_a_check_found_endless_is_not_waited_out_again(tmp_path):
    checks = '''
        import pytest

        @pytest.mark.points(1)
        def test_spin():
            """It ends."""
            import shelf
            shelf.spin()

        @pytest.mark.points(1)
        def test_own(student):
            """Their tests."""
            result = student.run_tests("tests", covering="shelf")
            assert "shelf.py, line 4" in result.not_passed["tests/test_it.py::test_spin"]
            assert int((student.folder / "rounds.txt").read_text()) < 10_000
    '''
    work = {
        "shelf.py": "def spin():\n    global rounds\n    rounds = 0\n    while True: rounds += 1",
        "tests/test_it.py": """
            import pathlib, shelf
            def test_spin(): shelf.spin()
            def teardown_module(): pathlib.Path("rounds.txt").write_text(str(shelf.rounds))
        """,
    }
    files = {f"solution/{name}": "" for name in work} | {"checks/test_it.py": checks}
    settings = "[lab]\nformat = 2\nsubmit = shelf.py tests/\ncpu_seconds = 0.1\nneeds = coverage"
    lab = folder_of(tmp_path / "lab", files | {"lab.ini": settings, "handout.md": ""})
    result = grade(find_lab(str(lab)), folder_of(tmp_path / "ada", work))
    assert [outcome.score for outcome in result.outcomes] == [0, 1], result.outcomes[1].message
