"""Turning whatever one student sent into a clean submission."""

import sys
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.junk import is_junk, is_ours
from objectdraw.coaching.shadows import advice_on_file
from objectdraw.course.intake.contents import Contents, is_archive
from objectdraw.course.intake.paths import Parts, blames_machine, portable, show, tidy
from objectdraw.course.intake.search import Search
from objectdraw.course.intake.source_code import read_source, rename_imports
from objectdraw.course.intake.spelling import copy_number, likeness, module_name, without_copy_mark
from objectdraw.course.intake.tree import DiskNode, Uploads

Submission = dict[Parts, bytes]  # Each file's bytes, by its path in the clean submission.


@dataclass
class Gathered:
    """What was put right, what needs a person to look, and which wanted names were not found."""

    repairs: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    # The names of the files that were sent, if none is anything like a wanted one.
    unlike: list[str] = field(default_factory=list)


def gather(
    source: Path, wanted: Sequence[str], into: Path, skeleton: Mapping[str, bytes] | None = None
) -> Gathered:
    """Copy the wanted files, and the student's own files beside them, to the top of `into`.

    `source` is a folder, an archive or one file, and is never changed. A wanted name that ends
    in a slash is a folder, which is copied whole. Any work is preferred to an unchanged copy of
    the `skeleton`. Whatever is wrong with the files is reported in the result, never raised.
    """
    if not source.exists():
        raise CourseError(f"There is no file or folder {source}. Check the path.")
    name = "" if source.is_dir() else tidy(source.name)
    if name and not source.suffix and zipfile.is_zipfile(source):
        name += ".zip"
    return gather_uploads([(name, DiskNode(source))], wanted, into, skeleton)


def gather_uploads(
    uploads: Uploads, wanted: Sequence[str], into: Path, skeleton: Mapping[str, bytes] | None
) -> Gathered:
    """Do as `gather` does, for files that are still in a download."""
    report = Gathered()
    with ExitStack() as stack:
        contents = Contents(uploads, stack, report.problems)
        search = Search(contents, wanted, skeleton or {}, report.repairs, report.problems)
        chosen = search.choose()
        origins = _plan(list(contents.files), chosen, search.copies())
        read = {target: contents.read(origin) for target, origin in origins.items()}
    files = {target: data for target, data in read.items() if data is not None}
    if any(path[-1] == "objectdraw.py" for path in contents.files):
        report.problems.append(f"{advice_on_file('objectdraw.py')} The checks were run without it.")
    if all(likeness(path[-1], name.rstrip("/")) is None for name, path in chosen.items()):
        report.unlike = sorted({without_copy_mark(path[-1]) for path in contents.files})
    _note_moves(chosen, report)
    _standardize_code(files, report)
    renamed = {path[-1]: name.rstrip("/") for name, path in chosen.items()}
    renamed |= _restore_neighbours(files, wanted, report)
    _follow_renames(files, renamed, report)
    _write(files, into, report)
    report.missing = [name for name in wanted if not (into / name).exists()]
    return report


def _plan(paths: list[Parts], chosen: dict[str, Parts], copies: set[Parts]) -> dict[Parts, Parts]:
    """Map each path in the clean submission to the sent file that goes there."""
    origins = {
        (name.rstrip("/"), *path[len(top) :]): path
        for name, top in chosen.items()
        for path in paths
        if path[: len(top)] == top
    }
    taken = {name.rstrip("/").lower() for name in chosen}
    homes = list(dict.fromkeys(top[:-1] for top in chosen.values()))
    # The student's other files come from the folders where the wanted files were found. Skip any
    # subfolder that holds another version of a wanted file, unless it is a Python package.
    other_work = {top[:end] for top in chosen.values() for end in range(1, len(top) + 1)}
    other_work |= copies | {c[:-1] for c in copies if (*c[:-1], "__init__.py") not in paths}
    for home in homes:
        for path in paths:
            steps = (path[:end] for end in range(len(home) + 1, len(path) + 1))
            if path[: len(home)] == home and other_work.isdisjoint(steps):
                target = (
                    *(name for name in path[len(home) : -1] if not is_archive(name)),
                    path[-1],
                )
                top_name = portable(target)[0]
                if not is_ours(top_name) and top_name.lower() not in taken:
                    origins.setdefault(target, path)
    return origins


def _note_moves(chosen: dict[str, Parts], report: Gathered) -> None:
    found_in = defaultdict(list)
    for name, path in chosen.items():
        if path[:-1]:
            found_in[path[:-1]].append(path[-1])
        if path[-1] != name.rstrip("/"):
            report.repairs.append(f"Renamed {path[-1]} to {name}.")
    for folder, names in found_in.items():
        report.repairs.append(f"Took {', '.join(names)} out of {show(folder)}.")


def _code(files: Submission) -> list[Parts]:
    return [target for target in files if target[-1].endswith(".py")]


def _standardize_code(files: Submission, report: Gathered) -> None:
    saved_with = defaultdict(list)
    for target in _code(files):
        if files[target].startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
            report.problems.append(
                f"{show(target)} is a document and not plain text; save it from a code editor."
            )
        text, oddities = read_source(files[target])
        files[target] = text.encode("utf-8", "replace")
        for oddity in oddities:
            saved_with[oddity].append(show(target))
    for oddity, names in saved_with.items():
        report.repairs.append(f"Converted {', '.join(names)}, saved with {oddity}, to plain UTF-8.")


def _restore_neighbours(
    files: Submission, wanted: Sequence[str], report: Gathered
) -> dict[str, str]:
    """Rename "ball (1).png" to "ball.png" if that is the name which the code uses."""
    code = b"\n".join(files[target] for target in _code(files)).decode("utf-8")
    renamed = {}
    for name in sorted((p[0] for p in files if len(p) == 1), key=copy_number, reverse=True):
        plain = without_copy_mark(name)
        if name in (plain, *wanted) or (plain,) in files or is_ours(plain) or is_junk(plain):
            continue
        if name not in code and plain.removesuffix(".py") in code:
            files[(plain,)] = files.pop((name,))
            renamed[name] = plain
            report.repairs.append(f"Renamed {name} to {plain}.")
    return renamed


def _follow_renames(files: Submission, renamed: dict[str, str], report: Gathered) -> None:
    """Change import lines to match the files that were renamed."""
    modules = {module_name(old): new.removesuffix(".py") for old, new in renamed.items()}
    still_there = {target[0].removesuffix(".py") for target in files} | sys.stdlib_module_names
    new_names = {
        old: new
        for old, new in modules.items()
        if new.isidentifier() and old not in still_there and not is_ours(old)
    }
    if not new_names:
        return
    for target in _code(files):
        changed = rename_imports(files[target].decode("utf-8"), new_names).encode("utf-8")
        if changed != files[target]:
            files[target] = changed
            report.repairs.append(f"Changed the imports in {show(target)} to match the new names.")


def _write(files: Submission, into: Path, report: Gathered) -> None:
    into.mkdir(parents=True, exist_ok=True)
    for target, data in files.items():
        file = into.joinpath(*portable(target))
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        except OSError as error:
            if blames_machine(error):
                raise
            report.problems.append(
                f"{show(target)} cannot be saved under that name ({error.strerror}); rename it."
            )
