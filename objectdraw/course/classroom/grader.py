"""Bringing each student's saved result up to date with their work and the lab."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.replays.model import ModelFilms
from objectdraw.checking.folders import remove_folder, scratch_folder, write_folder
from objectdraw.checking.pool import grading_pool
from objectdraw.checking.results import Grade
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course import grading
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.classroom import saved_results
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.versions import Version
from objectdraw.course.stamps import lab_stamp


class Grader:
    """Making one changes nothing."""

    def __init__(self, lab: Lab, graded: GradedClass, sandbox: Sandbox, model: ModelFilms) -> None:
        self._lab, self._graded, self._sandbox = lab, graded, sandbox
        self._model = model
        self.ungraded: list[str] = []
        self._rivals: dict[str, Version] = {}
        described = graded.lab
        for student, timeline in graded.timelines.items():
            saved = saved_results.read(graded.folder(student), replays=False)
            stamp = timeline.counted.stamp(described.grader)
            if not saved or saved.stamp != stamp or saved.grade.faults:
                self.ungraded.append(student)
            for rival in timeline.rivals(described.late):
                if saved and saved.stamp == rival.stamp(described.grader):
                    described.rival_scores[rival.work] = saved.grade.score
                elif rival.work not in (timeline.counted.work, *described.rival_scores):
                    self._rivals[rival.work] = rival

    def grade_all(self) -> None:
        jobs: list[Callable[[], None]] = [partial(self._renew, each) for each in self.ungraded]
        jobs += [partial(self._score_rival, each) for each in self._rivals.values()]
        if jobs:
            _run_with_progress(jobs)
        if jobs and lab_stamp(self._lab, self._sandbox) != self._graded.lab.grader:
            for student in self.ungraded:
                self.clear(student)
            raise CourseError("The lab was changed during the grading. Run this command again.")
        for student in self._graded.timelines:
            if not (self._graded.folder(student) / "work").exists():
                self._write_work(student)

    def clear(self, student: str) -> None:
        """Remove a student's result and all that was made from it, noting what was said of it."""
        folder = self._graded.folder(student)
        if saved := saved_results.read(folder, replays=False):
            self._graded.ties(student).tie_to(saved.work, saved.grade)
        for name in (saved_results.RESULTS, *saved_results.MADE_FROM_RESULTS):
            (folder / name).unlink(missing_ok=True)
        remove_folder(folder / "work")
        with contextlib.suppress(OSError):
            folder.rmdir()  # Unless something else is in it.

    def _renew(self, student: str) -> None:
        version = self._graded.timelines[student].counted
        grade = self._grade(version, replays=True)
        self._model.add_to(grade.outcomes)
        self.clear(student)
        self._write_work(student)
        saved = saved_results.Saved(grade, version.stamp(self._graded.lab.grader), version.work)
        saved_results.save(saved, self._graded.folder(student))

    def _score_rival(self, version: Version) -> None:
        self._graded.lab.rival_scores[version.work] = self._grade(version, replays=False).score

    def _grade(self, version: Version, *, replays: bool) -> Grade:
        with scratch_folder() as scratch:
            (work := scratch / "work").mkdir()
            write_folder(work, self._graded.downloads.files(version))
            # The lab may ask for other files than it did when the download was read.
            missing = [name for name in self._lab.submit if not (work / name).exists()]
            gathered = replace(version.gathered, missing=missing)
            return grading.grade_gathered(
                self._lab, scratch, gathered, self._sandbox, replays=replays
            )

    def _write_work(self, student: str) -> None:
        graded = self._graded
        (work := graded.folder(student) / "work").mkdir(parents=True, exist_ok=True)
        write_folder(work, graded.downloads.files(graded.timelines[student].counted))
        grading.make_runnable(self._lab, work)


def _run_with_progress(jobs: list[Callable[[], None]]) -> None:
    # A run with nothing to grade does not wait for these to be imported.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as progress,
        grading_pool() as pool,
    ):
        bar = progress.add_task("Grading", total=len(jobs))

        def run(job: Callable[[], None]) -> None:
            job()
            progress.advance(bar)

        list(pool.map(run, jobs))
