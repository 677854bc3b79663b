"""Grading whole made-up classes."""

import functools
import random
import sys
from time import perf_counter

import sides
from sides import compared, medians, new_folder, ours, released, seconds_for
from support.classes import BOXBALL, made_up_class, read_grades
from support.downloads import Pupil, key, pack
from support.labs import small_lab, work_with
from support.shell import python

from objectdraw.course.verify.attempts import attempts_of

GRADE_AND_WEIGH = """
import resource, sys
from objectdraw.course.cli import main
main(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def class300():
    """A messy Boxball class, once on each side. Every score of ours must be the one that is due."""
    pupils, scores, (mine, _), seconds = _large_class()
    grades = read_grades(mine.keywords["out"])
    given = [grades[key("canvas", pupil)]["score"] for pupil in pupils]
    right = sum(score == f"{due:g}" for score, due in zip(given, scores, strict=True))
    yield f"{compared(*seconds)}; {right} of {len(pupils)} got the score that is due"


def unchanged():
    """The same class again."""
    _, _, gradings, _ = _large_class()
    yield compared(*medians(*gradings, runs=3))


def class30():
    """Half of it is known wrong attempts, and half is the model solution."""
    wrong = [each.files for each in attempts_of(BOXBALL) if each.name.startswith("wrong/")]
    half = 1 if sides.is_trial else 15
    work = [*random.Random(0).sample(wrong, half), *[BOXBALL.model()] * half]
    download = _download_of(work)
    gradings = (functools.partial(_grade, download, side) for side in (ours(), released()))
    yield compared(*medians(*gradings, runs=3))


def scale():
    """3,000 submissions against 300, once each, on a lab of three small checks."""
    figures = []
    for size in (2, 20) if sides.is_trial else (300, 3000):
        lab, out = small_lab(new_folder() / "lab"), new_folder()
        download = _download_of({"work.py": work_with(f"print({n})")} for n in range(size))
        command = ("-c", GRADE_AND_WEIGH, "grade", lab.folder, download, "--class", "--out", out)
        start = perf_counter()
        result = python(*command, timeout=None, **ours())
        seconds, megabytes = perf_counter() - start, int(result.stdout.split()[-1]) / 1024
        assert [row["score"] for row in read_grades(out).values()] == ["7"] * size
        figures.append((seconds, megabytes))
        yield f"{size:,} submissions: {seconds:.0f} s and {megabytes:.0f} MB"
    (few_seconds, few_megabytes), _ = figures
    yield f"{seconds / few_seconds:.1f} times the time, {megabytes / few_megabytes:.2f} the memory"


@functools.cache
def _large_class():
    """Its pupils and their due scores; and for each side a way to grade it, and the first time."""
    pupils, scores = zip(*made_up_class(2 if sides.is_trial else 300, one_in=20), strict=True)
    download = pack("canvas", pupils, new_folder() / "all.zip")
    gradings = [
        functools.partial(_grade, download, side, out=new_folder()) for side in (ours(), released())
    ]
    return pupils, scores, gradings, [grading() for grading in gradings]


def _download_of(work):
    pupils = [Pupil("Ada Quill", str(1000 + n), files) for n, files in enumerate(work)]
    return pack("canvas", pupils, new_folder() / "all.zip")


def _grade(download, side, out="out"):
    command = ("-m", "objectdraw", "grade", "boxball", download, "--class", "--out", out)
    return seconds_for(sys.executable, *command, **side)
