"""Refusing a lab or a download that does not belong to a class, before anything is changed."""

import re
from collections import Counter
from collections.abc import Sequence

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.checking.results import Check
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.downloads import Downloads, KeptDownload
from objectdraw.course.intake.contents import is_archive

_DEFINITION = re.compile(rb"^(?:class|def) (\w+)", re.MULTILINE)


def refuse_another_lab(before: Description, lab: Lab, checks: Sequence[Check]) -> None:
    """A lab is known by its title, its files and most of its checks, and not by where it lies."""
    names = {name for check in checks for name in _names(check)}
    lost = sum(names.isdisjoint(_names(check)) for check in before.checks)
    if before.title not in ("", lab.title):
        why = f'this one is "{lab.title}"'
    elif before.submit and set(before.submit).isdisjoint(lab.submit):
        why = f"this one asks for {', '.join(lab.submit)}"
    elif 2 * lost > len(before.checks):
        why = f"this one lacks {lost} of its {len(before.checks)} checks"
    else:
        return
    raise CourseError(
        f'The class in --out belongs to the lab "{before.title}", but {why}. For another lab, '
        "give another --out. If the lab was only renamed or rewritten, add --same-lab."
    )


def refuse_another_assignment(download: KeptDownload, downloads: Downloads, lab: Lab) -> None:
    """One student may misname a file or start from scratch. A whole download does not."""
    sent = [each for each in download.versions if each.gathered.unlike or not each.is_empty]
    ours = _defined_in(lab.skeleton(), lab.submit)
    signs: Counter[str] = Counter()
    for version in sent:
        programs = [name for name in version.gathered.unlike if name.endswith(".py")]
        theirs = _defined_in(downloads.files(version), [""])
        is_strange = version.is_empty or (bool(ours) and ours.isdisjoint(theirs))
        if is_strange and (programs or len(sent) > 2):
            signs["has none of the starter code's classes or functions"] += 1
        elif len(sent) > 1:
            signs.update(f"is called {name}" for name in programs)
    for sign, count in signs.most_common(1):
        if 2 * count > len(sent):
            raise CourseError(
                f"{download.path} looks like another assignment's, as the work in it {sign} "
                f'({count} of {len(sent)}). If it really is for "{lab.title}", add --same-lab.'
            )


def refuse_stray_work(download: KeptDownload) -> None:
    """It may be somebody's only work, or their latest."""
    if work := [name for name in download.strays if name.endswith(".py") or is_archive(name)]:
        raise CourseError(
            f"There is no telling whose these are, in {download.path}: {', '.join(work)}. Move "
            "them out. A student's work can be added afterwards, in a folder named by their id."
        )


def _names(check: Check) -> tuple[str, str]:
    return check.id.partition("::")[2].partition("[")[0], check.title


def _defined_in(files: Files, within: Sequence[str]) -> set[bytes]:
    code = (files[name] for name in files if name.endswith(".py") and name.startswith((*within,)))
    return {name for text in code for name in _DEFINITION.findall(text)}
