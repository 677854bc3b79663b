"""The model solution's modules, and a fresh database of each kind to use them on."""

import contextlib
import importlib
import sys
from types import SimpleNamespace

import pytest
from support.mariadb import MariaDB
from support.shell import ROOT

from objectdraw.testing.driver.loader import fresh_imports

SOLUTION = ROOT / "labs" / "crafting" / "solution"


@pytest.fixture(scope="session")
def lab():
    """The modules, kept out of sys.modules because every attempt has the same names."""
    with fresh_imports(SOLUTION):
        dao = importlib.import_module("dao")
        return SimpleNamespace(
            folder=SOLUTION, database=sys.modules["database"], DAO=dao.DAO, need=dao.Requirement
        )


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test may find the database of whoever runs it."""
    monkeypatch.delenv("CRAFT_DB", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.fixture(scope="session")
def mariadb(tmp_path_factory):
    server = MariaDB(tmp_path_factory.mktemp("mariadb"))
    yield server
    server.stop()


@pytest.fixture(params=["sqlite", "mariadb"])
def url(request, lab, tmp_path):
    """The address of a database that holds the sample data."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'craft.db'}"
    server = request.getfixturevalue("mariadb")
    address = server.url(server.new_database())
    with contextlib.closing(lab.database.connect(address)) as connection:
        lab.database.reset(connection)
    return address


@pytest.fixture
def connect(lab):
    with contextlib.ExitStack() as opened:
        yield lambda url: opened.enter_context(contextlib.closing(lab.database.connect(url)))


@pytest.fixture
def connection(connect, url):
    return connect(url)


@pytest.fixture
def held(connect, url):
    """Gives a player's inventory as another window would see it."""
    onlooker = connect(url)
    query = "SELECT item, quantity FROM inventory WHERE player = ?"
    return lambda player: dict(onlooker.execute(query, [player]).fetchall())
