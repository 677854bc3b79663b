import pytest
from support.wine import Windows, finish, windows_folder


@pytest.fixture(scope="session")
def windows(display):
    with Windows(windows_folder(), display).switched_on() as windows:
        yield windows


@pytest.fixture(scope="session")
def objectdraw(windows):
    """Runs the installed command, which must succeed, and returns what it printed."""

    def run(*args):
        result = finish(windows.installed("objectdraw.exe", *args))
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.fixture
def folder(tmp_path):
    (awkward := tmp_path / "Zoë Núñez" / "Week 1 (copy) & more").mkdir(parents=True)
    return awkward
