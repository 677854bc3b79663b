import io
import os
import runpy
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.downloads import MESSES, as_bytes, inside, read, tarred, write, zipped

from objectdraw.checking.errors import CourseError
from objectdraw.course.intake import contents
from objectdraw.course.intake.gather import gather

WANTED = ["events.py", "box.py", "ball.py"]
LAB = {
    "events.py": "from ball import Ball\nimport box\nRESULT = Ball.name + box.NAME\n",
    "box.py": "NAME = 'é'\n",
    "ball.py": "class Ball:\n    name = 'ball'\n",
}
CHESS = {
    "chesslib/__init__.py": "A = 1\n",
    "chesslib/checks.py": "",
    "tests/conftest.py": "B = 2\n",
}


def encoded(files):
    return {name: as_bytes(content) for name, content in files.items()}


@pytest.fixture(params=["sent", "sent.zip"])
def send(request, tmp_path):
    """Gather these files, once from a folder and once from a zip."""

    def send(files, wanted=WANTED):
        report = gather(write(files, tmp_path / request.param), wanted, tmp_path / "clean")
        return report, read(tmp_path / "clean")

    return send


def run_events(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    try:
        return runpy.run_path(str(folder / "events.py"))["RESULT"]
    finally:
        for module in ("ball", "box"):
            sys.modules.pop(module, None)


def test_a_clean_submission_needs_no_repair(send):
    files = LAB | {"constants.py": "", "art/ball.png": b"\x89\r\n", "level-1.txt": "a\r\n"}
    report, clean = send(files)
    assert clean == encoded(files)
    assert report.repairs == report.problems == report.missing == []


@pytest.mark.parametrize("mess", MESSES)
def test_a_mess_still_runs(send, mess, tmp_path, monkeypatch):
    report, clean = send(MESSES[mess](LAB))
    assert (report.problems, report.missing, sorted(clean)) == ([], [], sorted(WANTED))
    assert report.repairs or mess in ("own settings", "zip")  # One zip is how work is handed in.
    assert b"\r" not in b"".join(clean.values())
    assert run_events(tmp_path / "clean", monkeypatch) == "ballé"


@pytest.mark.parametrize("mess", MESSES)
def test_wanted_folders_come_whole(send, mess):
    report, clean = send(MESSES[mess](CHESS), ["chesslib/", "tests/"])
    assert (report.problems, sorted(clean)) == ([], sorted(CHESS))


def test_a_project_folder_named_like_its_package(send):
    report, clean = send(inside("chesslib", CHESS), ["chesslib/", "tests/"])
    assert (report.problems, clean) == ([], encoded(CHESS))


def test_both_ways_of_importing_a_renamed_file_reach_one_module(send, tmp_path, monkeypatch):
    events = "import os, Ball\nfrom Ball import Ball as B\nRESULT = Ball.Ball is B, 'from Ball'\n"
    _, clean = send({"events.py": events, "box.py": "", "Ball.py": LAB["ball.py"]})
    assert sorted(clean) == sorted(WANTED)
    assert run_events(tmp_path / "clean", monkeypatch) == (True, "from Ball")


def test_imports_follow_a_renamed_package(send):
    test = "import Chesslib.game\nfrom Chesslib.game import Game\n"
    _, clean = send({"Chesslib/game.py": "", "test/test_a.py": test}, ["chesslib/", "tests/"])
    assert clean["tests/test_a.py"] == (
        b"import chesslib.game, chesslib as Chesslib\nfrom chesslib.game import Game\n"
    )


def test_renumbered_helpers_get_back_the_names_that_the_code_uses(send):
    code = "import constants\nload('pop.wav', 'frame-1.png')\n"
    extras = {"constants-1.py": "", "pop (1).wav": "", "frame-1.png": ""}
    _, clean = send(LAB | {"events.py": code} | extras)
    assert set(clean) - set(WANTED) == {"constants.py", "pop.wav", "frame-1.png"}


def test_a_lone_file_is_the_one_file_lab(send):
    report, clean = send({"lab2.py": "A = 1\n", "check.py": ""}, ["click_button.py"])
    assert clean == {"click_button.py": b"A = 1\n"}
    assert report.repairs == ["Renamed lab2.py to click_button.py."]


def test_the_source_may_be_one_file(tmp_path):
    folder = write({"mine.py": "A = 1\n", "someone_else.py": ""}, tmp_path / "sent")
    gather(folder / "mine.py", ["click_button.py"], tmp_path / "clean")
    assert read(tmp_path / "clean") == {"click_button.py": b"A = 1\n"}


def test_two_unknown_programs_are_not_guessed_between(send):
    report, _ = send({"a.py": "", "b.py": ""}, ["click_button.py"])
    assert report.missing == ["click_button.py"]
    assert "any of a.py, b.py" in report.problems[0]


@pytest.mark.parametrize("name", ["test_ball.py", "boxball.py", "ball.png", "checks/ball.py"])
def test_a_missing_file_is_not_replaced_by_a_look_alike(send, name):
    report, _ = send({"events.py": "", "box.py": "", name: ""})
    assert report.missing == ["ball.py"]


@pytest.mark.parametrize(
    "names",
    [("ball.py", "ball (2).py"), ("ball-10.py", "ball-2.py"), ("ball-1.py", "ball_helpers.py")],
)
def test_the_better_name_wins(send, names):
    report, clean = send({names[0]: "yes", names[1]: "no"}, ["ball.py"])
    assert (report.problems, clean["ball.py"]) == ([], b"yes")


def test_two_different_versions_flag_the_student(send):
    report, clean = send(inside("a", LAB) | inside("b", LAB | {"ball.py": "other"}))
    (problem,) = report.problems
    assert "a/ball.py and b/ball.py differ" in problem
    assert clean == encoded(LAB)


def test_work_in_a_folder_under_the_untouched_skeleton_flags_the_student(send):
    report, _ = send(dict.fromkeys(WANTED, "pass") | inside("mine", LAB))
    assert len(report.problems) == 3


def test_an_environment_costs_nothing_even_when_made_in_the_work_folder(send, monkeypatch):
    monkeypatch.setattr(contents, "MAX_FILES", 3)
    monkeypatch.setattr(contents, "MAX_TOTAL_BYTES", 500)
    report, clean = send(
        LAB | {"pyvenv.cfg": ""} | {f"Lib/{n}/box.py": "x" * 999 for n in range(9)}
    )
    assert (report.problems, clean) == ([], encoded(LAB))


def test_a_handout_that_is_sent_whole_costs_nothing(send):
    packed = {"checks/lab.ini": "", "checks/replays.json.gz": "no tar", "checks/more.zip": "no zip"}
    report, clean = send(LAB | packed)
    assert (report.problems, clean) == ([], encoded(LAB))


def locked(data):
    at = data.rindex(b"PK\x01\x02") + 8
    return data[:at] + b"\x01" + data[at + 1 :]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("more.zip", zipped(LAB)[:60], "damaged"),
        ("more.tar.gz", tarred(LAB)[:60], "damaged"),
        ("more.zip", locked(zipped({"a.py": ""})), "password"),
        ("more.rar", b"Rar!", "send a .zip"),
        ("more.zip", b"7z\xbc\xaf", "really a .rar or .7z"),
        ("more.zip", zipped({"../../a.py": ""}), "outside its own folder"),
        ("more.tgz", tarred({"../a.py": ""}), "outside its own folder"),
        ("more.zip", zipped({"a" * 300: ""}), "cannot be saved"),
        ("notes.py", b"{\\rtf1 x}", "not plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named_and_the_rest_gathered(send, name, data, cause, tmp_path):
    report, clean = send(LAB | {name: data})
    (problem,) = report.problems
    assert cause in problem
    assert encoded(LAB).items() <= clean.items()
    assert not list(tmp_path.parent.glob("a.py")) + list(tmp_path.rglob("a.py"))


@pytest.mark.parametrize(
    ("limit", "value", "extra"),
    [
        ("MAX_FILES", 5, {f"data/{n}": "" for n in range(9)}),
        ("MAX_FILE_BYTES", 500, {"big.dat": bytes(501)}),
        ("MAX_TOTAL_BYTES", 500, {"a.dat": bytes(300), "b.dat": bytes(300)}),
        ("MAX_ARCHIVE_BYTES", 500, {"a.tgz": tarred({"zeros": bytes(9999)})}),
        ("MAX_ARCHIVE_ENTRIES", 5, {"a.zip": zipped(dict.fromkeys("abcdefg", ""))}),
        ("MAX_ARCHIVE_DEPTH", 1, {"a.zip": zipped({"b.zip": zipped({})})}),
        ("MAX_FOLDER_DEPTH", 3, {"a/b/c/d/e": ""}),
    ],
)
def test_a_limit_flags_the_student_but_spares_the_work(send, monkeypatch, limit, value, extra):
    monkeypatch.setattr(contents, limit, value)
    report, clean = send(LAB | extra)
    (problem,) = report.problems
    assert "over" in problem
    assert encoded(LAB).items() <= clean.items()


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_links_are_left_out_and_the_source_is_unchanged(tmp_path):
    elsewhere = write({"ball.py": "private"}, tmp_path / "elsewhere")
    buffer, link = io.BytesIO(), zipfile.ZipInfo("ball.py")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(link, str(elsewhere / "ball.py"))
    source = write({"Box.py": "a\r\n", "links.zip": buffer.getvalue()}, tmp_path / "sent")
    (source / "ball.py").symlink_to(elsewhere / "ball.py")
    (source / "more").symlink_to(elsewhere)
    before = read(source)
    assert gather(source, WANTED, tmp_path / "clean").missing == ["events.py", "ball.py"]
    assert read(source) == before


def test_a_wrong_path_is_the_instructors_mistake(tmp_path):
    with pytest.raises(CourseError, match="Check the path"):
        gather(tmp_path / "absent", WANTED, tmp_path / "clean")


def test_gathering_needs_only_the_standard_library():
    code = "import objectdraw.course.intake.gather"
    root = os.path.dirname(os.path.dirname(sys.modules["objectdraw"].__file__))
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=root).returncode == 0


PIECES = ["ball", ".py", "/", "\\", "..", "C:", " ", "-1", ".zip", "é", "tests", "check", "."]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    files=st.dictionaries(
        st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join),
        st.binary(max_size=8) | st.just(b"# coding: hex\n\xff"),
        max_size=6,
    ),
    pack=st.sampled_from([zipped, tarred]),
    damage=st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=2),
)
def test_no_archive_raises_or_writes_elsewhere(tmp_path_factory, files, pack, damage):
    data = bytearray(pack(files))
    for at, byte in damage:
        data[at % len(data)] = byte
    folder = write({"sent.zip": bytes(data)}, tmp_path_factory.mktemp("any"))
    gather(folder / "sent.zip", ["ball.py", "tests/"], folder / "in" / "clean")
    assert all(name == "sent.zip" or name.startswith("in/clean/") for name in read(folder))
