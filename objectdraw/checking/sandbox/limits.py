"""The limits that a player puts on itself, and so on the submission that it runs."""

from __future__ import annotations

import contextlib
import functools
import math
import os
import sys
import threading
from collections.abc import Callable
from time import process_time, sleep, thread_time

from objectdraw.coaching.loops import StackSamples
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.repeatable.budget import Allowance
from objectdraw.testing.repeatable.idleness import Idleness
from objectdraw.testing.repeatable.watchdog import is_decoding_a_picture

MEGABYTE = 1024 * 1024
LARGEST_FILE = 20 * MEGABYTE
MOST_BYTES, MOST_FILES = 200 * MEGABYTE, 20_000  # In a submission's folders, all told.
MOST_PROCESSES = 32
IDLE_SECONDS = 15  # How long a check may wait for nothing that it started.

_LOOK_SECONDS = 0.05
_STACK = 2 * MEGABYTE  # Stacks count as memory, and the usual 8 MB would allow few threads.
_MAPPED, _RESIDENT = 0, 1  # Columns of /proc/self/statm.
_SPAWNING = {"os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"}


class Limits:
    def __init__(
        self,
        allowance: Allowance,
        seconds: float,
        memory_mb: int,
        leave_out: tuple[str, ...],
        on_spawn: Callable[[], None],
    ) -> None:
        """`seconds` is the backstop: processor time that is used while no steps run out.

        Lines in files whose paths start with one of `leave_out` are never blamed.
        """
        self._new_samples = functools.partial(StackSamples, leave_out=leave_out)
        self.is_working = True  # A player that waits for a request is idle through no fault.
        self._allowance = allowance
        self._seconds = seconds
        self._memory = memory_mb * MEGABYTE
        self._on_spawn = on_spawn
        self._on_overrun: Callable[[ProgramError], None] | None = None
        self._process = os.getpid()
        self._spawned = 0
        threading.stack_size(_STACK)
        set_limit("RLIMIT_DATA", self._memory)
        # RLIMIT_DATA leaves out shared maps. RLIMIT_AS counts them, and Python's own code as well.
        if sys.platform == "linux":
            set_limit("RLIMIT_AS", self._memory + _bytes_in_use(_MAPPED))
        set_limit("RLIMIT_FSIZE", LARGEST_FILE)
        set_limit("RLIMIT_CORE", 0)
        # This limit counts all the user's threads, so it must leave room for those there are.
        with contextlib.suppress(OSError), open("/proc/loadavg", encoding="ascii") as load:
            set_limit("RLIMIT_NPROC", int(load.read().split()[3].split("/")[1]) + 2000)
        sys.addaudithook(self._audit)
        threading.Thread(target=self._watch, name="limits", daemon=True).start()
        self._own_threads = threading.active_count()

    def begin_check(self, on_overrun: Callable[[ProgramError], None]) -> None:
        """Start a fresh allowance. If it runs out, another thread tells `on_overrun` why."""
        self._spawned = 0
        self._on_overrun = on_overrun
        self._postpone_kill()

    def _postpone_kill(self) -> None:
        """A long call into C holds up the thread that watches. The system can still end it."""
        set_limit("RLIMIT_CPU", math.ceil(process_time() + self._seconds), raisable=True)

    def is_spoiled(self) -> bool:
        """Has a check left behind threads, or a heap of memory, that could affect the next?"""
        is_bloated = _bytes_in_use(_RESIDENT) > self._memory / 4
        return is_bloated or threading.active_count() > self._own_threads

    def _audit(self, event: str, arguments: object) -> None:
        if event in _SPAWNING:
            self._spawned += 1
            if self._spawned > MOST_PROCESSES or os.getpid() != self._process:
                raise PermissionError(f"A check may start {MOST_PROCESSES} processes at most.")
            self._on_spawn()

    def _watch(self) -> None:
        checks_thread = threading.main_thread().ident or 0
        watching, start, last, samples = None, 0.0, 0.0, self._new_samples()
        idleness = Idleness(_LOOK_SECONDS, 0)
        while True:
            sleep(_LOOK_SECONDS)
            self._postpone_kill()
            cpu = process_time() - thread_time()
            if watching != (self._on_overrun, self._allowance.renewals):
                watching = self._on_overrun, self._allowance.renewals
                start, samples = cpu, self._new_samples()
                idleness.restart(cpu)
            if cpu - start > 1 and any(map(is_decoding_a_picture, sys._current_frames())):
                start += cpu - last
            last = cpu
            if self.is_working and not self._spawned:
                idleness.look(cpu)
            else:
                idleness.restart(cpu)
            is_blocked = idleness.seconds > IDLE_SECONDS
            if is_blocked or cpu - start > self._seconds / 2:
                samples.take(checks_thread)
            if self._on_overrun and _most_bytes_held() > self._memory:
                megabytes = self._memory // MEGABYTE
                self._on_overrun(ProgramError(f"The program used over {megabytes} MB of memory."))
            if self._on_overrun and (is_blocked or cpu - start > self._seconds):
                self._on_overrun(self._overrun(samples, is_blocked))

    def _overrun(self, samples: StackSamples, is_blocked: bool) -> ProgramError:
        if is_blocked:
            problem, place = "was waiting for something that never came.", samples.last_place()
        else:
            problem = "used up its processor time. Can each loop end?"
            place = samples.loop() or samples.last_place()
        where = f"\nIt was here:\n  {place.quoted()}" if place else ""
        message = f"This check was stopped because the program {problem}{where}"
        return ProgramError(message, "", "endless", place)


def _bytes_in_use(column: int) -> int:
    if sys.platform == "linux":
        with contextlib.suppress(OSError), open("/proc/self/statm", encoding="ascii") as pages:
            return int(pages.read().split()[column]) * os.sysconf("SC_PAGE_SIZE")
    return 0


def _most_bytes_held() -> int:
    """macOS accepts a limit on memory and then ignores it, so there it has to be watched."""
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


def set_limit(name: str, value: int, *, raisable: bool = False) -> None:
    if sys.platform != "win32":
        import resource

        kind = getattr(resource, name)
        with contextlib.suppress(ValueError, OSError):  # A tighter limit is in force already.
            resource.setrlimit(kind, (value, resource.getrlimit(kind)[1] if raisable else value))
