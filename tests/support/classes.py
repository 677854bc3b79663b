"""A made-up Boxball class: known attempts and hostile programs, in every kind of mess."""

import csv
import functools
import itertools

from support.downloads import MESSES, Pupil

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import list_checks
from objectdraw.course.verify.attempts import read_attempt

BOXBALL = find_lab("boxball")
NAMES = [
    "Ada Quill",
    "Zoë Brontë",
    "José Núñez",
    "Li Wei",
    "Ada Quill",
    "Sam O'Hara",
    "Noor Haddad",
]
COMMON = [
    *("right/java-style", "right/open-box", "right/two-frames", "right/filled-zones"),
    *("wrong/off-centre", "wrong/any-overlap", "wrong/below-the-line", "wrong/box-too-fast"),
    *("right/judged-at-the-floor", "wrong/long-celebration", "wrong/syntax-error"),
]
RARE = ["wrong/box-never-pauses", "wrong/stops-after-part-1", "wrong/misspelled-handler"]

# Each happens only when the streak reaches 3, which only one check brings about.
TROUBLES = {
    "endless loop": "while True: pass",
    "memory hog": "hoard = [bytearray(50_000_000) for _ in range(1000)]",
    "print flood": "while True: print('x' * 10_000)",
    "os._exit": "import os; os._exit(0)",
    "input": "input('Again? ')",
}


@functools.cache
def checks():
    return list_checks(BOXBALL)


def full_marks():
    return sum(check.points for check in checks())


@functools.cache
def known(name):
    """An attempt's files, and the score that its own description says it should get."""
    attempt = read_attempt(BOXBALL, name)
    return attempt.files, full_marks() - sum(each.points for each in attempt.should_lose(checks()))


def with_trouble(code):
    files = BOXBALL.model()
    line = b"        self.last_ball = ball\n"
    assert line in files["box.py"]
    trouble = f"        if self.streak == 2 and went_in:\n            {code}\n".encode()
    lost = sum(check.points for check in checks() if check.id.endswith("test_streak_counts"))
    return files | {"box.py": files["box.py"].replace(line, line + trouble)}, full_marks() - lost


def made_up_class(size, *, one_in=12):
    """Pupils, each with the score that they should get. One in `one_in` is a hard case."""
    hard = [*map(with_trouble, TROUBLES.values()), ({}, 0), *map(known, RARE)]
    hard_cases, common = itertools.cycle(hard), itertools.cycle(map(known, COMMON))
    messes = itertools.cycle(MESSES.values())
    for number in range(size):
        files, score = next(hard_cases if number % one_in == one_in - 1 else common)
        # No two hand in the very same bytes.
        files = {name: data + f"\n# {number}\n".encode() for name, data in files.items()}
        if len(files) == 3:
            files = next(messes)(files)
        earlier = [BOXBALL.skeleton()] if number % 5 == 0 else []
        name = NAMES[number % len(NAMES)]
        yield Pupil(name, str(4100 + number), files, number % 9 == 0, earlier), score


def read_grades(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
