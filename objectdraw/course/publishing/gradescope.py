"""A Gradescope autograder: the library, a lab's checks and given files, and two scripts."""

from __future__ import annotations

import shlex
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.pool import keeping_checkers
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.authoring.proofreading import proofread
from objectdraw.course.bundled import TEMPLATES, library_files
from objectdraw.course.files import read_text, under, write_zip
from objectdraw.course.grading import list_checks, sandbox_for_own_work
from objectdraw.course.leaks.guard import require_no_leaks
from objectdraw.course.model_solution import require_full_marks
from objectdraw.course.publishing.gradescope_run import BROKE, within_limits

_SCRIPTS = ("setup.sh", "run_autograder")
# What grading one submission needs. Pillow opens a student's JPEG and BMP pictures.
_PACKAGES = ("chardet>=7.8", "Pillow>=10.1", "pytest>=8.2", "safer>=6.1")


@keeping_checkers()
def build_autograder(lab: Lab, path: Path) -> float:
    """Write the zip, and return the points that its required checks are worth."""
    if path.suffix.lower() != ".zip":
        raise CourseError(f"An autograder is a zip, so give a name that ends in .zip, not {path}.")
    proofread(lab)
    require_no_leaks(lab)
    require_full_marks(within_limits(lab), sandbox_for_own_work(lab))
    points = sum(check.points for check in list_checks(lab) if not check.extra_credit)
    packages = shlex.join(dict.fromkeys((*_PACKAGES, *lab.needs)))
    files = {
        "setup.sh": _script("setup.sh", "{{packages}}", packages),
        "run_autograder": _script("run_autograder", "{{broke}}", BROKE),
        "lab/lab.ini": read_text(lab.folder / "lab.ini").encode(),
        **under("lab/checks", lab.all_checks()),
        **under("lab/solution", lab.given()),
        **library_files(),
    }
    write_zip(path, files, _SCRIPTS)
    return points


def _script(name: str, placeholder: str, text: str) -> bytes:
    return read_text(TEMPLATES / name).replace(placeholder, text).encode()
