import pytest
from support.labs import folder_of, small_lab, work_with

from objectdraw.checking.errors import CourseError
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import list_checks
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.course.verify.known_work import verify


def test_settings_as_notepad_saves_them(tmp_path):
    text = "[Lab]\r\nTitle = Café: 100%\r\nsubmit = a.py, b/\r\n"
    text += "\r\n[Marked by hand]\r\nStyle = 2.5\r\n"
    lab = find_lab(str(folder_of(tmp_path, {"lab.ini": text.encode("utf-8-sig")})))
    assert (lab.title, lab.submit, lab.run) == ("Café: 100%", ("a.py", "b/"), "a.py")
    assert lab.by_hand == {"Style": 2.5}


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("[lab]\ntitle = A\n", "names what students hand in"),
        ("[lab]\nsubmit = ../a.py\n", "from the top of their folder"),
        ("[lab]\nsubmit = a.py\ncpu_secnds = 3\n", "Did you mean 'cpu_seconds'"),
        ("[lab]\nsubmit = a.py\ncpu_seconds = lots\n", "must be a number above 0"),
        ("[lab]\nsubmit = a.py\n[marked by hand]\nStyle = nan\n", "Style must be a number"),
        ("[lab]\nsubmit = a.py\nformat = 3\n", "newer objectdraw"),
        ("submit = a.py\n", "cannot be read"),
    ],
)
def test_faulty_settings_are_explained(tmp_path, settings, complaint):
    with pytest.raises(CourseError, match=complaint):
        find_lab(str(folder_of(tmp_path, {"lab.ini": settings})))


def test_a_misspelled_lab_gets_a_suggestion():
    with pytest.raises(CourseError, match="Did you mean 'boxball'"):
        find_lab("boxbal")


@pytest.mark.parametrize(
    ("checks", "complaint"),
    [
        ('def test_a():\n    """Title."""\n', "test_a in test_sums.py needs its points"),
        ("import pytest\n@pytest.mark.points(1)\ndef test_a(): pass\n", "needs a docstring"),
        ("def test_a(:\n", "SyntaxError"),
        ("", "There are no checks"),
    ],
)
def test_faulty_checks_are_explained(tmp_path, checks, complaint):
    with pytest.raises(CourseError, match=complaint):
        list_checks(small_lab(tmp_path, checks))


def test_a_hidden_region_in_a_check_file_counts_but_is_not_handed_out(tmp_path):
    checks = '''
        import pytest
        @pytest.mark.points(1)
        def test_open():
            """Open."""
        # BEGIN HIDDEN TESTS
        @pytest.mark.points(2)
        def test_secret():
            """Secret."""
        # END HIDDEN TESTS
    '''
    lab = small_lab(tmp_path, checks)
    assert [check.hidden for check in list_checks(lab)] == [False, True]
    files = handout_files(lab)
    assert b"test_secret" not in files["checks/test_sums.py"]
    assert b"| **Total** | **3** |" in files["handout.md"]


def test_verify_notices_each_kind_of_surprise(tmp_path):
    broken = "\n@@ work.py\n-    return 'fine'\n+    return 'bad'\n"
    attempts = {
        "attempts/right/not-right.txt": broken,
        "attempts/wrong/not-wrong.txt": "loses: test_middle\n",
        "attempts/wrong/other-words.txt": "loses: test_middle\nsays: bananas\n" + broken,
    }
    said = []
    assert not verify(small_lab(tmp_path, **attempts), said.append)
    report = "\n".join(said)
    assert "Are the solution's markers missing?" in report
    assert "It lost test_sums.py::test_middle" in report
    assert "It should lose test_sums.py::test_middle, but passed it." in report
    assert "Its feedback lacks 'bananas'." in report
    assert said[-1] == "1 of 5 were graded as they should be."


def test_an_edit_that_no_longer_fits_names_its_lines(tmp_path):
    lab = small_lab(tmp_path, **{"attempts/right/old.txt": "@@ work.py\n-    gone()\n"})
    with pytest.raises(CourseError, match=r"occur 0 times:\n    gone\(\)"):
        read_attempt(lab, "right/old")


def test_attempts_build_on_each_other(tmp_path):
    attempts = {
        "attempts/right/first.txt": "@@ work.py\n-    pass\n+    first()\n",
        "attempts/right/second.txt": "base: right/first\n@@ work.py\n     first()\n+    second()\n",
    }
    files = read_attempt(small_lab(tmp_path, **attempts), "right/second").files
    assert files == {"work.py": work_with("first()\nsecond()").encode()}
