"""Grading one submission, from whatever the student sent."""

from __future__ import annotations

import json
import math
import os
import shutil
import zipfile
from pathlib import Path

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.folders import Files, scratch_folder, write_folder
from objectdraw.checking.results import Check, Grade
from objectdraw.checking.runner import Runner, checks_of, require_packages
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.proof import any_sandbox, proven_sandbox
from objectdraw.coaching.shadows import rename_advice, shadowing_files
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.authoring.retired import refuse_retired_names
from objectdraw.course.files import write_atomically
from objectdraw.course.intake.gather import Gathered, gather
from objectdraw.course.tampering import tampering_in


def list_checks(lab: Lab) -> list[Check]:
    require_packages(lab)
    refuse_retired_names(lab.all_checks(), lab.model())
    with lab.with_utf8_checks() as lab:
        return checks_of(lab)


def sandbox_for(lab: Lab, *secret: Path, is_waived: bool = False) -> Sandbox:
    """For students' work. It hides the lab, and what else is `secret`."""
    return proven_sandbox([lab.folder, *secret], is_waived=is_waived)


def sandbox_for_own_work(lab: Lab) -> Sandbox:
    """For the lab's solution and known attempts, which run even where there is none."""
    return any_sandbox([lab.folder])


def grade(
    lab: Lab,
    submission: Path,
    sandbox: Sandbox | None = None,
    *,
    deadline: float = math.inf,
    replays: bool = False,
) -> Grade:
    """Grade a folder, an archive or a single file, which is never changed."""
    require_packages(lab)
    sandbox = sandbox or sandbox_for(lab, submission)
    with scratch_folder() as scratch:
        gathered = gather(submission, lab.submit, scratch / "work", lab.skeleton())
        if "objectdraw.pyc" in _names_in(submission):
            # `gather` leaves out compiled files, but the student must be told to delete this one.
            (scratch / "work" / "objectdraw.pyc").touch()
        return grade_gathered(lab, scratch, gathered, sandbox, deadline=deadline, replays=replays)


def grade_files(lab: Lab, files: Files, sandbox: Sandbox, *, replays: bool = False) -> Grade:
    """By the same path as a folder that a student sent."""
    with scratch_folder() as folder:
        write_folder(folder, files)
        return grade(lab, folder, sandbox, replays=replays)


def grade_gathered(
    lab: Lab,
    scratch: Path,
    gathered: Gathered,
    sandbox: Sandbox,
    *,
    deadline: float = math.inf,
    replays: bool = False,
) -> Grade:
    work = scratch / "work"
    result = Grade(by_hand=lab.by_hand, repairs=gathered.repairs, problems=[*gathered.problems])
    result.is_unconfined = not sandbox.confines
    result.problems += [f"{name} was not found in the submission." for name in gathered.missing]
    if advice := rename_advice(str(work)):
        result.problems.append(f"{advice} The checks were run without it.")
    if restored := make_runnable(lab, work):
        result.repairs = [*result.repairs, f"Put back {', '.join(restored)} from the handout."]
    result.problems += tampering_in(work, lab.skeleton())
    try:
        with lab.with_utf8_checks() as lab:
            result.record(Runner(lab, scratch, sandbox, replays=replays).run_checks(deadline))
    except GraderFault as fault:
        result.fault = f"The grader broke, which is no fault of the student's. {fault}"
    return result


def make_runnable(lab: Lab, work: Path) -> list[str]:
    """Add the lab's given files to a submission, and remove what would hide them or a library.

    Gives the names of any files that it put back in the student's own folders.
    """
    for name in shadowing_files(str(work)):
        _remove(work / name)
    given = lab.given()
    for top in {name.split("/")[0] for name in given}:
        _remove(work / top)
        _remove(work / top.removesuffix(".py"))  # A package would be imported in its place.
    # Some students send only the files that they changed.
    left_out = {
        name: data
        for name, data in lab.supplied().items()
        if (work / name).parent.is_dir() and not (work / name).exists()
    }
    write_folder(work, given | left_out)
    return sorted(left_out)


def save(result: Grade, out: Path) -> Path:
    write_atomically(out / "results.json", json.dumps(result.to_json(), indent=2) + "\n")
    return out / "results.json"


def _names_in(submission: Path) -> set[str]:
    """The names of the files in a folder or a zip, at any depth."""
    if submission.is_dir():
        return {name for _, _, names in os.walk(submission) for name in names}
    try:
        with zipfile.ZipFile(submission) as archive:
            return {name.rpartition("/")[2] for name in archive.namelist()}
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return set()  # It is one file, or intake has said what is wrong with it.


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
