"""Excel workbooks, read as rows of text."""

import io
import warnings
import zipfile
from pathlib import Path

from objectdraw.checking.errors import CourseError

_MOST_BYTES_UNZIPPED = 200 * 1024 * 1024


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes, path: Path) -> list[list[list[str]]]:
    """Give each visible sheet's rows. A formula gives the value that was last worked out."""
    import openpyxl  # Here, since it is slow to import and most gradebooks are CSV.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES_UNZIPPED:
                raise ValueError("it is too large")
            warnings.simplefilter("ignore")  # They are about styles, which do not matter here.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs state a sheet's size wrongly.
            return [[list(map(_text, row)) for row in sheet.values] for sheet in sheets]
    except Exception as error:  # openpyxl has no error class of its own for a damaged file.
        raise CourseError(
            f"{path} is neither a CSV file nor an .xlsx workbook that can be read ({error}). "
            'Open it, choose Save As, and pick "CSV UTF-8".'
        ) from error


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
