"""The folder that a student is handed."""

from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.replays.model import IN_HANDOUT
from objectdraw.checking.feedback.text import MORE_TO_COME
from objectdraw.checking.folders import Files, read_folder, write_folder
from objectdraw.checking.handout.carried import ARCHIVE
from objectdraw.checking.handout.work import MANIFEST, MORE_CHECKS, manifest_of
from objectdraw.checking.pool import keeping_checkers
from objectdraw.checking.values import fill
from objectdraw.course.authoring.filling import fill_files
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.authoring.proofreading import proofread
from objectdraw.course.bundled import TEMPLATES, library_files
from objectdraw.course.files import read_text, require_empty, under, write_zip, zipped
from objectdraw.course.grading import list_checks, sandbox_for_own_work
from objectdraw.course.leaks.guard import require_no_leaks
from objectdraw.course.model_solution import require_full_marks
from objectdraw.course.publishing.handout_page import as_page
from objectdraw.course.publishing.vendoring import pack_packages


@keeping_checkers()
def write_handout(lab: Lab, target: Path, *, solution: bool = False) -> None:
    """Write a new folder or, if the name ends in .zip, a new zip."""
    require_empty(target)
    for part in ("solution", "checks", "pictures"):
        if target.resolve().is_relative_to(lab.folder / part):
            raise CourseError(f"{target} would become part of the lab's {part}. Put it elsewhere.")
    files = handout_files(lab, solution=solution)
    if not solution and lab.skeleton() == lab.model():
        raise CourseError(
            f"Students would get the whole of {lab.folder / 'solution'}, as nothing in it is "
            "marked. Put # BEGIN SOLUTION and # END SOLUTION around the answers."
        )
    with ThreadPoolExecutor() as meanwhile:
        packing = meanwhile.submit(pack_packages, lab.needs)
        films = require_full_marks(lab, sandbox_for_own_work(lab))
    visible = [check.id for check in list_checks(lab) if not check.hidden]
    files[IN_HANDOUT] = films.packed(visible)
    files[ARCHIVE], warnings = packing.result()
    if lab.visible_checks() != fill_files(lab.all_checks(), lab.values, (".py",)):
        files[MORE_CHECKS] = MORE_TO_COME.encode()
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if target.suffix.lower() == ".zip":
        write_zip(target, files)
    else:
        write_folder(target, files)


def handout_files(lab: Lab, *, solution: bool = False) -> Files:
    """All of a handout but its packages and replays, which take a while to make."""
    proofread(lab)
    require_no_leaks(lab)
    if not (lab.folder / "handout.md").is_file():
        raise CourseError(f"{lab.folder} has no handout.md. Write the lab's instructions there.")
    text = fill(read_text(lab.folder / "handout.md"), lab.values, "handout.md")
    text = text.replace("{{points}}", points_table(lab))
    text = f"{text.rstrip()}\n\n{_how_to_hand_in(lab)}"
    pictures = under("pictures", read_folder(lab.folder / "pictures"))
    skeleton = _with_zips(lab.skeleton(), lab)
    return {
        **pictures,
        **(_with_zips(lab.model(), lab) if solution else skeleton),
        "handout.md": text.encode(),
        "handout.html": as_page(text, lab).encode(),
        "check.py": (TEMPLATES / "check.py").read_bytes(),
        **under("checks", lab.visible_checks()),
        "checks/lab.ini": read_text(lab.folder / "lab.ini").encode(),
        **library_files(without=("course",)),
        MANIFEST: manifest_of(skeleton=skeleton, pictures=pictures),
        "objectdraw/__main__.py": (TEMPLATES / "students_main.py").read_bytes(),
    }


def _how_to_hand_in(lab: Lab) -> str:
    *others, last = (f"`{name}`" for name in lab.submit)
    names = f"{', '.join(others)} and {last}" if others else last
    return read_text(TEMPLATES / "hand_in.md").replace("{{submit}}", names)


def _with_zips(files: Files, lab: Lab) -> Files:
    """The files, with each folder that lab.ini names under `zip` packed for Python to import."""
    for folder in lab.zipped:
        inside = {name: data for name, data in files.items() if name.startswith(f"{folder}/")}
        if not inside or not inside.keys() <= lab.given().keys():
            raise CourseError(
                f"lab.ini says to zip {folder}, which must be a folder in {lab.folder / 'solution'}"
                " that students are given and do not hand in."
            )
        files = {name: data for name, data in files.items() if name not in inside}
        files[f"{folder}.zip"] = zipped(inside)
    return files


def points_table(lab: Lab) -> str:
    """The lab's points as Markdown, added up from its checks so that they cannot disagree."""
    required: dict[str, float] = {}
    extra = 0.0
    for check in list_checks(lab):
        if check.extra_credit:
            extra += check.points
        else:
            part = check.part or "Checks"
            required[part] = required.get(part, 0) + check.points
    required |= {f"{item} (marked by hand)": points for item, points in lab.by_hand.items()}
    rows = [f"| {name} | {points:g} |" for name, points in required.items()]
    rows.append(f"| **Total** | **{sum(required.values()):g}** |")
    rows += [f"| Extra credit | up to {extra:g} |"] if extra else []
    return "\n".join(["| Part | Points |", "|---|---:|", *rows])
