"""CSV files, as Excel and other spreadsheet programs save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from objectdraw.checking.errors import CourseError
from objectdraw.course.encoding import decode
from objectdraw.course.files import write_atomically

MAX_BYTES = 50 * 1024 * 1024

Row = list[str]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CELL = re.compile(r'("(?:[^"]|"")*"|[^,;\t]*)[,;\t]')
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
# What a file is saved in again. Windows-1252 could not hold every student's name.
_SAVED_AS = {
    "ascii": "utf-8",
    "cp1252": "utf-8-sig",
    "utf-16-le": "utf-16",
    "utf-16-be": "utf-16",
}
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r\n])")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,2})?")


@dataclass
class Table:
    """A table of text, with the details of how it was saved. Blank rows are kept, in place."""

    rows: list[Row]
    header_at: int = 0
    delimiter: str = ","
    encoding: str = "utf-8-sig"  # Excel needs the byte order mark to show accents.
    newline: str = "\r\n"
    quote_all: bool = False

    @property
    def header(self) -> Row:
        return self.rows[self.header_at]

    def body(self) -> list[tuple[int, Row]]:
        """List the rows under the header that hold anything, with their row numbers in Excel."""
        numbered = list(enumerate(self.rows, start=1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if any(map(plain, row))]


def read_table(path: Path, is_header: Callable[[Row], bool] = any) -> Table:
    """Read a CSV file, giving every row at least as many cells as the header.

    The header is the first row that `is_header` accepts, or else the first that is not blank.
    """
    text, encoding = decode(_read_bytes(path))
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
    if not any(map(any, rows)):
        raise CourseError(f"{path} is empty. Put the right file in its place.")
    headers = [at for at, row in enumerate(rows) if len(row) > 1 and is_header(row)]
    header_at = headers[0] if headers else next(at for at, row in enumerate(rows) if any(row))
    for row in rows[header_at:]:
        row.extend([""] * (len(rows[header_at]) - len(row)))
    quote_all = text.startswith(delimiter.join(f'"{cell}"' for cell in rows[0]))
    newline = "\r\n" if "\r" in text else "\n"
    return Table(rows, header_at, delimiter, _SAVED_AS.get(encoding, encoding), newline, quote_all)


def write_table(path: Path, table: Table) -> None:
    """Replace the file in one step, so that a crash leaves the old one whole.

    Cells are written as they are: pass any text that came from a student through `guard`.
    """
    text = io.StringIO()
    quoting: Final = csv.QUOTE_ALL if table.quote_all else csv.QUOTE_MINIMAL
    csv.writer(
        text, delimiter=table.delimiter, lineterminator=table.newline, quoting=quoting
    ).writerows(table.rows)
    try:
        write_atomically(path, text.getvalue().encode(table.encoding), sync=True)
    except OSError as error:
        raise CourseError(
            f"Could not write {path} ({error.strerror}). "
            "If it is open in a spreadsheet program, close it and run this again."
        ) from error


def guard(text: str) -> str:
    """Keep a spreadsheet from running this text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    """Undo `guard`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def plain(cell: str) -> str:
    """Normalize spaces, full-width characters and accents, so that cells can be compared."""
    return " ".join(unicodedata.normalize("NFKC", re.sub("[\u200b\ufeff]", "", cell)).split())


def parse_number(cell: str) -> float | None:
    """Read 2.5 or 2,5. Marks are small, so a comma never separates thousands."""
    text = plain(cell).removeprefix("'")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def format_number(number: float) -> str:
    return f"{number:.4f}".rstrip("0").rstrip(".")


def without_leading_zeros(identifier: str) -> str:
    """Spell an id as Excel does after taking it for a number."""
    digits = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", identifier)
    return digits[1] if digits else identifier


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CourseError(f"Could not read {path} ({error.strerror}). Check the path.") from error
    if data.startswith(_WORKBOOKS):
        raise CourseError(
            f"{path} is a workbook (.xlsx, .xls or .ods) and not a CSV file. "
            'Open it, choose Save As, and pick "CSV UTF-8".'
        )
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
