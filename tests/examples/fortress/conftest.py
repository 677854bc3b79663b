import shutil

import pytest
from support.fortress import FORTRESS, Player

from objectdraw.testing.driver.loader import fresh_imports


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The folder for records. No test goes near the real one."""
    monkeypatch.setenv("FORTRESS_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def modules():
    """Lets a test import the game's modules."""
    with fresh_imports(FORTRESS):
        yield


@pytest.fixture
def open_game(launch):
    """Opens the game at its menu, having closed any that was open, and returns its player."""
    return lambda folder=FORTRESS: Player(launch(folder / "main.py"))


@pytest.fixture
def copy(tmp_path):
    """A copy of the game, to put other levels in."""
    return shutil.copytree(FORTRESS, tmp_path / "fortress")


@pytest.fixture
def arena(open_game, copy):
    """Starts a game whose only level has the given rows at its top left, inside the outer wall."""

    def start(*rows):
        inside = [f"#{row:#<19}" for row in [*rows, *[""] * (15 - len(rows)), ">"]]
        shutil.rmtree(copy / "levels")
        (copy / "levels").mkdir()
        lines = ["format: 1", "title: Arena", "#" * 20, *inside, "#" * 20]
        (copy / "levels" / "1.txt").write_text("\n".join(lines), encoding="utf-8")
        player = open_game(copy)
        player.start()
        return player

    return start
