"""Tables, as Excel and other spreadsheet programs save them."""

import csv
import functools
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from objectdraw.checking.errors import CourseError
from objectdraw.course.encoding import decode
from objectdraw.course.files import write_atomically
from objectdraw.course.spreadsheets.workbook import is_workbook, read_sheets

MAX_BYTES = 50 * 1024 * 1024

Row = list[str]

_MISTAKES_SHOWN = 20
_CELL = re.compile(r'("(?:[^"]|"")*"|[^,;\t]*)[,;\t]')
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAVED_AS = {"ascii": "utf-8", "utf-16-le": "utf-16", "utf-16-be": "utf-16"}
_CODE_PAGES = (874, 932, 936, 949, 950, *range(1250, 1259))  # Excel's plain "CSV" uses these.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r\n])")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,2})?")


class Unavailable(CourseError):
    """A file cannot be used for now. The same request may succeed once that is put right."""


@dataclass
class Table:
    """A table of text, with the details of how it was saved. Blank rows are kept, in place."""

    rows: list[Row]
    header_at: int = 0
    delimiter: str = ","
    encoding: str = "utf-8-sig"  # Excel needs the byte order mark to show accents.
    newline: str = "\r\n"
    quote_all: bool = False
    is_workbook: bool = False

    @property
    def header(self) -> Row:
        return self.rows[self.header_at]

    @property
    def headings(self) -> list[str]:
        return [*map(folded, self.header)]

    def body(self) -> list[tuple[int, Row]]:
        """List the rows under the header that hold anything, with their row numbers in Excel."""
        numbered = list(enumerate(self.rows, start=1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if any(map(plain, row))]

    def column(self, at: int) -> list[str]:
        return [plain(row[at]) for _, row in self.body()]

    def holds_only(self, at: int, pattern: str) -> bool:
        """Does this column have cells that are not blank, and do they all match?"""
        cells = list(filter(None, self.column(at)))
        return bool(cells) and all(re.fullmatch(pattern, cell) for cell in cells)

    @property
    def is_in_code_page(self) -> bool:
        """Nothing tells one code page from another, so accents may have been misread."""
        text = "".join(map("".join, self.rows))
        return not (self.encoding.startswith("utf") or text.isascii())

    def for_excel(self) -> "Table":
        return replace(self, encoding="utf-8-sig") if self.encoding == "utf-8" else self

    def decimal_mark(self) -> str:
        """The one that the numbers here use. Semicolons are a sign of decimal commas."""
        found = (re.fullmatch(r"-?\d+([.,])\d{1,2}", cell) for row in self.rows for cell in row)
        marks = [match[1] for match in found if match]
        return "," if marks.count(",") + (self.delimiter == ";") / 2 > marks.count(".") else "."

    def split_number(self, row: Row, at: int) -> str:
        """Describe the mistake, if a number such as 1,5 seems to have been cut in two at `at`."""
        typed = ",".join(map(plain, row[at : at + 2]))
        if self.delimiter != "," or self.is_workbook or not re.fullmatch(r"[+-]?\d+,\d+", typed):
            return ""
        headings = self.headings
        end = next((end for end in range(at, len(headings)) if not headings[end]), len(headings))
        beyond = plain(row[end]) if end < len(row) else ""
        is_pushed_along = parse_number(beyond) is not None or (
            len(row) > len(headings) and not beyond
        )
        if not is_pushed_along and headings[at + 1 : at + 2] != ["comment"]:
            return ""
        return (
            f"{typed} is in two cells, but may be one number. Write {typed.replace(',', '.')} "
            "if it is, and otherwise remove the spare cell."
        )


def read_table(path: Path, is_header: Callable[[Row], bool] = any) -> Table:
    """Read a CSV or .xlsx file, giving every row at least as many cells as the header.

    The header is the first row that `is_header` accepts, or else the first that is not blank.
    """
    data = _read_bytes(path)
    if is_workbook(data):
        sheets = read_sheets(data, path) or [[]]
        rows = next((rows for rows in sheets if any(map(is_header, rows))), sheets[0])
        return Table(rows, _find_header(rows, is_header, path), is_workbook=True)
    text, encoding = decode(data)
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    try:
        delimiter = stated[1] if stated else _sniff(_start_of_header(text, is_header))
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise CourseError(
            f"{path} is not well-formed CSV ({error}). "
            "Look for a stray quotation mark, or save it again from a spreadsheet program."
        ) from error
    header_at = _find_header(rows, is_header, path)
    quote_all = text.startswith(delimiter.join(f'"{cell}"' for cell in rows[0]))
    newline = "\r\n" if "\r" in text else "\n"
    return Table(rows, header_at, delimiter, _SAVED_AS.get(encoding, encoding), newline, quote_all)


def write_table(path: Path, table: Table) -> bytes:
    """Replace the file in one step, so that a crash leaves the old one whole. Returns its bytes.

    Cells are written as they are: pass any text that came from a student through `guard`.
    """
    if table.is_workbook:
        raise CourseError(f'{path} is really a workbook. Open it, and save it as "CSV UTF-8".')
    text = io.StringIO()
    quoting: Final = csv.QUOTE_ALL if table.quote_all else csv.QUOTE_MINIMAL
    csv.writer(
        text, delimiter=table.delimiter, lineterminator=table.newline, quoting=quoting
    ).writerows(table.rows)
    try:
        errors = "strict" if table.is_in_code_page else "replace"
        data = text.getvalue().encode(table.encoding, errors)
        write_atomically(path, data, sync=True)
    except UnicodeEncodeError as error:
        raise Unavailable(
            f"{path} was saved in a Windows code page, which cannot hold "
            f'{error.object[error.start]!r}. Open it, and save it as "CSV UTF-8".'
        ) from error
    except OSError as error:
        raise Unavailable(
            f"Could not write {path} ({error.strerror}). "
            "If it is open in a spreadsheet program, close it there."
        ) from error
    return data


def list_mistakes(what: str, path: Path, mistakes: list[str]) -> str:
    lines = mistakes[:_MISTAKES_SHOWN]
    if len(mistakes) > len(lines):
        lines.append(f"There are {len(mistakes) - len(lines)} more.")
    return "\n  ".join([f"Some {what} in {path} cannot be used. The file was not changed.", *lines])


def guard(text: str) -> str:
    """Keep a spreadsheet from running this text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    """Undo `guard`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def plain(cell: str) -> str:
    """Normalize spaces, full-width characters and accents, so that cells can be compared."""
    return " ".join(unicodedata.normalize("NFKC", re.sub("[\u200b\ufeff]", "", cell)).split())


def folded(cell: str) -> str:
    """The same, for comparing where capitals do not matter."""
    return plain(cell).casefold()


@functools.lru_cache(maxsize=4096)
def misreadings(text: str) -> frozenset[str]:
    """How text may read once Excel has saved it in a code page, with ? for what that lacks."""
    saved = {plain(text).encode(f"cp{page}", "replace") for page in _CODE_PAGES}
    return frozenset(
        plain(data.decode(read_as, "replace"))
        for data in saved
        for read_as in ("cp1252", "latin-1")
    )


def parse_number(cell: str) -> float | None:
    """Read 2.5 or 2,5. Marks are small, so a comma never separates thousands."""
    text = re.sub("^[\u2212\u2013]", "-", plain(cell).removeprefix("'"))  # A typeset minus.
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def format_number(number: float) -> str:
    return f"{number:.4f}".rstrip("0").rstrip(".")


def without_leading_zeros(identifier: str) -> str:
    """Spell an id as Excel does after taking it for a number."""
    digits = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", identifier)
    return digits[1] if digits else identifier


def _find_header(rows: list[Row], is_header: Callable[[Row], bool], path: Path) -> int:
    """Give the header's position, and pad the rows under it to its length."""
    if not any(map(any, rows)):
        raise CourseError(f"{path} is empty. Put the right file in its place.")
    headers = [at for at, row in enumerate(rows) if len(row) > 1 and is_header(row)]
    header_at = headers[0] if headers else next(at for at, row in enumerate(rows) if any(row))
    for row in rows[header_at:]:
        row.extend([""] * (len(rows[header_at]) - len(row)))
    return header_at


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CourseError(f"Could not read {path} ({error.strerror}). Check the path.") from error
    if len(data) > MAX_BYTES:
        raise CourseError(
            f"{path} is over {MAX_BYTES // 2**20} MB. Check that it is the right file."
        )
    return data


def _sniff(sample: str) -> str:
    sniffer = csv.Sniffer()
    sniffer.preferred = ["\t", ";", ","]  # For a tie. Headings often hold commas of their own.
    return sniffer.sniff(sample, ",;\t").delimiter


def _start_of_header(text: str, is_header: Callable[[Row], bool]) -> str:
    """Give the first few headings, as a sample to sniff.

    The whole file would mislead: titles, names and marks hold commas and semicolons of their own.
    """
    lines = [line for line in re.split(r"[\r\n]", text) if line.strip('",;\t')]
    for line in lines:
        cells = list(_CELL.finditer(line + ","))
        headings = [cell[1].strip('"') for cell in cells]
        if len(headings) > 1 and is_header(headings):
            last = next(at for at in range(1, len(cells)) if is_header(headings[: at + 1]))
            return line[: cells[last].end(1)]
    first = _CELL.match(lines[0]) if lines else None
    return first[0] if first else "\t"  # A lone column must not be split at its commas.
