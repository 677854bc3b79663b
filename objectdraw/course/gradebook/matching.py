"""Finding each student's row in a gradebook. Where there is doubt, no row is theirs."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from objectdraw.course.gradebook.formats import Export
from objectdraw.course.spreadsheets.tables import misreadings, plain, without_leading_zeros

# Each kind of id that a download may give, with the gradebook columns to look for it in.
# The most reliable comes first.
_MATCHES = [
    ("canvas_id", ["canvas_id"]),
    ("moodle_id", ["moodle_id"]),
    ("email", ["email", "username"]),
    ("sid", ["sid"]),
    ("username", ["username"]),
    ("username", ["mailbox"]),
    ("folder", ["username", "email", "sid", "canvas_id", "moodle_id", "mailbox"]),
]
# If both files have one of these kinds of id and it matches no row, names are not tried.
_DECISIVE = ("canvas_id", "moodle_id", "email", "sid", "username")
_NOT_IN_FILE_NAMES = re.compile(r"""[&<>"`|':\\/*?]""")


@dataclass(frozen=True)
class Score:
    """One student's total. The other fields are as in the download."""

    student: str
    name: str
    score: float
    identifiers: Mapping[str, str] = field(default_factory=dict)
    comments: Sequence[str] = ()


class Matcher:
    """Pairs each score with a row of the gradebook, unless the pairing would be ambiguous."""

    def __init__(self, export: Export, scores: Sequence[Score]) -> None:
        self._scores = scores
        self._rows: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._teams: dict[str, set[int]] = defaultdict(set)
        for index, row in enumerate(export.people):
            for kind, value in export.identifiers(row).items():
                self._rows[kind][_id_key(value)].add(index)
            self._rows["name"][_name_key(export.name(row))].add(index)
            if group := export.identifiers(row).get("group"):
                self._teams[group].add(index)
        self._export, self._people = export, export.people
        self._exact = [set(export.identifiers(row).values()) for row in export.people]
        self._kinds = set(self._rows)
        self._is_in_code_page = export.table.is_in_code_page

    def match(self, unmatched: dict[str, str]) -> dict[int, Score]:
        """Give the score for each row that has one, and note in `unmatched` who is left over."""
        owners: dict[int, Score] = {}
        claims: dict[int, list[tuple[int, Score]]] = defaultdict(list)
        for score in self._scores:
            rank, rows = self._candidates(score)
            doubt = self._doubt(score, rows)
            teams = self._teams_called(score) if doubt else []
            if len(teams) > 1:
                unmatched[score.student] = f"{len(teams)} groups of the gradebook fit equally well"
            elif teams:
                for index in self._teams[teams[0]]:
                    claims[index].append((0, score))
            elif doubt:
                unmatched[score.student] = doubt
            else:
                claims[min(rows)].append((rank, score))
        for index, rivals in claims.items():
            rivals.sort(key=lambda claim: claim[0])
            if len(rivals) == 1 or rivals[0][0] < rivals[1][0]:
                owners[index] = rivals.pop(0)[1]
            for _, score in rivals:
                unmatched[score.student] = "another submission fits the same row of the gradebook"
        return owners

    def _doubt(self, score: Score, rows: set[int]) -> str:
        """Say why these rows do not settle whose the score is, if they do not."""
        if not rows:
            return "no row of the gradebook fits"
        if len(rows) > 1:
            return f"{len(rows)} rows of the gradebook fit equally well"
        row = self._people[min(rows)]
        for kind in ("email", "sid"):
            others = self._rows[kind].get(_id_key(score.identifiers.get(kind, "")))
            if others and not others & rows:
                return "its email address and its student id are in different rows"
        if "moodle_id" in score.identifiers and "moodle_id" in self._kinds:
            # The number may be a team's, and a student's too. Blind marking uses a stock word.
            stock_word = re.sub(r"\d", "", row[self._export.columns["moodle_id"]])
            name = self._export.name(row)
            is_blind = _letters(stock_word) in map(_letters, self._readings(score.name))
            has_no_teams = self._export.column_headed("identifier") is not None and not self._teams
            if not (is_blind or _could_be(score.name, name) or (has_no_teams and not name)):
                return f"its number belongs to {self._export.describe(row)}"
        return ""

    def _teams_called(self, score: Score) -> list[str]:
        """Moodle files a team's work under the team's name, as cleaned for a folder's."""
        if "moodle_id" not in score.identifiers:
            return []
        for key in (_folder_key, _letters):
            names = set(map(key, self._readings(score.name))) - {""}
            if teams := [team for team in self._teams if key(team) in names]:
                return teams
        return []

    def _candidates(self, score: Score) -> tuple[int, set[int]]:
        """Give the rank in _MATCHES of the first kind of id that fits, and the rows it fits."""
        known = score.identifiers or {"folder": score.student}
        for rank, (kind, columns) in enumerate(_MATCHES):
            if value := known.get(kind):
                rows = set().union(*(self._rows[column][_id_key(value)] for column in columns))
                if rows:
                    return rank, {i for i in rows if value in self._exact[i]} or rows
        if any(kind in known and kind in self._kinds for kind in _DECISIVE):
            return len(_MATCHES), set()
        names = set(map(_name_key, self._readings(score.name))) - {""}
        return len(_MATCHES), set().union(*(self._rows["name"][name] for name in names))

    def _readings(self, name: str) -> list[str]:
        """How the name may be spelled in this file, with none of its letters lost."""
        others = misreadings(name) if self._is_in_code_page else ()
        return [name, *(other for other in others if "?" not in other)]


def _id_key(identifier: str) -> str:
    return without_leading_zeros(plain(identifier)).casefold()


def _folder_key(name: str) -> str:
    return plain(_NOT_IN_FILE_NAMES.sub("", name).replace("_", " ")).casefold()


def _letters(name: str) -> str:
    return re.sub(r"[^\w]|_", "", plain(name)).casefold()


def _could_be(name: str, listed: str) -> bool:
    """Allow for a middle name, and for letters that Excel did not save as Unicode."""
    words, listed_words = set(_name_key(name).split()), set(_name_key(listed).split())
    if len(words & listed_words) > 1 and (words <= listed_words or listed_words <= words):
        return True
    is_same = words == listed_words or _folder_key(name) == _folder_key(listed)
    return is_same or listed in misreadings(name)


def _name_key(name: str) -> str:
    """Make "Quill, Zoë", "Zoe Quill" and "zoe_quill" the same."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(sorted(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", bare))))
