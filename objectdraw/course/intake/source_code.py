"""Making a student's Python files read and import the same on every machine."""

import re
from collections.abc import Mapping

from objectdraw.course.encoding import decode

# Python's coding comment, on the first or second line, such as "# -*- coding: latin-1 -*-".
_CODING = r"\A((?:[ \t]*(?:#.*)?\r?\n)??[ \t]*#[^\r\n]*?coding[:=][ \t]*)([-\w.]+)"
_STATEMENT = r"((?:^|[;:])[ \t]*"
_FROM = re.compile(_STATEMENT + r"from[ \t]+)(\w+)(?=[\w.]*[ \t]+import\b)", re.MULTILINE)
_IMPORT = re.compile(_STATEMENT + r"import[ \t]+)([^#;\n]+)", re.MULTILINE)
_IMPORTED = re.compile(r"(?<![\w.])(\w+)([\w.]*)([ \t]+as[ \t]+\w+)?")
_ENCODING_NAMES = {
    "utf-8-sig": "a byte order mark",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "cp1252": "Windows-1252",
}


def decode_source(data: bytes) -> tuple[str, str]:
    """Decode as the coding comment says, and then make the comment say UTF-8."""
    comment = re.match(_CODING.encode(), data[:1000])
    text, encoding = decode(data, comment[2].decode() if comment else "")
    return re.sub(_CODING, r"\1utf-8", text, flags=re.ASCII), encoding


def read_source(data: bytes) -> tuple[str, list[str]]:
    """Give a file's text, ready to save as UTF-8, and what was unusual in how it was saved."""
    text, encoding = decode_source(data)
    oddities = [] if encoding in ("ascii", "utf-8") else [_ENCODING_NAMES.get(encoding, encoding)]
    if "\r" in text:
        oddities.append("Windows line endings" if "\r\n" in text else "old Mac line endings")
        text = re.sub(r"\r\n?", "\n", text)
    return text, oddities


def rename_imports(text: str, new_names: Mapping[str, str]) -> str:
    """Point imports at renamed modules, keeping each line's number and the names that it binds.

    A second file under the old name would not do: Ball.py and ball.py are one file on most disks.
    """

    def imported(match: re.Match[str]) -> str:
        old, submodule, alias = match.groups("")
        if old not in new_names:
            return match[0]
        new = new_names[old]
        if alias:
            return f"{new}{submodule}{alias}"
        return f"{new}{submodule}, {new} as {old}" if submodule else f"{new} as {old}"

    text = _FROM.sub(lambda match: match[1] + new_names.get(match[2], match[2]), text)
    return _IMPORT.sub(lambda match: match[1] + _IMPORTED.sub(imported, match[2]), text)
