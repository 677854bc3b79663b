"""The folder that a student is handed."""

from __future__ import annotations

import base64
import html
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder, write_folder
from objectdraw.checking.values import fill
from objectdraw.coaching.packages import missing_package
from objectdraw.course import bundled
from objectdraw.course.files import read_text, require_empty, under, write_zip, zipped
from objectdraw.course.grading import list_checks
from objectdraw.course.lab import Lab
from objectdraw.course.proofreading import proofread

TEMPLATES = Path(__file__).with_name("templates")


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
    if target.suffix.lower() == ".zip":
        write_zip(target, files)
    else:
        write_folder(target, files)


def handout_files(lab: Lab, *, solution: bool = False) -> Files:
    proofread(lab)
    if not (lab.folder / "handout.md").is_file():
        raise CourseError(f"{lab.folder} has no handout.md. Write the lab's instructions there.")
    text = fill(read_text(lab.folder / "handout.md"), lab.values, "handout.md")
    text = text.replace("{{points}}", points_table(lab))
    return {
        **under("pictures", read_folder(lab.folder / "pictures")),
        **_with_zips(lab.model() if solution else lab.skeleton(), lab),
        "handout.md": text.encode(),
        "handout.html": _as_page(text, lab).encode(),
        "check.py": (TEMPLATES / "check.py").read_bytes(),
        **under("checks", lab.visible_checks()),
        "checks/lab.ini": read_text(lab.folder / "lab.ini").encode(),
        **library_files(without=("course",)),
        "objectdraw/__main__.py": (TEMPLATES / "students_main.py").read_bytes(),
    }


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


def library_files(*, without: tuple[str, ...] = ()) -> Files:
    """A copy of objectdraw, less some of its packages. It never holds a lab's solution."""
    files = read_folder(bundled.PACKAGE, skip=("labs", "examples", *without))
    return under("objectdraw", {k: v for k, v in files.items() if "/templates/" not in k})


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


def _as_page(text: str, lab: Lab) -> str:
    """One HTML file with its pictures inside, so that it can be posted on its own."""
    try:
        from markdown_it import MarkdownIt
    except ImportError:
        raise CourseError(missing_package("Writing a handout", "markdown-it-py")) from None

    def embed(image: re.Match[str]) -> str:
        path = lab.folder / unquote(html.unescape(image[1]))
        if not path.is_file():
            raise CourseError(f"handout.md shows {image[1]}, but {path} does not exist.")
        data = base64.b64encode(path.read_bytes()).decode()
        return f'<img src="data:{mimetypes.guess_type(path.name)[0]};base64,{data}"'

    body = MarkdownIt("commonmark").enable("table").render(text)
    page = read_text(TEMPLATES / "handout.html").replace("{{title}}", html.escape(lab.title))
    return page.replace("{{body}}", re.sub(r'<img src="(?!\w+:)(.*?)"', embed, body))
