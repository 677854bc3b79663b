import os
import py_compile
import sys

import pytest
from support.programs import script

from objectdraw.testing import ProgramError, launch

SHOW_NAME = script("import ball\nText(ball.NAME, 0, 0, FrameCanvas())")


def texts_of(path):
    with launch(path) as app:
        return app.texts()


def test_two_folders_each_get_their_own_module_and_leave_nothing_behind(write, tmp_path):
    before = list(sys.path), list(sys.meta_path), sys.modules["__main__"], sys.argv
    for name in ("ada", "bob"):
        write(f"NAME = {name!r}", f"{name}/ball.py")
        assert texts_of(write(SHOW_NAME, f"{name}/main.py")) == [name]
    assert "ball" not in sys.modules
    assert (sys.path, sys.meta_path, sys.modules["__main__"], sys.argv) == before
    assert not list(tmp_path.rglob("*.pyc"))


def test_stale_bytecode_is_not_used(write):
    ball = write("NAME = 'old'", "ball.py")
    py_compile.compile(ball)
    stamp = ball.stat()
    write("NAME = 'new'", "ball.py")
    os.utime(ball, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert texts_of(write(SHOW_NAME)) == ["new"]


def test_a_packages_modules_start_afresh_each_time(write):
    write("", "ball/__init__.py")
    write("seen = []", "ball/state.py")
    source = "from ball.state import seen\nseen.append(__name__)\nText(seen, 0, 0, FrameCanvas())"
    main = write(script(source))
    assert texts_of(main) == texts_of(main) == ["['__main__']"]


GAME = """
    class Base(WindowController):
        pass
    class Game(Base):
        def begin(self): Text("begun", 0, 0, self.canvas)
    """


@pytest.mark.parametrize("ending", ["", "if __name__ == '__main__': Game().start_controller()"])
def test_a_scripts_one_controller_is_started_once(write, ending):
    with launch(write(script(GAME, ending))) as app:
        assert app.texts() == ["begun"]
        assert [hint.kind for hint in app.hints] == ([] if ending else ["no-window"])
        app.close()
        assert app.finished


def test_a_file_saved_by_notepad_runs(tmp_path):
    path = tmp_path / "my game.py"
    path.write_text(script("Text('é', 0, 0, FrameCanvas())\n"), "utf-8-sig", newline="\r\n")
    assert texts_of(path) == ["é"]


def test_a_syntax_error_shows_its_file_and_line(write):
    write("# A slip:\nNAME = = 1", "ball.py")
    with pytest.raises(ProgramError, match=r"ball.py, line 2\n    NAME = = 1\nSyntaxError"):
        launch(write(SHOW_NAME))
