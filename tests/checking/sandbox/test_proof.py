"""A sandbox is used only once it has been proved, and without one no submission runs."""

import json
import os
import sys

import pytest
from support.classes import read_grades
from support.labs import folder_of, small_lab, work_with
from support.sandboxes import OLD_KERNEL, User, working_sandbox

from objectdraw.checking.results import UNCONFINED
from objectdraw.checking.sandbox import proof, seatbelt
from objectdraw.checking.sandbox.base import LIBRARY, Sandbox
from objectdraw.checking.sandbox.proof import NoSandbox, proven_sandbox, why_it_fails

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These stand in for Linux's parts.")

REFUSING = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n"
# It runs the program that it is given, and confines nothing.
HOLLOW = f'#!/bin/sh\nwhile [ $# -gt 0 ] && [ "$1" != "{sys.executable}" ]; do shift; done\n"$@"\n'


def path_with(folder, program, script):
    (folder_of(folder / "bin", {program: script}) / program).chmod(0o755)
    return f"{folder / 'bin'}:{os.environ['PATH']}"


@pytest.fixture
def course(tmp_path):
    """A lab, and a class whose one submission leaves a sign if it runs unconfined."""
    model = work_with("# BEGIN SOLUTION\nreturn 'fine'\n# END SOLUTION\n1 / 0")
    small_lab(tmp_path / "lab", settings="format = 2", **{"solution/work.py": model})
    sign = f"try: open({str(tmp_path / 'sign')!r}, 'w').close()\nexcept OSError: pass"
    folder_of(tmp_path / "class", {"ada/work.py": work_with(sign), "bo/work.py": ""})
    return tmp_path


def grading(course, whole_class):
    work = [course / "class", "--class"] if whole_class else [course / "class" / "ada"]
    return ["grade", course / "lab", *work, "--out", course / "out"]


@pytest.mark.parametrize("bwrap", [REFUSING, HOLLOW], ids=["refused", "hollow"])
def test_where_bubblewrap_fails_the_next_sandbox_is_used(course, bwrap):
    working_sandbox("landlock")
    path = path_with(course, "bwrap", bwrap)
    printed, status = User("ordinary", course).objectdraw(*grading(course, True), PATH=path)
    assert (status, read_grades(course / "out")["ada"]["score"]) == (0, "7"), printed
    assert not (course / "sign").exists() and "no sandbox" not in printed


@pytest.fixture
def with_none(course):
    user, path = User("ordinary", course), path_with(course, "bwrap", REFUSING)
    return lambda *command: user.objectdraw(*command, before=OLD_KERNEL, PATH=path)


@pytest.mark.parametrize("whole_class", [False, True])
def test_with_no_sandbox_nothing_runs_and_the_ways_forward_are_named(
    course, with_none, whole_class
):
    printed, status = with_none(*grading(course, whole_class))
    assert status == 2
    for words in ("uid map: Permission denied", "landlock:", "WSL", "Gradescope", "--no-sandbox"):
        assert words in printed
    assert not (course / "sign").exists() and not (course / "out").exists()


def test_the_instructors_own_work_needs_none(course, with_none):
    assert with_none("verify", course / "lab")[1] == 0
    assert with_none("handout", course / "lab", course / "handout", "--solution")[1] == 0
    assert with_none("check", course / "handout")[1] == 0
    assert with_none("gradescope", course / "lab", course / "autograder.zip")[1] == 0


@pytest.mark.parametrize("whole_class", [False, True])
def test_a_result_made_with_none_says_so_and_is_made_again(course, with_none, whole_class):
    def output():
        path = course / "out" / ("students/ada" if whole_class else "") / "results.json"
        return json.loads(path.read_bytes())["output"]

    printed, status = with_none(*grading(course, whole_class), "--no-sandbox")
    assert status == 0 and "no sandbox" in printed
    assert (course / "sign").exists() and UNCONFINED in output()

    printed, status = User("ordinary", course).objectdraw(*grading(course, whole_class))
    assert status == 0 and "no sandbox" not in printed + output()


def test_windows_has_none(monkeypatch):
    monkeypatch.setattr(proof.sys, "platform", "win32")
    with pytest.raises(NoSandbox, match="none for this system"):
        proven_sandbox([])


def test_the_proof_notices_an_open_file_and_an_open_network(monkeypatch):
    assert "in reach" in why_it_fails.__wrapped__(Sandbox())
    monkeypatch.setattr(proof, "_files_in", lambda secret: [])
    assert why_it_fails.__wrapped__(Sandbox()) == "it left the network in reach"


def test_another_user_is_refused_while_a_secret_is_open_to_all():
    other_user = type(working_sandbox("other-user"))
    secret = LIBRARY / "widgets"  # It is handed over open, even if a folder above it is locked.
    assert f"it left {secret} in reach" in why_it_fails(other_user((secret,)))


@pytest.mark.parametrize("name", ["bubblewrap", "landlock"])
def test_a_secret_that_lies_among_pythons_own_files_is_hidden(name):
    mechanism = type(working_sandbox(name))
    assert why_it_fails(mechanism((LIBRARY / "course", LIBRARY / "py.typed"))) == ""


@pytest.mark.parametrize("script", [REFUSING, HOLLOW], ids=["refused", "hollow"])
def test_seatbelt_fails_safe(tmp_path, monkeypatch, script):
    path_with(tmp_path, "sandbox-exec", script)
    monkeypatch.setattr(seatbelt, "PROGRAM", str(tmp_path / "bin" / "sandbox-exec"))
    assert why_it_fails(seatbelt.Seatbelt((tmp_path,)))


def test_seatbelts_profile_denies_secrets_after_it_allows_python_and_quotes_their_names(tmp_path):
    secret, scratch = tmp_path / 'a "lab" \\ {x}', tmp_path / "scratch"
    lines = seatbelt.Seatbelt((secret,)).command(scratch).arguments[2].splitlines()
    denial = f'(deny file-read-data (subpath "{tmp_path}/a \\"lab\\" \\\\ {{x}}"))'
    assert lines[1] == "(deny default)" and not any("network" in line for line in lines)
    assert lines.index(f'(allow file-read* (subpath "{LIBRARY}"))') < lines.index(denial)
    assert [line for line in lines if "file-write*" in line] == [
        f'(allow file-read* file-write* (subpath "{scratch / name}"))' for name in ("work", "temp")
    ]
