"""CSV files, as Excel and its kin really save them."""

import codecs
import csv
import io
import os
import re
import unicodedata
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from objectdraw.checking.errors import CourseError

MAX_BYTES = 50 * 1024 * 1024

Row = list[str]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r\n])")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,2})?")


@dataclass
class Sheet:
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


def read_sheet(path: Path, is_header: Callable[[Row], bool] = any) -> Sheet:
    """Read a CSV file, giving every row at least as many cells as the header.

    The header is the first row that `is_header` accepts, or else the first that is not blank.
    """
    text, encoding = _decode(_read_bytes(path))
    delimiters = ",;\t"
    if stated := _SEPARATOR_LINE.match(text):
        text, delimiters = text[stated.end() :], stated[1]
    try:
        guess = min(_find_header(text, delimiter, is_header) for delimiter in delimiters)
        header_at, delimiter = guess.row, guess.delimiter
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise CourseError(
            f"{path} is not well-formed CSV ({error}). "
            "Look for a stray quotation mark, or save it again from a spreadsheet program."
        ) from error
    if not any(map(any, rows)):
        raise CourseError(f"{path} is empty. Put the right file in its place.")
    for row in rows[header_at:]:
        row.extend([""] * (len(rows[header_at]) - len(row)))
    quote_all = text.startswith(delimiter.join(f'"{cell}"' for cell in rows[0]))
    return Sheet(rows, header_at, delimiter, encoding, "\r\n" if "\r" in text else "\n", quote_all)


def write_sheet(path: Path, sheet: Sheet) -> None:
    """Replace the file in one step, so that a crash leaves the old one whole.

    Cells are written as they are: pass any text that came from a student through `guard`.
    """
    text = io.StringIO()
    quoting: Final = csv.QUOTE_ALL if sheet.quote_all else csv.QUOTE_MINIMAL
    csv.writer(
        text, delimiter=sheet.delimiter, lineterminator=sheet.newline, quoting=quoting
    ).writerows(sheet.rows)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(text.getvalue().encode(sheet.encoding))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CourseError(
            f"Could not write {path} ({error.strerror}). "
            "If it is open in a spreadsheet program, close it and run this again."
        ) from error


def guard(text: str) -> str:
    """Keep a spreadsheet from running this text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def plain(cell: str) -> str:
    """Even out spacing, full-width characters and the ways of storing an accent."""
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


def _decode(data: bytes) -> tuple[str, str]:
    """Give the text, and an encoding to save it in again that can hold anyone's name."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace"), "utf-16"
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace"), "utf-16"
    try:
        return data.decode("utf-8-sig"), "utf-8-sig" if data.startswith(
            codecs.BOM_UTF8
        ) else "utf-8"
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace"), "utf-8-sig"


class _Guess(NamedTuple):
    """Where the header is if the file has this delimiter. The likeliest guess sorts first."""

    doubtful: bool
    row: int
    narrowness: int
    delimiter: str


def _find_header(text: str, delimiter: str, is_header: Callable[[Row], bool]) -> _Guess:
    fallback = None
    for index, row in enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)):
        if len(row) > 1 and is_header(row):
            return _Guess(False, index, -len(row), delimiter)
        if fallback is None and any(row):
            fallback = _Guess(True, index, -len(row), delimiter)
    return fallback or _Guess(True, 0, 0, delimiter)
