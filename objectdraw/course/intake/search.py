"""Finding the lab's files among everything that a student sent."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from objectdraw.checking.junk import is_ours
from objectdraw.course.intake.contents import Contents, is_archive
from objectdraw.course.intake.paths import Parts, show
from objectdraw.course.intake.spelling import Likeness, copied_from, copy_number, likeness

_BACKUP_FOLDER = re.compile(
    r"(?<![a-z])(old|backups?|bak|previous|originals?|starter|skeleton|build)(?![a-z])",
    re.IGNORECASE,
)
_LONGEST_NAME = 255


@dataclass(frozen=True)
class Candidate:
    path: Parts
    likeness: Likeness

    @property
    def folder(self) -> Parts:
        return self.path[:-1]


class Search:
    """Chooses a file or folder for each wanted name, and notes any doubt about the choice."""

    def __init__(
        self,
        contents: Contents,
        wanted: Sequence[str],
        skeleton: Mapping[str, bytes],
        repairs: list[str],
        problems: list[str],
    ) -> None:
        self._contents, self._repairs, self._problems = contents, repairs, problems
        self._skeleton = [data.splitlines() for data in skeleton.values()]
        self._candidates = {name: self._candidates_for(name, wanted) for name in wanted}
        self._wanted_in = Counter(
            folder
            for candidates in self._candidates.values()
            for folder in {c.folder for c in candidates if c.likeness < Likeness.LOOSE}
        )

    def choose(self) -> dict[str, Parts]:
        """Say where each wanted name is, leaving out those that were not found."""
        chosen = {}
        for name, candidates in self._candidates.items():
            if candidates:
                best, *others = sorted(candidates, key=lambda c: self._preference(c, name))
                self._report_others(name, best, others)
                chosen[name] = best.path
            elif len(self._candidates) == 1 and name.endswith(".py"):
                chosen.update(self._only_program(name))
        return chosen

    def copies(self) -> set[Parts]:
        """List everything that is plainly a version of a wanted file, chosen or not."""
        everything = (c for candidates in self._candidates.values() for c in candidates)
        return {c.path for c in everything if c.likeness < Likeness.LOOSE}

    def _candidates_for(self, name: str, wanted: Sequence[str]) -> list[Candidate]:
        paths = set(self._contents.files)
        if name.endswith("/"):
            paths = {path[:end] for path in paths for end in range(1, len(path))}
        others = [other for other in wanted if other != name]
        found = []
        for path in paths:
            if "checks" in path[:-1] or len(path[-1]) > _LONGEST_NAME:
                continue
            if copied_from(path[-1], wanted) in others:
                continue
            near = likeness(path[-1], name.rstrip("/"))
            if near is Likeness.LOOSE and any(likeness(path[-1], o) is not None for o in others):
                continue
            if near is not None:
                found.append(Candidate(path, near))
        # In chesslib/chesslib/, the outer folder is only wrapping.
        wrapping = {c.path[:end] for c in found for end in range(len(c.path))}
        return [c for c in found if c.path not in wrapping]

    def _preference(self, candidate: Candidate, name: str) -> tuple[object, ...]:
        """A sort key that puts the likeliest candidate first."""
        return (
            candidate.likeness is Likeness.LOOSE,
            self._is_untouched(candidate, name),
            _backup_depth(candidate.folder),
            -self._wanted_in[candidate.folder],
            len(candidate.folder),
            candidate.folder,
            candidate.likeness,
            -copy_number(candidate.path[-1]),
            candidate.path[-1] != name.rstrip("/"),
            candidate.path,
        )

    def _report_others(self, name: str, best: Candidate, others: list[Candidate]) -> None:
        """Say why each other candidate was passed over, or flag it if there is no good reason."""
        for other in others:
            unrelated = other.likeness is Likeness.LOOSE and best.likeness < Likeness.LOOSE
            if unrelated and self._is_untouched(best, name) and not self._is_untouched(other, name):
                self._problems.append(
                    f"{show(best.path)} is just as it was handed out. If the work is in "
                    f"{show(other.path)}, rename that to {name}."
                )
            if unrelated or self._content(other) == self._content(best):
                continue
            if reason := self._reason_to_prefer(best, other, name):
                self._repairs.append(f"Used {show(best.path)}, not {show(other.path)}, {reason}.")
            else:
                self._problems.append(
                    f"{show(best.path)} and {show(other.path)} differ and either could be {name}, "
                    "so the first was used; remove the one that should not count."
                )

    def _reason_to_prefer(self, best: Candidate, other: Candidate, name: str) -> str | None:
        if self._is_untouched(other, name):
            return "which is just as it was handed out"
        if best.folder == other.folder:
            if best.likeness < other.likeness:
                return "because it has the right name"
            if copy_number(best.path[-1]) > copy_number(other.path[-1]) > 0:
                return "because it is the later copy"
        elif self._is_zipped_beside(other, best):
            return "which is in a zip that was made from this folder"
        elif _backup_depth(other.folder) > _backup_depth(best.folder):
            return "which looks like an earlier version"
        elif len(other.folder) > len(best.folder) and (
            self._wanted_in[other.folder] < self._wanted_in[best.folder]
        ):
            return "because it is with the rest of the lab's files"
        return None

    def _is_zipped_beside(self, other: Candidate, best: Candidate) -> bool:
        """`check.py --zip` leaves hand-ins in a handout's folder, and the work goes on outside."""
        return (
            (*best.folder, "check.py") in self._contents.files
            and other.folder[:-1] == best.folder
            and is_archive(other.folder[-1])
        )

    def _is_untouched(self, candidate: Candidate, name: str) -> bool:
        """Is this an unchanged copy of the skeleton? Not asked if there is no other candidate."""
        return len(self._candidates[name]) > 1 and all(
            lines in self._skeleton for lines in self._content(candidate).values()
        )

    def _content(self, candidate: Candidate) -> dict[Parts, list[bytes]]:
        end = len(candidate.path)
        return {
            path[end:]: (self._contents.read(path) or b"").splitlines()
            for path in self._contents.files
            if path[:end] == candidate.path
        }

    def _only_program(self, name: str) -> dict[str, Parts]:
        programs = sorted(path for path in self._contents.files if _could_be_program(path))
        if len(programs) > 1:
            self._problems.append(
                f"There is no {name}, and it could be any of {', '.join(map(show, programs[:5]))}; "
                f"rename the right one to {name}."
            )
        return {name: programs[0]} if len(programs) == 1 else {}


def _backup_depth(folder: Parts) -> int:
    """Count the folders in this path with a name such as old or backup."""
    return sum(1 for name in folder if _BACKUP_FOLDER.search(name))


def _could_be_program(path: Parts) -> bool:
    name = path[-1].lower()
    return (
        name.endswith((".py", ".py.txt"))
        and not (is_ours(name) or "checks" in path or name.startswith(("test_", "__")))
        and name != "graphics.py"  # Zelle's library, which students often send along.
    )
