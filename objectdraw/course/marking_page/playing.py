"""Playing a student's program in the page: one at a time, in the sandbox, on a copy."""

from __future__ import annotations

import contextlib
import json
import math
import secrets
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.replays.clips import step_for_page
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.plan import Quota
from objectdraw.checking.player import live
from objectdraw.checking.sandbox.proof import proven_sandbox
from objectdraw.checking.wire.connection import Connection
from objectdraw.checking.wire.handles import RemoteError
from objectdraw.course import bundled
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.testing import ProgramError
from objectdraw.testing.recording.record import Picture
from objectdraw.testing.recording.transfer import reader_of, refusing_nonsense

# A game has no limit on its steps in all. Each frame has one, and a backstop.
_QUOTA = Quota(cpu_seconds=math.inf, backstop=4 * live.STUCK_SECONDS, memory_mb=1024)
_PATIENCE_SECONDS = 60


class _Game(NamedTuple):
    id: str
    connection: Connection
    program: Any  # A handle to the player's Live.
    pictures: list[Picture]


class Playing:
    def __init__(self, out: Path, *, is_sandbox_waived: bool) -> None:
        self._out, self._is_waived = out, is_sandbox_waived
        self._game: _Game | None = None
        self._lock = threading.Lock()
        self._cleanup = contextlib.ExitStack()

    def start(self, work: Path, script: str) -> dict[str, Any]:
        """End any other game. The sandbox is first asked for here, as marking needs none."""
        if not script:
            raise CourseError(
                "This class does not say which file to run, as an earlier objectdraw graded it. "
                "Grade it again; the marks are kept."
            )
        if not (work / script).is_file():
            raise CourseError(f"This work has no {script} to run.")
        sandbox = proven_sandbox([self._out, bundled.LABS], is_waived=self._is_waived)
        with self._lock:
            self._end()
            arena = self._cleanup.enter_context(scratch_folder())
            copy = arena / "work"
            shutil.copytree(work, copy, copy_function=shutil.copy)  # Wine lacks what copy2 needs.
            (arena / "temp").mkdir()
            connection = Connection(sandbox, arena, _QUOTA, copy, _PATIENCE_SECONDS)
            self._cleanup.callback(connection.child.end)
            with self._ending_on_failure(connection):
                connection.ask("begin_check", False)
                module = connection.ask("import", live.__name__)
                arguments = (str(copy / script), secrets.randbits(32))
                program = connection.ask("invoke", module, "Live", arguments, {})
                self._game = _Game(secrets.token_hex(8), connection, program, [])
                return {"game": self._game.id, "isConfined": sandbox.confines}

    def play(
        self, game_id: str, actions: list[Any], milliseconds: float, mask: Mask
    ) -> dict[str, Any]:
        """Pass on what the marker did, and give the next frame as page/play.js draws it."""
        with self._lock:
            if (game := self._game) is None or game.id != game_id:
                raise CourseError("It was stopped, perhaps to run a program in another tab.")
            arguments = (actions, milliseconds)
            with self._ending_on_failure(game.connection):
                text = game.connection.ask("invoke", game.program, "play", arguments, {})
                with refusing_nonsense():
                    frame: live.Update = reader_of(live.Update)(json.loads(text))
                    game.pictures.extend(frame.pictures)
                    step = frame.step and step_for_page(frame.step, game.pictures)
        return {
            "step": mask.data(step),
            "images": [picture.png for picture in frame.pictures],
            "controls": frame.controls and [_masked(each, mask) for each in frame.controls],
            "output": mask.data(frame.output),
            "wantsLine": frame.wants_line,
            "isFinished": frame.is_finished,
        }

    def stop(self, game_id: str | None = None) -> None:
        """End that game, or whichever there is."""
        with self._lock:
            if game_id is None or (self._game and self._game.id == game_id):
                self._end()

    @contextlib.contextmanager
    def _ending_on_failure(self, connection: Connection) -> Iterator[None]:
        try:
            yield
        except (ProgramError, RemoteError) as error:
            self._end()
            raise CourseError(_why_lost(connection) or str(error)) from error

    def _end(self) -> None:
        self._game = None
        self._cleanup.close()


def _why_lost(connection: Connection) -> str:
    """The connection's own message is about a check, and there is none here."""
    if connection.lost is None:
        return ""
    cause = "ended Python itself, or ran out of memory"
    if connection.lost.kind == "endless":
        cause = "went on for too long without a pause"
    return f"The program {connection.child.cut_off or cause}."


def _masked(control: live.Control, mask: Mask) -> live.Control:
    is_worded = control.kind in ("Button", "TextField", "TextArea")
    value = mask.text(control.value) if is_worded else control.value
    caption, items = mask.text(control.caption), tuple(map(mask.text, control.items))
    return control._replace(value=value, caption=caption, items=items)
