"""Telling a lab or a download that does not belong to a class. Refusals change nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.checking.results import Check
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.classroom import saved_results
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.downloads import Downloads, KeptDownload
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.versions import Version
from objectdraw.course.intake.contents import is_archive

_DEFINITION = re.compile(rb"^(?:class|def) (\w+)", re.MULTILINE)


def refuse_misplaced(out: Path, lab: Lab, download: Path | None) -> None:
    where, given = out.resolve(), download and download.resolve()
    if given and where.is_relative_to(given):
        raise CourseError(f"{out} is inside the download, and would be taken for a student's work.")
    if given in (where / "feedback.zip", where / "students"):
        raise CourseError(f"{download} is this class's own output. Give the students' download.")
    for name in ("solution", "checks", "pictures"):
        if where.is_relative_to((lab.folder / name).resolve()):
            raise CourseError(
                f"{out} is inside the lab's {name}/, so the class's work and marks would be "
                "handed out with the lab. Give another --out."
            )


def refuse_another_lab(before: Description, now: Description, replaced: int = 0) -> None:
    """A lab is known by its title, its files and most of its checks, wherever it lies.

    Other values or checks are a mend, unless they come in a copy of the lab's folder, or with a
    download that has `replaced` most students' work.
    """
    names = {name for check in now.checks for name in _names(check)}
    lost = sum(names.isdisjoint(_names(check)) for check in before.checks)
    changes = [
        f"has {name} = {now.values[name]} in place of {value}"
        for name, value in before.values.items()
        if now.values.get(name, value) != value
    ]
    changes += [f"lacks {lost} of its {len(before.checks)} checks"] if lost else []
    if before.title not in ("", now.title):
        why = f'is "{now.title}"'
    elif before.submit and set(before.submit).isdisjoint(now.submit):
        why = f"asks for {', '.join(now.submit)}"
    elif 2 * lost > len(before.checks):
        why = changes[-1]
    elif changes and before.folder not in ("", now.folder):
        why = f"is in {now.folder}, not {before.folder}, and {changes[0]}"
    elif changes and 2 * replaced > len(before.names):
        why = f"{changes[0]}, and comes with other work for most of the class"
    else:
        return
    raise CourseError(
        f'The class in --out belongs to the lab "{before.title}", but this one {why}. For another '
        "lab, give another --out. If the lab was only renamed or rewritten, add --same-lab."
    )


def refuse_another_assignment(download: KeptDownload, downloads: Downloads, lab: Lab) -> None:
    others = [each for each in downloads.kept if each is not download]
    for sign in (*_other_origin(download, others), *_other_work(download, downloads, lab)):
        raise CourseError(
            f"{download.path} looks like another assignment's, as {sign}. "
            f'If it really is for "{lab.title}", add --same-lab.'
        )


def doubted_work(graded: GradedClass, lab: Lab) -> dict[str, str]:
    """Whose work is from an added download that only its scores give away, and that one's name.

    Most of such work does worse than the work that it replaced, or earns nothing.
    """
    doubted: dict[str, str] = {}
    starter = _defined_in(lab.skeleton(), lab.submit)
    for download in graded.downloads.kept[1:]:
        counted, worse, is_plain = [], 0, False
        for version in download.versions:
            student = version.student.student
            timeline = graded.timelines[student]
            saved = saved_results.read(graded.folder(student), replays=False)
            is_new = sum(each.work == version.work for each in timeline.versions) == 1
            if timeline.counted is not version or not is_new or version.is_empty or not saved:
                continue
            counted.append(student)
            score, is_strange = saved.grade.score, _is_strange(version, graded.downloads, starter)
            earlier = [graded.lab.rival_scores.get(each.work, 0) for each in timeline.versions]
            if score == 0 or score < (saved.grade.max_score if is_strange else max(earlier)):
                worse += not saved.grade.faults
                is_plain |= is_strange or score == 0
        if 2 * worse > len(counted) and (worse > 1 or is_plain):
            doubted |= dict.fromkeys(counted, Path(download.path).name)
    return doubted


def refuse_stray_work(download: KeptDownload) -> None:
    """It may be somebody's only work, or their latest."""
    if work := [name for name in download.strays if name.endswith(".py") or is_archive(name)]:
        raise CourseError(
            f"There is no telling whose these are, in {download.path}: {', '.join(work)}. Move "
            "them out. A student's work can be added afterwards, in a folder named by their id."
        )


def _other_origin(download: KeptDownload, others: Sequence[KeptDownload]) -> Iterator[str]:
    """What the course system itself gives away."""
    known = sorted({each.assignment for each in others} - {""})
    if known and download.assignment not in ("", *known):
        yield f'it is from "{download.assignment}", and the class is from "{known[0]}"'
    if download.system == "Moodle":  # It numbers the students afresh for each assignment.
        ours = {v.student.student: v.student.name for each in others for v in each.versions}
        names = Counter(ours.values())  # Blind marking gives everybody the same one.
        again = [each.student for each in download.versions if names[each.student.name] == 1]
        if again and not any(each.student in ours for each in again):
            yield f"{again[0].name} has another number in it"


def _other_work(download: KeptDownload, downloads: Downloads, lab: Lab) -> Iterator[str]:
    """One student may misname a file or start from scratch. A whole download does not."""
    sent = [each for each in download.versions if each.gathered.unlike or not each.is_empty]
    starter = _defined_in(lab.skeleton(), lab.submit)
    signs: Counter[str] = Counter()
    for version in sent:
        programs = [name for name in version.gathered.unlike if name.endswith(".py")]
        if _is_strange(version, downloads, starter) and (programs or len(sent) > 2):
            signs["has none of the starter code's classes or functions"] += 1
        elif len(sent) > 1:
            signs.update(f"is called {name}" for name in programs)
    for sign, count in signs.most_common(1):
        if 2 * count > len(sent):
            yield f"the work in it {sign} ({count} of {len(sent)})"


def _is_strange(version: Version, downloads: Downloads, starter: set[bytes]) -> bool:
    theirs = _defined_in(downloads.files(version), [""])
    return version.is_empty or (bool(starter) and starter.isdisjoint(theirs))


def _names(check: Check) -> tuple[str, str]:
    return check.id.partition("::")[2].partition("[")[0], check.title


def _defined_in(files: Files, within: Sequence[str]) -> set[bytes]:
    code = (files[name] for name in files if name.endswith(".py") and name.startswith((*within,)))
    return {name for text in code for name in _DEFINITION.findall(text)}
