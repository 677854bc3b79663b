"""Opening a class that an earlier release graded, which knew its students but not its downloads."""

import html
import json
import re
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder, write_folder
from objectdraw.course.classroom import description, downloads, saved_results
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.downloads import Downloads, KeptDownload
from objectdraw.course.classroom.scores import changes
from objectdraw.course.classroom.versions import Version, code_hash
from objectdraw.course.files import unzipped
from objectdraw.course.gradebook.filling import fill_gradebook
from objectdraw.course.intake.gather import Gathered
from objectdraw.course.intake.paths import portable
from objectdraw.course.intake.student import Student
from objectdraw.course.spreadsheets.tables import parse_number, read_table, unguard

_ID_KINDS = {"Canvas": "canvas_id", "Moodle": "moodle_id", "Blackboard": "username"}
_LISTING = re.compile(r'<summary>([^<]*)</summary>\s*<pre class="code">(.*?)</pre>', re.DOTALL)


def is_needed(out: Path) -> bool:
    if (out / description.FILE).exists():
        return Description.load(out).format < description.FORMAT
    return not (out / downloads.FILE).exists() and any(out.glob("students/*/results.json"))


def upgrade(out: Path) -> None:
    """Its students become two downloads, `first` and `added`. An interruption loses nothing."""
    is_described = (out / description.FILE).exists()
    lab, recovered = (Description.load(out), {}) if is_described else _from_pages(out)
    first, added = KeptDownload("first", lab.system, []), KeptDownload("added", lab.system, [])
    kept, lab.is_finished = Downloads(out), True
    folders = {
        student: out / "students" / saved_results.folder_name(student) for student in lab.names
    }
    for student, folder in folders.items():
        version, was_added = _attempt_in(folder) or (recovered.get(student), False)
        if version is None:
            raise CourseError(f"{folder / 'attempt.json'} is missing. Put it back, from a backup.")
        (added if was_added else first).versions.append(version)
        sent = folder / "submission.zip"
        files = unzipped(sent.read_bytes()) if sent.exists() else read_folder(folder / "work")
        kept.keep_files(version, files)
        saved = saved_results.read(folder)
        if saved and [each.check for each in saved.grade.outcomes] in ([], lab.checks):
            saved_results.save(
                saved_results.Saved(saved.grade, version.stamp(""), version.work), folder
            )
        else:
            lab.is_finished = False  # A regrade was interrupted.
    kept.kept = [each for each in (first, added) if each.versions]
    kept.save()
    if not lab.column and (export := out / lab.gradebook).is_file():
        lab.column = fill_gradebook(export, [], None, title=lab.title).column
    lab.format = description.FORMAT
    lab.save(out)
    for folder in folders.values():
        for name in ("attempt.json", "submission.zip"):
            (folder / name).unlink(missing_ok=True)


def _attempt_in(folder: Path) -> tuple[Version, bool] | None:
    """What the second release kept of a student, and whether it came with --add."""
    if not (folder / "attempt.json").exists():
        return None
    data = json.loads((folder / "attempt.json").read_bytes())
    return Version.from_json(data), data["was_added"]


def _from_pages(out: Path) -> tuple[Description, dict[str, Version]]:
    """The first release had no class.json, and kept no work."""
    index = _text(out / "index.html")
    system = _find(r"students, from (\w+)\.", index) or "folders"
    lab = Description(_find("<h1>(.*?)</h1>", index), system=system)
    rows, scores, versions = _rows(out), {}, {}
    for folder in sorted(out.glob("students/*")):
        if (saved := saved_results.read(folder, replays=False)) is None:
            continue
        row, grade, attempt = rows.get(folder.name, {}), saved.grade, _attempt_in(folder)
        version = attempt[0] if attempt else _recover(folder, row, system)
        student = version.student
        if saved_results.folder_name(student.student) != folder.name:
            continue
        # Folders of students who had left the download were never removed.
        has_left = (out / "grades.csv").exists() and not row and lab.title
        if has_left and f'"students/{folder.name}/' not in index:
            lab.former[student.student] = student.name
            continue
        lab.names[student.student], versions[student.student] = student.name, version
        lab.checks = [outcome.check for outcome in grade.outcomes] or lab.checks
        lab.by_hand = grade.by_hand
        by_hand = parse_number(row.get("by_hand", "")) or 0
        scores[student.student] = changes.Breakdown.of(grade, by_hand)
    lab.names = dict(sorted(lab.names.items(), key=lambda pair: (pair[1].casefold(), pair[0])))
    changes.save(scores, out)
    return lab, versions


def _rows(out: Path) -> dict[str, dict[str, str]]:
    """Each student's row of grades.csv, or else of marks.csv, by the name of their folder."""
    for path in filter(Path.exists, [out / "grades.csv", out / "marks.csv"]):
        table = read_table(path, lambda row: "student" in row)
        rows = [
            dict(zip(table.headings, map(unguard, row), strict=False)) for _, row in table.body()
        ]
        return {saved_results.folder_name(row.get("student", "")): row for row in rows}
    return {}


def _recover(folder: Path, row: dict[str, str], system: str) -> Version:
    """The student's page has their id as it was before Excel saw it, and the only copy of code."""
    page = _text(folder / "index.html")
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
    for file, listing in _LISTING.findall(page):
        path = "/".join(portable(tuple(html.unescape(file).split("/"))))
        files[path] = html.unescape(re.sub("</?span>", "", listing)).encode()
    if not (folder / "work").exists():
        write_folder(folder / "work", files)
    return Version(student, Gathered(), [code_hash(files)] if page else [])


def _find(pattern: str, page: str) -> str:
    match = re.search(pattern, page)
    return html.unescape(match[1]) if match else ""


def _text(page: Path) -> str:
    return page.read_text("utf-8", "replace") if page.exists() else ""
