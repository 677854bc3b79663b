"""Making a student's Python files read and import the same on every machine."""

import re
from collections.abc import Mapping

from objectdraw.course.encoding import decode

# A coding comment on the first or second line, such as "# -*- coding: latin-1 -*-".
_COOKIE = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)", re.ASCII)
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


def read_source(data: bytes) -> tuple[str, list[str]]:
    """Give a file's text, ready to save as UTF-8, and what was unusual in how it was saved."""
    cookie = _COOKIE.match(data[:1000].decode("latin-1"))
    declared = cookie[2] if cookie else ""
    text, encoding = decode(data, declared)
    was_utf8 = text.encode("utf-8", "replace") == data
    oddities = [] if was_utf8 else [_ENCODING_NAMES.get(encoding, declared or encoding)]
    if "\r" in text:
        oddities.append("Windows line endings" if "\r\n" in text else "old Mac line endings")
        text = re.sub(r"\r\n?", "\n", text)
    cookie = _COOKIE.match(text)
    if cookie and cookie[2].lower() not in ("utf-8", "utf8"):
        text = cookie[1] + "utf-8" + text[cookie.end() :]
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
