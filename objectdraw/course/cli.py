"""The objectdraw command. Each command imports what it needs, so that none waits for another's."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from objectdraw.checking.errors import CourseError, GraderFault
from objectdraw.checking.handout.commands import EXIT_AFTER_ERROR, Command, CommandLine, wants_color
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course import bundled
from objectdraw.course.authoring.lab import Lab, find_lab

_CLASS_OPTIONS = (
    *("gradebook", "column", "scale", "partial"),
    *("add", "drop", "same_lab", "late_penalty", "due"),
)
_THE_SUBMISSION = object()  # What --drop takes out, if it names nothing itself.


def main(arguments: Sequence[str] | None = None) -> int:
    return _command_line().obey(arguments)


def _list(options: argparse.Namespace) -> int:
    """name the labs and examples"""
    import ast

    print("Labs")
    for name, folder in bundled.labs().items():
        print(f"  {name:14}{find_lab(str(folder)).title}")
    print("Examples")
    for name, script in bundled.examples().items():
        summary = ast.get_docstring(ast.parse(script.read_bytes())) or ""
        print(f"  {name:14}{summary.partition(chr(10))[0]}")
    return 0


def _run(options: argparse.Namespace) -> int:
    """open a lab's solution, an example or a file"""
    from objectdraw.checking.folders import scratch_folder, write_folder
    from objectdraw.checking.handout.run import Runnable, demo_beside, run, runnable_at
    from objectdraw.course.files import under

    if options.save_demo:
        return _save_demo(options)
    name, path = options.name, Path(options.name).resolve()
    if not path.is_file() and ((path / "lab.ini").is_file() or name in bundled.labs()):
        lab = find_lab(name)
        if lab.values:  # The solution's own constants may be older than lab.ini's.
            with scratch_folder() as copy:
                write_folder(copy, under("solution", lab.marked_up()) | lab.demo())
                runnable = Runnable(copy / "solution" / lab.run, copy / "demo.py", lab.name)
                return run(runnable, options.record)
        runnable = Runnable(lab.folder / "solution" / lab.run, lab.folder / "demo.py", lab.name)
    elif not path.is_file() and (script := bundled.examples().get(name)):
        runnable = Runnable(script, demo_beside(script), name)
    elif found := runnable_at(path):
        runnable = found
    else:
        raise CourseError(
            f"There is no file, lab or example called {name!r}."
            f"{did_you_mean(name, [*bundled.labs(), *bundled.examples()])} "
            "`objectdraw list` names the labs and examples."
        )
    return run(runnable, options.record)


def _save_demo(options: argparse.Namespace) -> int:
    from objectdraw.course.demos.saving import save_demo

    if options.record:
        raise CourseError("Give --record or --save-demo, one at a time.")
    lab = find_lab(options.name)
    return save_demo(lab, lab.folder if Path(options.name).exists() else Path.cwd())


def _handout(options: argparse.Namespace) -> int:
    """write the folder that a student is handed"""
    from objectdraw.course.publishing.handout import write_handout

    write_handout(find_lab(options.lab), options.folder, solution=options.solution)
    print(f"The handout is in {options.folder}. Start with handout.html.")
    return 0


def _grade(options: argparse.Namespace) -> int:
    """grade one submission, or with --class a whole download"""
    from objectdraw.checking.pool import keeping_checkers, start_checkers

    with keeping_checkers():
        # They get ready while this process reads the lab and the work.
        if not options.whole_class:
            start_checkers(1)
        elif not (options.out / "students").exists():  # Or there may be nothing to grade.
            start_checkers(2)
        lab = find_lab(options.lab)
        return _grade_class(lab, options) if options.whole_class else _grade_one(lab, options)


def _grade_class(lab: Lab, options: argparse.Namespace) -> int:
    from objectdraw.course.class_grading import Options, grade_class

    if options.drop is _THE_SUBMISSION and not options.submission:
        raise CourseError("Name the download to take out, after --drop.")
    if options.drop in (_THE_SUBMISSION, options.submission):
        options.drop, options.submission = options.submission, None
    chosen = {name: getattr(options, name) for name in (*_CLASS_OPTIONS, "no_sandbox")}
    whole = grade_class(lab, options.submission, options.out, Options(**chosen))
    return 0 if whole else EXIT_AFTER_ERROR


def _grade_one(lab: Lab, options: argparse.Namespace) -> int:
    for name in _CLASS_OPTIONS:
        if getattr(options, name):
            raise CourseError(f"--{name.replace('_', '-')} goes with --class.")
    if not options.submission:
        raise CourseError("Give the folder or zip to grade, after the lab.")
    from objectdraw.checking.feedback import text as feedback
    from objectdraw.checking.pool import assign_checkers
    from objectdraw.checking.results import Grade
    from objectdraw.course import grading
    from objectdraw.course.model_solution import require_full_marks

    sandbox = grading.sandbox_for(lab, options.submission, is_waived=options.no_sandbox)
    assign_checkers(lab, sandbox)
    try:
        require_full_marks(lab, sandbox)
        result = grading.grade(lab, options.submission, sandbox)
    except GraderFault as fault:
        result = Grade(fault=str(fault))  # It replaces any score that an earlier run left.
    path = grading.save(result, options.out)
    print(feedback.after_grading(lab.title, result, color=wants_color()))
    print(f"The results are in {path}")
    if len(result.problems) > 1:
        print(f"If {options.submission} holds a whole class's work, add --class.")
    return EXIT_AFTER_ERROR if result.faults else 0


def _mark(options: argparse.Namespace) -> int:
    """open the marking page for a graded class"""
    from objectdraw.course.marking_page.command import mark

    mark(
        options.folder,
        port=options.port,
        hide_names=options.hide_names,
        browser=options.browser,
        no_sandbox=options.no_sandbox,
    )
    return 0


def _gradescope(options: argparse.Namespace) -> int:
    """build a Gradescope autograder"""
    from objectdraw.course.publishing.gradescope import build_autograder

    points = build_autograder(find_lab(options.lab), options.zip)
    print(f"Upload {options.zip} to Gradescope, and set the autograder's points to {points:g}.")
    return 0


def _new(options: argparse.Namespace) -> int:
    """start a lab of your own"""
    from objectdraw.checking.folders import read_folder, write_folder
    from objectdraw.course.bundled import TEMPLATES
    from objectdraw.course.files import require_empty

    source = find_lab(options.source).folder if options.source else TEMPLATES / "lab"
    require_empty(options.folder)
    write_folder(options.folder, read_folder(source))
    print(f"Your lab is in {options.folder}. Try: objectdraw verify {options.folder}")
    return 0


def _draft(options: argparse.Namespace) -> int:
    """write a lab's checks from its solution and its demo"""
    from objectdraw.course.drafting.command import draft

    draft(find_lab(options.lab))
    return 0


def _verify(options: argparse.Namespace) -> int:
    """prove a lab's checks against its solution, skeleton and known attempts"""
    lab = find_lab(options.lab)
    if kinds := [kind for kind in ("mutants", "omissions", "disguises") if getattr(options, kind)]:
        from objectdraw.course.verify.with_variants import verify_variants

        return 0 if verify_variants(lab, kinds) else 1
    from objectdraw.course.verify.known_work import verify

    return 0 if verify(lab) else 1


def _command_line() -> CommandLine:
    command_line = CommandLine(_run)

    def add(command: Command, *, takes_lab: bool = False) -> Callable[..., argparse.Action]:
        argument = command_line.add(command)
        if takes_lab:
            argument("lab", metavar="LAB", help="a bundled lab's name, or a lab's folder")
        return argument

    command_line.run_argument(
        "--save-demo", action="store_true", help="save what you play as the lab's demo.py"
    )
    add(_list)

    argument = add(_handout, takes_lab=True)
    argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or a new .zip")
    argument("--solution", action="store_true", help="put the solution in place of the skeleton")

    argument = add(_grade, takes_lab=True)
    # A class can do without one. nargs="?" would stop it from coming after an option.
    argument("submission", type=Path, metavar="SUBMISSION", help="a folder or zip").required = False
    argument("--out", type=Path, metavar="DIR", required=True, help="where the results go")
    argument("--class", dest="whole_class", action="store_true", help="it holds a whole class")
    argument("--gradebook", type=Path, metavar="FILE", help="an exported gradebook to fill in")
    argument("--column", metavar="NAME", help="its column, if not the one with the lab's title")
    argument("--scale", action=argparse.BooleanOptionalAction, help="if it has another total")
    argument("--partial", action="store_true", help="also enter the scores that are not final")
    argument("--add", action="store_true", help="refuse unless --out already holds a class")
    argument(
        "--drop",
        type=Path,
        nargs="?",
        const=_THE_SUBMISSION,
        metavar="DOWNLOAD",
        help="take a download out of the class again",
    )
    argument("--same-lab", action="store_true", help="the lab or download only looks like another")
    argument("--late-penalty", metavar="AMOUNT", help="such as 2, 10%% or 10%%/day")
    argument("--no-sandbox", action="store_true", help="run submissions unconfined")
    argument("--due", metavar="TIME", help='the deadline, such as "2031-03-04 23:59"')

    argument = add(_mark)
    argument("folder", type=Path, metavar="DIR", help="the --out folder of `grade --class`")
    argument("--hide-names", action="store_true", help="start with the students' names hidden")
    argument("--no-browser", dest="browser", action="store_false", help="only print the address")
    argument("--no-sandbox", action="store_true", help="play submissions unconfined")
    argument("--port", type=int, default=0, metavar="NUMBER", help="instead of any free port")

    argument = add(_gradescope, takes_lab=True)
    argument("zip", type=Path, metavar="OUT.zip")

    argument = add(_new)
    argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    argument("--from", dest="source", metavar="LAB", help="start from a copy of this lab")

    add(_draft, takes_lab=True)

    argument = add(_verify, takes_lab=True)
    argument("--mutants", action="store_true", help="instead, find mistakes that get full marks")
    argument("--omissions", action="store_true", help="instead, find points for unwritten work")
    argument("--disguises", action="store_true", help="instead, find right work that loses marks")
    return command_line
