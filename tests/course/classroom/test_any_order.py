"""Whatever the order of commands and interruptions, each score is what a small model says.

Only the running of the checks is stood in for: a program says what share of the points it earns.
"""

import contextlib
import csv
import itertools
from dataclasses import dataclass, replace

import pytest
import safer
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from support.classes import read_grades
from support.downloads import write
from support.labs import small_lab
from support.week import BY_HAND, RIGHT

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.replays.model import ModelFilms
from objectdraw.checking.results import Check, Grade, Outcome
from objectdraw.course import class_grading, grading, stamps
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.classroom.downloads import Downloads
from objectdraw.course.classroom.graded import GradedClass, Unfinished
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.outputs.writing import Outputs

# For each student in a download: Canvas's file id, whether it was late, and the share earned.
DOWNLOADS = {
    "first": {"101": (9001, False, 1), "102": (9002, False, 0.5)},
    "late": {"102": (9005, True, 1), "103": (9006, True, 0.5)},
    "worse": {"101": (9007, True, 0.25)},
    "older": {"101": (8001, False, 0.125), "103": (8002, False, 0.25)},
}
students, downloads = st.sampled_from(["101", "102", "103"]), st.sampled_from(list(DOWNLOADS))
interruptions = st.none() | st.integers(0, 10)  # How many files are written before Ctrl-C.


@dataclass(frozen=True)
class Expected:
    given: frozenset
    points: int

    def versions(self, student):
        """The one that counts comes last."""
        return sorted(DOWNLOADS[name][student] for name in self.given if student in DOWNLOADS[name])

    def scores(self, marks):
        enrolled = {student for name in self.given for student in DOWNLOADS[name]}
        return {s: self.versions(s)[-1][2] * self.points + marks.get(s, 0) for s in enrolled}

    def lost_by_resubmitting(self, student):
        *earlier, (_, is_late, share) = self.versions(student)
        return is_late and any(each[2] > share for each in earlier)


def checks_of(lab):
    return [
        Check("test_sums.py::test_it", "It works.", "", int((lab.checks / "worth").read_text()))
    ]


def grade_by_its_own_word(lab, scratch, *rest, **options):
    share = float((scratch / "work/work.py").read_text().rpartition("#")[2])
    return Grade([Outcome(checks_of(lab)[0], share)], lab.by_hand)


class Instructor(RuleBasedStateMachine):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.out = folder, folder / "out"
        small_lab(folder / "lab", settings=BY_HAND)
        for name, sent in DOWNLOADS.items():
            files = {
                f"name{'_LATE' * is_late}_{student}_{number}_work.py": f"{RIGHT}#{number} #{share}"
                for student, (number, is_late, share) in sent.items()
            }
            write(files, folder / f"{name}.zip")
        export = folder / "export.csv"
        export.write_text("Student,ID,Section,Sums (6)\nAda,101,A,\nBo,102,A,\nCy,103,A,\n")
        self.edit_the_lab(4)
        self.marks = {}  # By student: the mark, and the file id of the work that it was given to.
        self.settled = set()  # Those whose flags have ever been accepted.
        self.expected, self.is_finished = Expected(frozenset(), 4), False
        self.command("first", {"first"}, None, gradebook=export)

    def command(self, name, given, interruption, **options):
        download = name and self.folder / f"{name}.zip"
        lab, after = find_lab(str(self.folder / "lab")), Expected(frozenset(given), self.points)
        with contextlib.suppress(KeyboardInterrupt), ctrl_c_after(interruption):
            class_grading.grade_class(
                lab, download, self.out, class_grading.Options(no_sandbox=True, **options)
            )
            self.expected, self.is_finished = after, True
            return
        # It may have got far enough to take effect, or not. Nothing in between is allowed.
        paths = {each.path for each in Downloads(self.out).kept}
        kept = frozenset(name for name in DOWNLOADS if str(self.folder / f"{name}.zip") in paths)
        assert kept in (self.expected.given, after.given)
        described = GradedClass.open(self.out).lab
        self.expected = replace(after, given=kept, points=described.checks[0].points)
        self.is_finished = described.is_finished

    @rule(name=downloads, add=st.booleans(), interruption=interruptions)
    def grade(self, name, add, interruption):
        self.command(name, self.expected.given | {name}, interruption, add=add)

    @rule(name=downloads, interruption=interruptions)
    def drop(self, name, interruption):
        given, path = self.expected.given, self.folder / f"{name}.zip"
        if name in given and len(given) > 1:
            self.command(None, given - {name}, interruption, drop=path)
        else:
            with pytest.raises(CourseError):
                self.command(None, given, None, drop=path)

    @rule(points=st.sampled_from([4, 8]))
    def edit_the_lab(self, points):
        self.points = points
        (self.folder / "lab/checks/worth").write_text(str(points))

    @precondition(lambda self: self.is_finished)
    @rule(student=students, mark=st.integers(0, 3))
    def mark(self, student, mark):
        if versions := self.expected.versions(student):
            GradedClass.open(self.out).set_mark(student, "Style", mark)
            self.marks[student] = (mark, versions[-1])

    @precondition(lambda self: self.is_finished)
    @rule(student=students)
    def settle(self, student):
        if self.expected.versions(student):
            graded = GradedClass.open(self.out)
            for flag in graded.record(student).totals.flags:
                graded.adjust((None, Adjustment(student, flag.item)))
                self.settled.add((student, flag.kind, self.expected.versions(student)[-1]))
            assert not graded.record(student).totals.flags

    @invariant()
    def what_mark_would_publish(self):
        if not self.is_finished:
            with pytest.raises(Unfinished):
                Outputs(GradedClass.open(self.out)).write()
            return
        Outputs(GradedClass.open(self.out)).write()
        scores = self.expected.scores({s: mark for s, (mark, _) in self.marks.items()})
        assert {s: float(row["score"]) for s, row in read_grades(self.out).items()} == scores
        rows = csv.DictReader((self.out / "gradebook.csv").read_text().splitlines())
        entered = {row["ID"]: float(row["Sums (6)"]) for row in rows if row["Sums (6)"]}
        assert entered.items() <= scores.items()
        for student, score in scores.items():
            latest, folder = self.expected.versions(student)[-1], self.out / "students" / student
            assert f"#{latest[0]} " in (folder / "work/work.py").read_text()
            if student in self.marks:
                assert f"Score: {score:g}." in (folder / "feedback.txt").read_text("utf-8")
            flags = {"version"} if self.expected.lost_by_resubmitting(student) else set()
            flags |= {"outdated"} if self.marks.get(student, (0, latest))[1] != latest else set()
            if student not in self.marks or any(
                (student, kind, latest) not in self.settled for kind in flags
            ):
                assert student not in entered
            elif not flags:
                assert student in entered


@contextlib.contextmanager
def ctrl_c_after(files):
    really_open, count = safer.open, itertools.count()

    def open_or_stop(*arguments, **options):
        if files is not None and next(count) >= files:
            raise KeyboardInterrupt
        return really_open(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(safer, "open", open_or_stop)
        yield


def test_any_order_of_commands(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(grading, "list_checks", checks_of)
    monkeypatch.setattr(grading, "grade_gathered", grade_by_its_own_word)
    monkeypatch.setattr(class_grading, "require_full_marks", lambda *_: ModelFilms({}))
    monkeypatch.setattr(stamps, "library_files", dict)
    run_state_machine_as_test(
        lambda: Instructor(tmp_path_factory.mktemp("class")),
        settings=settings(max_examples=12, stateful_step_count=20),
    )
