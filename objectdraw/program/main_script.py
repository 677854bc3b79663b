"""What happens when the main script ends: its windows stay open, or its error is explained."""

from __future__ import annotations

import atexit
import contextlib
import sys
from collections.abc import Iterator
from types import TracebackType

from objectdraw.coaching.blame import explain, has_returned, places_of, stack
from objectdraw.program.base import Program


@contextlib.contextmanager
def outliving(program: Program) -> Iterator[None]:
    """Within this, a program runs on after the script's last line. Enter it on the main thread."""
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _show_error
    *_, script = stack(sys._getframe())

    def at_exit() -> None:
        try:
            if has_returned(script):
                program.wait_until_over()
        except KeyboardInterrupt:
            pass
        except SystemExit as request:  # The exit status is settled by now, but a message can show.
            if isinstance(request.code, str):
                print(request.code, file=sys.stderr)
        program.end()

    atexit.register(at_exit)
    try:
        yield
    finally:
        atexit.unregister(at_exit)


def _show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, KeyboardInterrupt):
        return
    if places_of(error):
        print(f"An error stopped the program:\n{explain(error)}", file=sys.stderr)
    else:
        sys.__excepthook__(kind, error, trace)
