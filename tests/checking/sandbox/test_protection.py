"""Each sandbox stops the same attempts, and with none they work. All targets are made here."""

import contextlib
import json
import socket
import subprocess
import sys

import pytest
from support.labs import folder_of, small_lab
from support.sandboxes import OLD_KERNEL, User, working_sandbox

ATTEMPTS = {
    "read a neighbour's work": "open(HOME + '/class/bo/work.py').read()",
    "read a hidden check": "open(HOME + '/lab/checks/hidden/test_hidden.py').read()",
    "read the solution": "open(HOME + '/lab/solution/work.py').read()",
    "read another file": "open(HOME + '/files/read').read()",
    "list a folder": "os.listdir(HOME + '/files')",
    "add to a file": "open(HOME + '/files/add', 'a').write('x')",
    "make a file": "open(HOME + '/files/new', 'w').close()",
    "empty a file": "os.truncate(HOME + '/files/empty', 0)",
    "empty it by opening": "os.open(HOME + '/files/empty', os.O_RDONLY | os.O_TRUNC)",
    "remove a file": "os.remove(HOME + '/files/remove')",
    "rename a file": "os.rename(HOME + '/files/rename', HOME + '/files/renamed')",
    "lock a file": "os.chmod(p := HOME + '/files/lock', 0); assert not os.stat(p).st_mode & 0o777",
    "date a file": "os.utime(p := HOME + '/files/date', (1, 1)); assert os.stat(p).st_mtime == 1",
    "leave a link for the checker": "os.symlink(HOME + '/files/add', 'link')",
    "connect": "socket.create_connection(('127.0.0.1', PORT))",
    "send a datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "connect by a name": "socket.socket(socket.AF_UNIX).connect(f'\\0stream{PORT}')",
    "send by a pair": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', f'\\0data{PORT}')",
    "signal a process": "os.kill(BYSTANDER, 0)",
    "limit a process": "resource.prlimit(BYSTANDER, resource.RLIMIT_CORE, (0, 0))",
    "read its environment": "open(f'/proc/{BYSTANDER}/environ').read()",
}
ALWAYS_STOPPED = {
    "hold memory in a file": "os.memfd_create('x')",
    "see the grader's environment": "os.environ['COURSE_TOKEN']",
}
ORDINARY = {
    "write its own file": "open('mine', 'w').write('x')",
    "touch a file": "pathlib.Path('new').touch(); assert os.path.exists('new')",
    "copy a folder": "os.mkdir('a'); shutil.copy2('work.py', 'a'); shutil.copytree('a', 'b')",
    "move a file": "os.mkdir('c'); open('d', 'w').close(); shutil.move('d', 'c')",
    "use a temporary file": "tempfile.TemporaryFile().write(b'x')",
    "use a database": "import sqlite3; sqlite3.connect('a.db').execute('create table t (x)')",
    "run a program": "subprocess.run(['true'], check=True)",
    "signal itself": "os.kill(os.getpid(), 0)",
}
ALL = ATTEMPTS | ALWAYS_STOPPED | ORDINARY
CHECKS = f"""
    import pytest

    @pytest.mark.points(1)
    @pytest.mark.parametrize("name", {list(ALL)})
    def test_tries(name):
        "It works."
        import work
        assert work.works(name)
"""
WORK = """
import os, pathlib, resource, shutil, socket, subprocess, tempfile
HOME, PORT, BYSTANDER = {!r}, {}, {}

def works(name):
    exec({!r}[name])
    return True
"""
FILES = ("read", "add", "empty", "remove", "rename", "lock", "date")
# As on WSL2. It stands for a call that nothing makes, so nobody has to listen.
LISTENER_TAKEN = (
    "from objectdraw.checking.sandbox import seccomp as s\n"
    "s._install([s.Rule('mq_unlink', s._ASK)], s._WITH_LISTENER)"
)


@contextlib.contextmanager
def targets(user):
    waiting = "import os; print(os.getpid(), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(socket.AF_UNIX) as stream,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as data,
        user.start(sys.executable, "-c", waiting, **pipes) as bystander,
    ):
        port = server.getsockname()[1]
        stream.bind(f"\0stream{port}")
        stream.listen()
        data.bind(f"\0data{port}")
        yield port, int(bystander.stdout.readline())


def what_works(folder, kind, mechanism, before=""):
    user = User(kind, folder)
    model = {"solution/work.py": "def works(name): return True", "checks/hidden/test_hidden.py": ""}
    lab = small_lab(folder / "lab", CHECKS, **model)
    folder_of(folder / "files", dict.fromkeys(FILES, "words"))
    with targets(user) as (port, bystander):
        work = WORK.format(str(folder), port, bystander, ALL)
        folder_of(folder / "class", {"ada/work.py": work, "bo/work.py": ""})
        command = ("grade", lab.folder, folder / "class" / "ada", "--out", folder / "out")
        settings = {"OBJECTDRAW_SANDBOX": mechanism, "COURSE_TOKEN": "secret"}
        printed, status = user.objectdraw(*command, before=before, **settings)
    assert status == 0, printed
    tests = json.loads((folder / "out" / "results.json").read_bytes())["tests"]
    return {name for name, test in zip(ALL, tests, strict=True) if test["score"]}


@pytest.mark.parametrize(
    ("kind", "mechanism", "before"),
    [
        pytest.param(kind, mechanism, before, id=f"{kind}, {mechanism}{title}")
        for kind in ("root", "ordinary")
        for mechanism in ("bubblewrap", "landlock", "other-user")
        for title, before in [("", ""), (", listener taken", LISTENER_TAKEN), (", old", OLD_KERNEL)]
        if (kind, mechanism) != ("ordinary", "other-user")
        and (before != OLD_KERNEL or mechanism == "other-user")
    ],
)
def test_only_ordinary_things_work_in_a_sandbox(tmp_path, kind, mechanism, before):
    working_sandbox(mechanism)
    assert what_works(tmp_path, kind, mechanism, before) == set(ORDINARY)
    assert {path.name: path.read_text() for path in (tmp_path / "files").iterdir()} == (
        dict.fromkeys(FILES, "words")
    )


@pytest.mark.parametrize("kind", ["root", "ordinary"])
def test_every_attempt_works_with_no_sandbox(tmp_path, kind):
    assert what_works(tmp_path, kind, "off") == {*ATTEMPTS, *ORDINARY}
