"""Finding a mistake in a running program: the banner for a crash, and support for debuggers."""

import sys


def keep_thonny_out() -> None:
    """Call this before importing the rest of the library.

    Thonny takes every file in a handout's folder for the student's own. Its "nicer" debugger would
    rewrite ours as they load, and then record each step that they take.
    """
    if getattr(sys.gettrace(), "__module__", "").startswith("thonny."):
        finders = sys.meta_path[:]
        sys.meta_path[:] = [each for each in finders if not each.__module__.startswith("thonny.")]
        try:
            from objectdraw.debugging.debuggers import find_debugger
        finally:
            sys.meta_path[:] = finders
        find_debugger()
