"""Rewrites SQL, so that either database accepts the other's spellings."""

import re
from collections.abc import Callable

_QUOTED_OR_COMMENT = r"""'[^']*'|"[^"]*"|`[^`]*`|--[^\n]*|/\*.*?\*/"""

# Patterns and their replacements. A space stands for any white space.
FOR_SQLITE = {
    r"\bON DUPLICATE KEY UPDATE\b": "ON CONFLICT DO UPDATE SET",
    r"\bVALUES\s*\(\s*(player|item|ingredient|quantity)\s*\)": r"excluded.\1",
    r"\bINSERT IGNORE\b": "INSERT OR IGNORE",
    r"\bFOR UPDATE\b": "",  # A transaction locks the whole file already.
}
FOR_MYSQL = {
    r"\bON CONFLICT\s*(\([^)]*\))?\s*DO UPDATE SET\b": "ON DUPLICATE KEY UPDATE",
    r"\bON CONFLICT\s*(\([^)]*\))?\s*DO NOTHING\b": "ON DUPLICATE KEY UPDATE item = item",
    r"\bexcluded\.(\w+)": r"VALUES(\1)",
    r"\bINSERT OR IGNORE\b": "INSERT IGNORE",
    r"\bINSERT OR REPLACE\b": "REPLACE",
    r"==": "=",
}


def translate(sql: str, spellings: dict[str, str]) -> str:
    for pattern, spelling in spellings.items():
        sql = replace(pattern.replace(" ", r"\s+"), spelling, sql)
    return sql


def statements_in(script: str) -> list[str]:
    pieces = replace(";", "\0", script).split("\0")
    return [piece for piece in pieces if re.sub(_QUOTED_OR_COMMENT, "", piece).strip()]


def replace(pattern: str, new: str | Callable[[re.Match[str]], str], sql: str) -> str:
    """Like re.sub, but whatever is in quotes or in a comment is left alone."""
    return re.sub(
        f"{pattern}|(?P<kept>{_QUOTED_OR_COMMENT})",
        lambda found: found["kept"] or (found.expand(new) if isinstance(new, str) else new(found)),
        sql,
        flags=re.IGNORECASE | re.DOTALL,
    )
