"""Starting threads, even on the Pythons that start none once the script's last line has run."""

from __future__ import annotations

import queue
import sys
import threading
from collections.abc import Callable

SPARE_THREADS = 100
_FEW_THREADS = 100
_HEADROOM = 64 * 1024 * 1024
_REFUSES_LATE_THREADS = (3, 12, 0) <= sys.version_info < (3, 12, 3)

_idle_spares: list[queue.SimpleQueue[Callable[[], None]]] = []


def start_thread(name: str, work: Callable[[], None]) -> threading.Thread | None:
    """Do some work on a new thread, or failing that on a spare one, which is not returned."""
    thread = threading.Thread(target=work, name=name, daemon=True)
    try:
        if threading.active_count() > _FEW_THREADS:
            bytes(_HEADROOM)  # Stacks must not take the last of the memory. This touches none.
        thread.start()
    except (RuntimeError, MemoryError) as error:
        if _idle_spares:
            _idle_spares.pop().put(work)
            return None
        if "shutdown" in str(error):
            raise RuntimeError(
                f"Python 3.12.0 to 3.12.2 can run only {SPARE_THREADS} new active objects at once "
                "after the script's last line. End the script with canvas.get_mouse(), or use a "
                "newer Python."
            ) from None
        raise RuntimeError(
            f"This computer will not start another thread for {name}. "
            "Is the program starting active objects that never finish?"
        ) from None
    return thread


def reserve_spare_threads() -> None:
    """Start threads now for the active objects that may be started after the script has ended."""
    while _REFUSES_LATE_THREADS and len(_idle_spares) < SPARE_THREADS:
        inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        threading.Thread(target=_serve, args=(inbox,), name="spare", daemon=True).start()
        _idle_spares.append(inbox)


def _serve(inbox: queue.SimpleQueue[Callable[[], None]]) -> None:
    while True:
        inbox.get()()
        _idle_spares.append(inbox)
