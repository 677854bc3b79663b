"""How the main script ends: whether it reached its last line, and what is shown if it did not."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import TracebackType

from objectdraw.coaching.blame import explain, has_returned, places_of, stack


def watch() -> Callable[[], bool]:
    """Call this on the main thread. At exit, the result says whether the script ran to its end."""
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _show_error
    *_, script = stack(sys._getframe())
    return lambda: has_returned(script)


def _show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, KeyboardInterrupt):
        return
    if places_of(error):
        print(f"An error stopped the program:\n{explain(error)}", file=sys.stderr)
    else:
        sys.__excepthook__(kind, error, trace)
