"""A check's launches. Runs repeat, so one that an earlier check has made need not be made again.

A launch is given the answers that an earlier one got, for as long as it asks the same things. Its
program is started only when it asks something new, and is then brought up to that point.
"""

from __future__ import annotations

import copy
import pickle
from collections.abc import Callable
from typing import Any

from objectdraw.checking.wire.connection import Connection, LabMistake

Request = tuple[str, tuple[object, ...]]  # An operation of the player's, and its arguments.
# For each request, pickled: its answer, and the same for the requests that came after it.
Answers = dict[bytes, tuple[Any, "Answers"]]

STOP: Request = "invoke", ("stop", (), {})


class Launch:
    """`is_untouched` is false once a file or an object of the program's may have been changed."""

    def __init__(
        self,
        program: object,
        options: object,
        player: Callable[[Launch], Connection],
        known: Answers,
        is_untouched: Callable[[], bool],
    ) -> None:
        self.player: Connection | None = None  # Until its program is really started.
        self.is_over = False  # Its check has ended.
        self._get_player, self._is_untouched = player, is_untouched
        self._app: object = None  # The player's.
        self._unsent: list[Request] = []
        self._answers: list[tuple[bytes, Any]] = []
        self._is_plain = True  # Nothing but plain data has passed so far.
        self._following = known
        self.ask("launch", program, options)

    def ask(self, operation: str, *arguments: object) -> Any:
        """Make a request of the launched program."""
        if self.is_over:
            raise LabMistake(
                "This app is from an earlier check, and is gone. A fixture that serves several "
                "checks must keep plain data."
            )
        request = operation, arguments
        is_known = self.player is None and (key := _key(request)) in self._following
        if is_known and self._is_untouched():
            answer, self._following = self._following[key]
            self._unsent.append(request)
        elif self.player is None and self._unsent and request == STOP:
            key, answer, self._following = _key(request), None, {}
            self._unsent.append(request)
        else:
            was_plain, self._is_plain = self._is_plain, False  # It stays so if this raises.
            player = self.start()
            key = _key(request) if was_plain and not player.has_given_handles else b""
            answer = self._send(player, request)
            self._is_plain = bool(key) and not player.has_given_handles
        if not self._is_plain:
            return answer
        self._answers.append((key, answer))
        return answer if operation == "observe" else copy.deepcopy(answer)  # That is only read.

    def start(self) -> Connection:
        """Really run the program, up to the point that this launch has reached."""
        if self.player is None:
            self.player = self._get_player(self)
            for request in self._unsent:
                self._send(self.player, request)
        return self.player

    def add_to(self, known: Answers) -> None:
        for key, answer in self._answers:
            _, known = known.setdefault(key, (answer, {}))

    def _send(self, player: Connection, request: Request) -> Any:
        operation, arguments = request
        if operation != "launch":
            return player.ask(operation, self._app, *arguments)
        self._app = player.ask(operation, *arguments)
        return None


def _key(request: Request) -> bytes:
    """Empty if it is not plain data. Nothing is ever unpickled."""
    try:
        return pickle.dumps(request)
    except (pickle.PicklingError, TypeError, AttributeError):
        return b""
