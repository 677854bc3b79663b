"""Opening a class that the first release graded. It had no class.json, and kept no work."""

import html
import re
from pathlib import Path

from objectdraw.checking.folders import Files, write_folder
from objectdraw.course.classroom import changes, records
from objectdraw.course.classroom.attempt import Attempt, code_hash
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.spreadsheet import parse_number, plain, read_table, unguard
from objectdraw.course.intake.gather import Gathered
from objectdraw.course.intake.paths import portable
from objectdraw.course.intake.student import Student

_ID_KINDS = {"Canvas": "canvas_id", "Moodle": "moodle_id", "Blackboard": "username"}
_LISTING = re.compile(r'<summary>([^<]*)</summary>\s*<pre class="code">(.*?)</pre>', re.DOTALL)


def is_needed(out: Path) -> bool:
    """For a folder with no class.json. It may also hold a first run that was interrupted."""
    folders = [path.parent for path in out.glob("students/*/results.json")]
    unkept = any(not (folder / "attempt.json").exists() for folder in folders)
    return unkept or (bool(folders) and (out / "grades.csv").exists())


def upgrade(out: Path) -> None:
    """Add the newer files, from what the older ones say. None of those is changed."""
    title = _find("<h1>(.*?)</h1>", out / "index.html") or out.resolve().name
    system = _find(r"students, from (\w+)\.", out / "index.html") or "folders"
    lab = Description(title, [], "", [], {}, system, {})
    rows, scores = _rows(out), {}
    for folder in sorted(out.glob("students/*")):
        if (grade := records.read(folder, replays=False)) is None:
            continue
        row = rows.get(folder.name, {})
        attempt = Attempt.load(folder) or _recover(folder, row, system)
        student = attempt.student
        if records.folder_name(student.student) != folder.name:
            continue
        # Folders of students who had left the download were never removed.
        has_left = (out / "grades.csv").exists() and not row and _find("(<h1>)", out / "index.html")
        if has_left and f'"students/{folder.name}/' not in _text(out / "index.html"):
            lab.former[student.student] = student.name
            continue
        lab.names[student.student] = student.name
        lab.checks = [outcome.check for outcome in grade.outcomes] or lab.checks
        lab.by_hand = grade.by_hand
        by_hand = parse_number(row.get("by_hand", "")) or 0
        scores[student.student] = changes.Breakdown.of(grade, by_hand)
    lab.names = dict(sorted(lab.names.items(), key=lambda pair: (pair[1].casefold(), pair[0])))
    changes.save(scores, out)
    lab.save(out)


def _rows(out: Path) -> dict[str, dict[str, str]]:
    """Each student's row of grades.csv, or else of marks.csv, by the name of their folder."""
    for path in filter(Path.exists, [out / "grades.csv", out / "marks.csv"]):
        table = read_table(path, lambda row: "student" in row)
        headings = [plain(heading).casefold() for heading in table.header]
        rows = [dict(zip(headings, map(unguard, row), strict=False)) for _, row in table.body()]
        return {records.folder_name(row.get("student", "")): row for row in rows}
    return {}


def _recover(folder: Path, row: dict[str, str], system: str) -> Attempt:
    """The student's page has their id as it was before Excel saw it, and the only copy of code."""
    page = folder / "index.html"
    key = _find(r'<p class="faint">\s*(.*?) &middot;', page) or row.get("student", folder.name)
    name = _find("<h1><bdi>(.*?)</bdi>", page) or row.get("name") or key
    kind = _ID_KINDS.get(system, "folder")
    if system == "Gradescope":
        kind = "email" if "@" in key else "sid"
    student = Student(key, name, {kind: key})
    if system == "Canvas":
        student.late = bool(row.get("late") or _find("&middot; (late)", page))
    if system == "Moodle":
        student.feedback_name = f"{name}_{key}_assignsubmission_file/feedback.txt"
    files: Files = {}
    for file, listing in _LISTING.findall(_text(page)):
        path = "/".join(portable(tuple(html.unescape(file).split("/"))))
        files[path] = html.unescape(re.sub("</?span>", "", listing)).encode()
    if not (folder / "work").exists():
        write_folder(folder / "work", files)
    attempt = Attempt(student, Gathered(), [code_hash(files)] if page.exists() else [])
    attempt.save(folder)
    return attempt


def _find(pattern: str, page: Path) -> str:
    match = re.search(pattern, _text(page))
    return html.unescape(match[1]) if match else ""


def _text(page: Path) -> str:
    return page.read_text("utf-8", "replace") if page.exists() else ""
