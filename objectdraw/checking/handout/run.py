"""Opening a lab, an example or any script in a window, or recording its demo instead."""

from __future__ import annotations

import runpy
import sys
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.errors import CourseError
from objectdraw.checking.settings import settings_in_handout
from objectdraw.coaching.blame import explain
from objectdraw.coaching.shadows import rename_advice
from objectdraw.display import NoScreen, open_screen
from objectdraw.program.base import Program
from objectdraw.scene.image import Raster
from objectdraw.testing import ProgramError, launch
from objectdraw.testing.driver.loader import as_main, run_script
from objectdraw.testing.driver.monitor import Session, at_each_launch, recorder_of
from objectdraw.testing.recording.recorder import Detail

_MILLISECONDS_WITHOUT_DEMO = 5000


class Runnable(NamedTuple):
    script: Path
    demo: Path  # Which need not exist.
    name: str = ""  # Only labs and examples have one.


def runnable_at(path: Path) -> Runnable | None:
    """A script, or the program in a student's handout."""
    if path.is_file():
        return Runnable(path, demo_beside(path))
    if (path / "checks" / "lab.ini").is_file():
        return Runnable(path / settings_in_handout(path).run, path / "demo.py")
    return None


def run(runnable: Runnable, record: Path | None) -> int:
    if not runnable.script.is_file():
        raise CourseError(f"{runnable.script} does not exist. Check the run line of lab.ini.")
    if advice := rename_advice(str(runnable.script.parent)):
        raise CourseError(advice)
    if record is None and runnable.name:
        try:
            open_screen()
        except NoScreen as reason:
            print(f"{str(reason).splitlines()[0]} Recording the demo instead.")
            record = _unused_name(runnable.name)
    if record is None:
        return _run_in_window(runnable.script)
    _record(runnable, record)
    print(f"The recording is in {record.resolve()}")
    return 0


def demo_beside(script: Path) -> Path:
    if script.name == "main.py":
        return script.with_name("demo.py")
    return script.parent / "demos" / script.name


def _unused_name(name: str) -> Path:
    path, number = Path(f"{name}.gif"), 1
    while path.exists():
        number += 1
        path = Path(f"{name}-{number}.gif")
    return path


def _run_in_window(script: Path) -> int:
    with as_main(script, counted=False) as module:
        try:
            run_script(module)
            if Program.current is not None:
                Program.current.wait_until_over()
        except SystemExit:  # A closed GraphWin raises one that is an Exception too.
            raise
        except Exception as error:
            print(f"An error stopped the program:\n{explain(error)}", file=sys.stderr)
            return 1
        finally:
            if Program.current is not None:
                Program.current.end()
    return 0


def _record(runnable: Runnable, gif: Path) -> None:
    from objectdraw.testing.recording.gif import save_gif  # Only this needs Pillow.

    if gif.suffix.lower() != ".gif":
        raise CourseError(f"--record writes a GIF, so give a name that ends in .gif, not {gif}.")
    demo = runpy.run_path(str(runnable.demo)).get("demo") if runnable.demo.is_file() else None
    images: list[Raster] = []

    def record_it_all(session: Session) -> None:
        recorder_of(session).detail = Detail.ALL
        recorder_of(session).pictures.originals = images

    try:
        with at_each_launch(record_it_all), launch(runnable.script, cpu_seconds=30) as app:
            if demo:
                demo(app)
            else:
                app.advance(_MILLISECONDS_WITHOUT_DEMO)
    except ProgramError as error:
        raise CourseError(str(error)) from None
    if not (record := recorder_of(app).record).steps:
        raise CourseError(
            f"{runnable.script.name} opened no window, so there is nothing to record."
        )
    gif.parent.mkdir(parents=True, exist_ok=True)
    save_gif(record, images, gif)
