"""Moodle's grading worksheet, whose headings are in the teacher's language.

Its columns have one order in every language, so they are found by what they hold:
identifier, [name, email...], status, [group], [marker], grade, maximum, [workflow state],
whether the grade can be changed, [dates and online text], the date of the grade, [comments].
"""

import re
from collections import Counter

from objectdraw.course.spreadsheets.tables import Table, folded, misreadings, parse_number, plain

_GROUP = re.compile(
    r"groupe?s?|groep|grup(p?[aeo]|p|ė)?|skupin\w|груп\w+|csoport|ryhmä|ομάδα|taldea|nhóm"
    r"|グループ|[小群分][组組]|그룹|모둠|(ال)?مجموعة|קבוצה"
)
_NO = (
    *("No", "Non", "Não", "Nein", "Nee", "Nie", "Ne", "Nē", "Nej", "Nei", "Nem", "Nu", "Ei", "Ez"),
    *(
        "Hay\u0131r",
        "Tidak",
        "Không",
        "Нет",
        "\u041d\u0456",
        "\u041d\u0435",
        "Όχι",
        "לא",
        "لا",
        "خیر",
    ),
    *("いいえ", "否", "아니오", "아니요", "ไม่"),
)
_WORDS = r"\D*[^\W\d]\D*"
_DATE = r"-|.*\d{4}.*"


def is_worksheet(table: Table, at: int = 0) -> bool:
    """Most rows have the same word and a number in this column, such as Teilnehmer/in7302."""
    cells = _participants(table, at).column(at)
    stock_words = {re.sub(r"\d", "", cell) for cell in cells}
    return len(stock_words) == 1 and 2 * len(cells) >= len(table.body())


def has_ids_elsewhere(table: Table) -> bool:
    """Tell a worksheet that no longer starts with its ids from a gradebook of usernames."""
    ids = [table.column(at) for at in range(1, len(table.header)) if is_worksheet(table, at)]
    has_ids = any(len(set(each)) == len(each) and not each[0].islower() for each in ids)
    dates = Counter(heading.partition("(")[0] for heading in table.header if "(" in heading)
    # A gradebook's bracketed headings have colons, as in "Assignment: Bubbles (Real)".
    has_dates = any(count == 2 and ":" not in start for start, count in dates.items())
    return has_ids and has_dates and not is_worksheet(table)


def find_columns(table: Table) -> dict[str, int]:
    """Give the position of each column that can be told. Out of order, the grade's cannot."""
    table = _participants(table)
    headings = table.headings
    last = max(at for at, heading in enumerate(headings) if heading)
    found = {"moodle_id": 0}
    if groups := [at for at, heading in enumerate(headings) if _GROUP.fullmatch(heading)]:
        found["group"] = groups[0]
    maximum = next((at for at in range(last - 1, 1, -1) if _is_maximum(table, at)), None)
    if maximum is None or not _could_be_grade(headings, maximum - 1):
        return found | {"full_name": 1}
    if maximum > 3 + ("group" in found):  # Blind marking leaves the names out.
        found["full_name"] = 1
    has_workflow = (
        maximum + 3 <= last
        and table.holds_only(maximum + 2, _WORDS)
        and all(table.column(maximum + 2))
    )
    changeable = maximum + 1 + has_workflow
    # The headings of the dates have brackets, as in "Last modified (grade)".
    if last > changeable + 1 and not ("(" in headings[last] or table.holds_only(last, _DATE)):
        found["comments"] = last
    return found | {"grade": maximum - 1, "maximum": maximum, "changeable": changeable}


def means_no(cell: str) -> bool:
    spellings = (spelling for word in _NO for spelling in (word, *misreadings(word)))
    return "?" not in cell and folded(cell) in map(str.casefold, spellings)


def _participants(table: Table, at: int = 0) -> Table:
    """The table without any rows that were added to it, such as totals."""
    rows = [row for _, row in table.body() if re.fullmatch(r"[^\d@]{3,}\d+", plain(row[at]))]
    return Table([table.header, *rows])


def _could_be_grade(headings: list[str], at: int) -> bool:
    """Its heading tends to be repeated, as in "Maximum grade" and "Last modified (grade)"."""
    repeated = [
        word
        for word in filter(None, headings[1:])
        if f"({word})" in "".join(headings)
        or (word in headings[at + 1] and word != headings[at + 1])
    ]
    return not repeated or headings[at] in repeated


def _is_maximum(table: Table, at: int) -> bool:
    """It is one number in every row, with grades before it and words after it."""
    numbers = {parse_number(cell) for cell in table.column(at) if cell}
    grades = [parse_number(cell) for cell in table.column(at - 1) if cell.strip("-")]
    is_one_number = len(numbers) == 1 and None not in numbers
    return is_one_number and None not in grades and table.holds_only(at + 1, _WORDS)
