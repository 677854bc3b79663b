"""Grading whole made-up classes. These take minutes each."""

import contextlib
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import release
from support.classes import made_up_class, read_grades
from support.desktop import eventually
from support.downloads import Pupil, key, pack
from support.labs import small_lab, work_with
from support.shell import busy_processes, environment, python

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import attempts_of

FORMS = ("canvas", "blackboard", "moodle", "gradescope", "zips")
GRADE_AND_WEIGH = """
import resource, sys
from objectdraw.course.cli import main
main(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def grade(lab, download, out, **settings):
    """Returns the seconds that it took, and the grader's peak memory in megabytes."""
    start = perf_counter()
    arguments = ("grade", lab, download, "--class", "--out", out)
    result = python(
        "-c", GRADE_AND_WEIGH, *arguments, cwd=download.parent, timeout=None, **settings
    )
    return perf_counter() - start, int(result.stdout.split()[-1]) / 1024


def scale():
    """3,000 submissions against 300, once each, on a lab of three small checks."""
    figures = []
    for size in (300, 3000):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            lab = small_lab(folder / "lab")
            work = ({"work.py": work_with(f"print({number})")} for number in range(size))
            pupils = [Pupil("Ada Quill", str(1000 + n), files) for n, files in enumerate(work)]
            figures.append(grade(lab.folder, pack("canvas", pupils, folder / "all.zip"), folder))
            assert [row["score"] for row in read_grades(folder).values()] == ["7"] * size
    (few_seconds, few_memory), (seconds, memory) = figures
    yield f"3,000 submissions: {seconds:.0f} s and {memory:.0f} MB"
    yield f"300 submissions: {few_seconds:.0f} s and {few_memory:.0f} MB"
    yield f"{seconds / few_seconds:.1f} times the time, {memory / few_memory:.2f} times the memory"


def boxball_class(form, disturb=None):
    pupils, expected = zip(*made_up_class(300, one_in=20), strict=True)
    with tempfile.TemporaryDirectory() as name:
        download, out = pack(form, pupils, Path(name, "all.zip")), Path(name, "out")
        with disturb(download, out) if disturb else contextlib.nullcontext():
            seconds, _ = grade("boxball", download, out)
        grades = read_grades(out)
    scores = [grades[key(form, pupil)]["score"] for pupil in pupils]
    right = sum(score == f"{due:g}" for score, due in zip(scores, expected, strict=True))
    return f"{form}: {right} of {len(grades)} got the expected score, in {seconds:.0f} s"


def speed():
    """A messy class of 300, and one of 30 with half of it wrong, beside the first release."""
    lab = find_lab("boxball")
    wrong = [each.files for each in attempts_of(lab) if each.name.startswith("wrong/")]
    halves = [*random.Random(0).sample(wrong, 15), *[lab.model()] * 15]
    classes = {
        "300": [pupil for pupil, _ in made_up_class(300, one_in=20)],
        "30, half wrong": [
            Pupil("Ada Quill", str(1000 + n), each) for n, each in enumerate(halves)
        ],
    }
    for name, pupils in classes.items():
        with tempfile.TemporaryDirectory() as folder:
            download = pack("canvas", pupils, Path(folder, "all.zip"))
            ours, _ = grade("boxball", download, Path(folder, "ours"))
            theirs, _ = grade("boxball", download, Path(folder, "theirs"), **release.settings())
        yield f"{name}: {ours:.1f} s against {release.COMMIT}'s {theirs:.1f} s: {ours / theirs:.2f}"


def formats():
    """A messy Boxball class of 300 in each download format."""
    yield from map(boxball_class, FORMS)


def disturbed():
    """The same class, killed part way and resumed, beside two busy processes."""
    yield boxball_class("canvas", killed_and_crowded)


@contextlib.contextmanager
def killed_and_crowded(download, out):
    with busy_processes():
        command = [sys.executable, "-m", "objectdraw", "grade", "boxball", download, "--class"]
        env = environment(TMPDIR=str(out.parent))
        with subprocess.Popen([*command, "--out", out], env=env) as first:
            eventually(lambda: len(list(out.glob("students/*/results.json"))) >= 10, "ten results")
            first.kill()
        yield
