"""Reading the level files. Each has a few settings, a blank line, and a map drawn in symbols."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import chardet

from world.grid import COLUMNS, ROWS, Cell

WALL, FLOOR, START, STAIRS, CROWN, SPIKES, LAVA = "#", ".", "@", ">", "C", "^", "~"
DOORS = {"G": "gold", "B": "blue", "R": "red"}
KEYS = {"g": "gold", "b": "blue", "r": "red"}
TREASURES = {"$": "coin", "*": "gem", "+": "heart", CROWN: "crown"}
MONSTERS = {"s": "slime", "v": "bat", "k": "skeleton", "W": "warden"}
SYMBOLS = [WALL, FLOOR, START, STAIRS, SPIKES, LAVA, *DOORS, *KEYS, *TREASURES, *MONSTERS]

SETTINGS = ("format", "title", "hint", "stone")
CHOICES = {"format": ["1"], "stone": ["grey", "moss", "ember"]}
MOST_BYTES = 10_000
# How editors save text. With every encoding to choose from, a short title would be misread.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]

Line = tuple[int, str]  # Its number in the file, and its text.


@dataclass(frozen=True)
class Level:
    title: str
    hint: str
    stone: str
    symbols: dict[Cell, str]

    def find(self, symbol: str) -> list[Cell]:
        return [cell for cell, found in self.symbols.items() if found == symbol]


class LevelError(Exception):
    """A level cannot be played. The message says where the mistake is, and how to mend it."""


def read_levels(folder: Path) -> list[Level]:
    """Read 1.txt, 2.txt and so on, in order."""
    numbered = [path for path in folder.glob("*.txt") if path.stem.isdecimal()]
    if not numbered:
        raise LevelError(f"There are no levels in {folder}. The first should be called 1.txt.")
    return [read_level(path) for path in sorted(numbered, key=lambda path: int(path.stem))]


def read_level(path: Path) -> Level:
    try:
        lines = _lines_of(path)
        heading = [line for line in lines if re.match(r"[A-Za-z]+\s*:", line[1])]
        settings = _read_settings(heading)
        symbols = _read_map([line for line in lines if line not in heading])
    except OSError as error:
        raise LevelError(f"{path.name} cannot be read: {error.strerror}.") from None
    except LevelError as error:
        raise LevelError(f"{path.name}, {error}") from None
    return Level(settings["title"], settings["hint"], settings["stone"], symbols)


def _mistake(line_number: int, problem: str) -> LevelError:
    return LevelError(f"line {line_number}: {problem}")


def _lines_of(path: Path) -> list[Line]:
    """The lines that are not blank, however an editor has saved them."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise _mistake(1, f"a level has at most {MOST_BYTES:,} bytes. Is this the right file?")
    encoding = chardet.detect(data, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise _mistake(1, "this is not plain text. Save it from a text editor, as UTF-8.")
    text = data.decode(encoding, errors="replace")
    numbered = enumerate(text.splitlines(), start=1)
    return [(number, line.strip()) for number, line in numbered if line.strip()]


def _read_settings(lines: list[Line]) -> dict[str, str]:
    settings = {"hint": "", "stone": "grey"}
    for number, line in lines:
        name, value = (part.strip() for part in line.split(":", 1))
        name = name.lower()
        if name not in SETTINGS:
            raise _mistake(number, f"{name} is not one of the settings: {', '.join(SETTINGS)}.")
        if name in CHOICES and value not in CHOICES[name]:
            raise _mistake(number, f"{name} must be {' or '.join(CHOICES[name])}, not {value!r}.")
        settings[name] = value
    for name, example in [("format", "1"), ("title", "The Cellar")]:
        if name not in settings:
            raise _mistake(1, f"the {name} is missing. Add a line like this: {name}: {example}")
    return settings


def _read_map(lines: list[Line]) -> dict[Cell, str]:
    symbols = {}
    for row, (number, line) in enumerate(lines[:ROWS]):
        if len(line) != COLUMNS:
            raise _mistake(number, f"a row needs {COLUMNS} symbols, and this has {len(line)}.")
        for column, symbol in enumerate(line):
            if symbol not in SYMBOLS:
                raise _mistake(number, f"{symbol!r} is not one of the symbols: {' '.join(SYMBOLS)}")
            symbols[Cell(column, row)] = symbol
    if len(lines) != ROWS:
        last = lines[: ROWS + 1][-1][0] if lines else 1
        raise _mistake(last, f"the map needs {ROWS} rows, and it has {len(lines)}.")
    _check_playable(symbols, [number for number, _ in lines])
    return symbols


def _check_playable(symbols: dict[Cell, str], line_numbers: list[int]) -> None:
    present = set(symbols.values())
    keys = {KEYS[symbol] for symbol in present if symbol in KEYS}
    if "W" in present:
        keys.add("red")  # The Warden carries it.
    starts = [cell for cell, symbol in symbols.items() if symbol == START]
    for cell, symbol in symbols.items():
        number = line_numbers[cell.row]
        on_edge = cell.column in (0, COLUMNS - 1) or cell.row in (0, ROWS - 1)
        if on_edge and symbol != WALL:
            raise _mistake(number, f"the outer wall has a gap. Put {WALL} in place of {symbol}.")
        if symbol in DOORS and DOORS[symbol] not in keys:
            raise _mistake(number, f"the {DOORS[symbol]} door has no key. Add {symbol.lower()}.")
        if symbol == START and cell != starts[0]:
            raise _mistake(number, f"this is a second {START}, and the hero needs just one start.")
    if not starts:
        raise _mistake(line_numbers[0], f"the map has no start. Add {START} for the hero.")
    if not present & {STAIRS, CROWN}:
        raise _mistake(line_numbers[0], f"the map has no way out. Add {STAIRS} or {CROWN}.")
