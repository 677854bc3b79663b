"""The handout's commands, and the promise that checks and demos leave real databases alone."""

import contextlib
import shutil
import socket
import subprocess

import pytest
from support.mariadb import HOST, PASSWORD, USER
from support.needs import require_program
from support.shell import objectdraw, python

from objectdraw import TextField
from objectdraw.checking.folders import write_folder
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.testing import launch


@pytest.fixture(scope="module")
def skeleton(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crafting") / "handout"
    made = objectdraw("handout", "crafting", folder)
    assert made.returncode == 0, made.stderr
    return folder


@pytest.fixture
def handout(skeleton, tmp_path):
    return shutil.copytree(skeleton, tmp_path / "handout")


@contextlib.contextmanager
def server_that_nobody_calls():
    with socket.create_server((HOST, 0)) as listener:
        yield f"mysql://me:secret@{HOST}:{listener.getsockname()[1]}/craft"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_skeleton_opens_and_says_what_to_do_first(handout):
    with launch(handout / "controller.py") as app:
        app.click("Craft")
        assert "Lantern" in app.texts()
        assert "call set_craft_action" in app.texts()[-1]
    assert (handout / "craft.db").is_file()


def test_the_checks_leave_the_students_databases_alone(lab, handout):
    python("database.py", cwd=handout)
    saved = (handout / "craft.db").read_bytes()
    shutil.copy(lab.folder / "dao.py", handout)
    model = (lab.folder / "controller.py").read_text(encoding="utf-8")
    with server_that_nobody_calls() as url:
        own_connections = (
            f"database.connect({url!r}); self.dao = DAO(database.SQLite("
            f"{str(handout / 'craft.db')!r}))"
        )
        wilful = model.replace("self.dao = DAO(self.connection)", own_connections)
        assert wilful != model
        (handout / "controller.py").write_text(wilful, encoding="utf-8")
        checked = python("check.py", cwd=handout, CRAFT_DB=url)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert (handout / "craft.db").read_bytes() == saved


def test_the_demo_has_a_database_of_its_own(tmp_path):
    with server_that_nobody_calls() as url:
        run = objectdraw("run", "crafting", "--record", tmp_path / "demo.gif", CRAFT_DB=url)
    assert run.returncode == 0, run.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["demo.gif"]


def test_the_servers_own_client_can_import_the_files(lab, mariadb, connect):
    name = mariadb.new_database()
    client = [require_program("mariadb", "mysql"), "--no-defaults", f"--host={HOST}"]
    client += [f"--port={mariadb.port}", f"--user={USER}", f"--password={PASSWORD}", name]
    for file in ("schema.sql", "sample.sql"):
        subprocess.run(client, input=(lab.folder / "sql" / file).read_bytes(), check=True)
    dao = lab.DAO(connect(mariadb.url(name)))
    assert dao.has_requirements(2, dao.get_requirements(11))


@pytest.mark.parametrize("style", ["plain", "java-habits", "sqlite-habits"])
def test_the_same_student_code_runs_on_either_database(style, url, held, tmp_path, monkeypatch):
    write_folder(tmp_path / style, read_attempt(find_lab("crafting"), f"right/{style}").files)
    monkeypatch.setenv("CRAFT_DB", url)
    with launch(tmp_path / style / "controller.py") as app:
        for item in ("11", "11", "11", "77", "9" * 30):
            app.type(item, into=app.widgets(TextField)[1])
            app.click("Craft")
    assert [held(1).get(item, 0) for item in (1, 2, 4, 11, 77)] == [1, 5, 0, 2, 0]
