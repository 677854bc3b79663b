"""A forked player is shut in exactly as one that bubblewrap starts, and shares with no other."""

import ast
import os
import shutil
import sys
from pathlib import Path

import pytest
from support.desktop import eventually
from support.labs import folder_of, small_lab
from support.needs import lacking
from support.sandboxes import working_sandbox

from objectdraw.checking.pool import keeping_checkers
from objectdraw.course.grading import grade

CHECK = """
import pytest

@pytest.mark.points(1)
def test_look():
    "It tells what it sees."
    import work
    assert False, repr(work.look())
"""
LOOK_AROUND = """
import os, re, sys
from pathlib import Path

def plain(text):
    return re.sub(r"objectdraw-\\w+", "SCRATCH", text)

def look():
    status = Path("/proc/self/status").read_text()
    mounts = [line.split()[4:6] for line in Path("/proc/self/mountinfo").read_text().splitlines()]
    links = [os.path.realpath(each) for each in Path("/proc/self/fd").iterdir() if each.exists()]
    frame, depth = sys._getframe(), 0
    while frame := frame.f_back:
        depth += 1
    return {
        "is forked": "fork_server" in Path("/proc/self/cmdline").read_text(),
        "rights": re.findall(r"^(?:Cap\\w+|NoNewPrivs|Seccomp|Uid|Gid|Sig[BI]..):.*", status, re.M),
        "mounts": sorted(plain(" ".join(each)) for each in mounts),
        "top": sorted(os.listdir("/")),
        "open": sorted(re.sub(r".*(socket|pipe).*", r"\\1", each) for each in links),
        "processes": len(list(Path("/proc").glob("[0-9]*"))),
        "environment": {name: plain(value) for name, value in os.environ.items() if name != "PATH"},
        "folder": plain(os.getcwd()),
        "Python is read-only": bool(os.statvfs("/proc/self/exe").f_flag & os.ST_RDONLY),
        "depth": depth,
        "hash of None": hash(None),
        "namespaces": {name: os.readlink(f"/proc/self/ns/{name}") for name in NAMESPACES},
    }
"""
NAMESPACES = ("cgroup", "ipc", "mnt", "net", "pid", "user", "uts")
LEAVE_TRACES = """
import os, objectdraw

def look():
    files = ["trace", os.environ["TMPDIR"] + "/trace"]
    found = [hasattr(objectdraw, "trace"), "TRACE" in os.environ, *map(os.path.exists, files)]
    objectdraw.trace = os.environ["TRACE"] = "here"
    for path in files:
        open(path, "w").close()
    return found, "fork_server" in open("/proc/self/cmdline").read()
"""
# None of these calls would change that process, even if it were allowed.
REACH_FOR_THE_FIRST_PROCESS = """
import ctypes, os

def look():
    assert open("/proc/1/comm").read().strip() in ("cat", "bwrap"), "It is not the sandbox's own."
    libc, seize = ctypes.CDLL(None), 0x4206
    try:
        os.close(os.open("/proc/1/mem", os.O_WRONLY))
        opened = True
    except OSError:
        opened = False
    return {
        "opened its memory": opened,
        "wrote to it": libc.process_vm_writev(1, None, 0, None, 0, 0) == 0,
        "traced it": libc.ptrace(seize, 1, None, None) == 0,
    }
"""


@pytest.fixture
def seen_by(tmp_path):
    working_sandbox("bubblewrap")
    lab = small_lab(tmp_path / "lab", CHECK, "format = 2")

    def look(source):
        work = folder_of(tmp_path / "ada", {"work.py": f"{source}\n{NAMESPACES = }"})
        return ast.literal_eval(grade(lab, work).outcomes[0].message.splitlines()[0])

    if not look(LOOK_AROUND)["is forked"]:
        lacking("This test needs a system that lets a process join bubblewrap's sandbox.")
    return look


@pytest.fixture
def forked_and_started(seen_by, tmp_path, monkeypatch):
    """What a forked player sees, and then one that is a new Python."""
    programs = folder_of(tmp_path / "bin", {})
    (programs / "bwrap").symlink_to(shutil.which("bwrap"))

    def look(source):
        forked = seen_by(source)
        monkeypatch.setenv("PATH", str(programs))  # With no cat, no sandbox can be joined.
        return forked, seen_by(source)

    return look


def test_a_fork_is_confined_as_a_new_python_is(forked_and_started):
    forked, started = forked_and_started(LOOK_AROUND)

    assert (forked.pop("is forked"), started.pop("is forked")) == (True, False)
    for name, namespace in forked.pop("namespaces").items():
        assert namespace != os.readlink(f"/proc/self/ns/{name}")
    del started["namespaces"]
    # The server's own read-only mount of Python shows too, within a folder that is read-only.
    python = f"/{Path(sys.executable).resolve().name} ro,"
    forked["mounts"] = [each for each in forked["mounts"] if python not in each]
    assert forked == started
    assert forked["Python is read-only"] and "CapEff:\t0000000000000000" in forked["rights"]


def test_a_player_cannot_take_over_the_unlimited_process_that_holds_its_sandbox(forked_and_started):
    for seen in forked_and_started(REACH_FOR_THE_FIRST_PROCESS):
        assert seen == dict.fromkeys(("opened its memory", "wrote to it", "traced it"), False)


@pytest.mark.parametrize("name", ["bubblewrap", "landlock", "other-user"])
def test_nothing_passes_from_one_fork_to_the_next(seen_by, monkeypatch, name):
    monkeypatch.setenv("OBJECTDRAW_SANDBOX", working_sandbox(name).name)
    with keeping_checkers():
        assert [seen_by(LEAVE_TRACES) for _ in range(3)] == [([False] * 4, True)] * 3


def test_the_server_ends_with_its_checker(seen_by, tmp_path, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", sign := str(tmp_path / "sign"))

    def marked():
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if sign.encode() in (process / "environ").read_bytes():
                    found.append((process / "cmdline").read_bytes())
            except OSError:
                continue
        return found

    with keeping_checkers():
        seen_by(LEAVE_TRACES)
        assert any(b"fork_server" in command for command in marked())
    eventually(lambda: not marked(), "every process to end")
