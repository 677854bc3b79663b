"""The command line, as far as a handout has it: `run` and `check`. course/cli.py adds the rest."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import objectdraw
from objectdraw.checking.errors import CourseError
from objectdraw.checking.settings import settings_in_handout
from objectdraw.coaching.packages import missing_package

Command = Callable[[argparse.Namespace], int]

EXIT_AFTER_ERROR = 2
_EXIT_AFTER_CTRL_C = 130
_PACKAGE_OF = {"PIL": "Pillow", "yaml": "PyYAML", "markdown_it": "markdown-it-py"}


class CommandLine:
    """It starts with the two commands that students have."""

    def __init__(self, run: Command, epilog: str = "") -> None:
        self._parser = argparse.ArgumentParser(
            prog="objectdraw",
            description="Run, hand out and grade objectdraw programs.",
            epilog=epilog,
        )
        version = f"%(prog)s {objectdraw.__version__}"
        self._parser.add_argument("--version", action="version", version=version)
        self._commands = self._parser.add_subparsers(metavar="COMMAND", required=True)

        argument = self.run_argument = self.add(run)
        argument("name", metavar="NAME-or-FILE")
        argument("--record", type=Path, metavar="OUT.gif", help="play its demo into a GIF instead")

        argument = self.add(_check)
        argument("folder", type=Path, metavar="DIR", nargs="?", default=Path())
        argument("--zip", type=Path, metavar="FILE", help="write the zip to hand in, instead")
        argument(
            "--tests",
            nargs=argparse.REMAINDER,
            help="run your own tests instead; whatever follows is passed to pytest",
        )

    def add(self, command: Command) -> Callable[..., argparse.Action]:
        """Add a command that is named after a function. Returns what adds its arguments."""
        name, summary = command.__name__.lstrip("_"), command.__doc__
        parser = self._commands.add_parser(name, help=summary, description=summary)
        parser.set_defaults(command=command)
        return parser.add_argument

    def obey(self, arguments: Sequence[str] | None) -> int:
        """Run the command that the arguments name, and return its exit status."""
        options = self._parser.parse_args(arguments)
        if isinstance(sys.stdout, io.TextIOWrapper):  # A student's emoji must not stop a report.
            sys.stdout.reconfigure(errors="replace")
        try:
            command: Command = options.command
            return command(options)
        except CourseError as error:
            problem = str(error)
        except BrokenPipeError:  # Whoever was reading, such as `head`, has seen enough.
            return 2
        except OSError as error:
            problem = f"{error.filename or 'A file'} cannot be used: {error.strerror}."
        except ModuleNotFoundError as error:
            module = str(error.name).partition(".")[0]
            problem = missing_package("This command", _PACKAGE_OF.get(module, module))
        except KeyboardInterrupt:
            return _EXIT_AFTER_CTRL_C
        print(problem, file=sys.stderr)
        return EXIT_AFTER_ERROR


def main(arguments: Sequence[str] | None = None) -> int:
    """What `python -m objectdraw` does in a handout."""
    limits = (
        "This is a student's copy of objectdraw, with only `run` and `check`. "
        "For the other commands, use the installed `objectdraw`, outside the handout's folder."
    )
    first = next(iter(sys.argv[1:] if arguments is None else arguments), "-h")
    if first not in ("run", "check") and not first.startswith("-"):
        print(limits, file=sys.stderr)
        return EXIT_AFTER_ERROR
    return CommandLine(_run, limits).obey(arguments)


def _run(options: argparse.Namespace) -> int:
    """open a file, or the program in a handout folder"""
    from objectdraw.checking.handout.run import run, runnable_at

    if (runnable := runnable_at(Path(options.name).resolve())) is None:
        raise CourseError(f"There is no file called {options.name!r}.")
    return run(runnable, options.record)


def _check(options: argparse.Namespace) -> int:
    """check the work in a handout folder"""
    if options.zip and options.tests is not None:
        raise CourseError("Give --zip or --tests, one at a time.")
    if options.zip:
        from objectdraw.checking.handout.hand_in import write_hand_in

        hand_in = write_hand_in(settings_in_handout(options.folder), options.zip)
        print(hand_in.report(options.zip))
        return int(bool(hand_in.missing))
    if options.tests is not None:
        from objectdraw.checking.handout.own_tests import run_pytest

        lab = settings_in_handout(options.folder)
        return run_pytest(lab, options.tests, in_terminal=_is_terminal())
    from objectdraw.checking.handout.self_check import self_check

    result = self_check(options.folder, color=wants_color())
    return EXIT_AFTER_ERROR if result.faults else int(not result.passed)


def wants_color() -> bool:
    understands_it = sys.platform != "win32" or "WT_SESSION" in os.environ
    return _is_terminal() and understands_it and "NO_COLOR" not in os.environ


def _is_terminal() -> bool:
    """IDLE's shell claims to be one, and under pythonw there is no sys.stdout at all."""
    return isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.isatty()
