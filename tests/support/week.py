"""A small class, and the commands that an instructor gives it in a week."""

import csv
import zipfile

from support.classes import read_grades
from support.downloads import write
from support.labs import THREE_CHECKS, work_with

from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.cli import main

RIGHT, WRONG = work_with("pass"), work_with("return 'bad'")
LATE = {"libo_LATE_102_9005_work.py": RIGHT, "faycy_LATE_103_9006_work.py": WRONG}
WORSE = WRONG + "def double(number):\n    return 0\n"
OTHER_WORK = "class Frog:\n    pass\n"
BY_HAND = "[marked by hand]\nStyle = 3\n"
BREAKS_ON_WRONG_WORK = THREE_CHECKS.replace(
    "work.double(4)", "(work.double(4) if work.risky() == 'fine' else __import__('os')._exit(1))"
)


class Week:
    """A lab worth 7 and 3 for style, and the folder that its class is graded into."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"

    def grade(self, download, *options):
        command = ["grade", self.folder / "lab", download, "--class", "--out", self.out, *options]
        return main(list(map(str, command)))

    def download(self, name, files):
        return write(files, self.folder / f"{name}.zip")

    def adjust(self, *rows):
        with (self.out / "adjustments.csv").open("a", encoding="utf-8") as file:
            file.writelines(f"{row}\n" for row in rows)

    def mark(self, marks):
        for student, mark in marks.items():
            GradedClass.open(self.out).set_mark(student, "Style", mark)

    def flags(self, student):
        return GradedClass.open(self.out).record(student).totals.flags

    def entered(self):
        """The last column of gradebook.csv, where it has a score."""
        rows = csv.reader((self.out / "gradebook.csv").read_text().splitlines()[1:])
        return {row[1]: row[-1] for row in rows if row[1] and row[-1]}

    def column(self, heading="score"):
        return {student: row[heading] for student, row in read_grades(self.out).items()}

    def returned(self):
        with zipfile.ZipFile(self.out / "feedback.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def export(week, heading="Sums (6)", total="", ada=""):
    rows = [f"Student,ID,Section,{heading}", f"Points Possible,,,{total}", f"Ada,101,A,{ada}"]
    (week.folder / "fresh.csv").write_text("\n".join([*rows, "Bo,102,A,"]))
    return week.folder / "fresh.csv"
