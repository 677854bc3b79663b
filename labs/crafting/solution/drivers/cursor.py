"""The answer to a statement."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

__tracebackhide__ = True  # An error shows the student's lines, and none from here.

Parameters = Sequence[Any] | Mapping[str, Any]


class Row(tuple[Any, ...]):
    """A tuple whose columns can also be read by name: row[0] or row["quantity"]."""

    columns: list[str]

    def keys(self) -> list[str]:
        return list(self.columns)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            names = [name.lower() for name in self.columns]
            if key.lower() not in names:
                raise IndexError(f"This row has no column {key!r}. It has {self.columns}.")
            key = names.index(key.lower())
        return super().__getitem__(key)


class Cursor(Iterator[Row], AbstractContextManager["Cursor"]):
    """Reads all of a statement's rows at once, as unread rows would keep a SQLite file locked."""

    description: Sequence[Sequence[Any]] | None = None
    rowcount = -1  # How many rows an INSERT, UPDATE or DELETE applied to.
    lastrowid: int | None = None

    def __init__(self, run: Callable[[str, Parameters], Any]) -> None:
        self._run = run
        self._rows: Iterator[Sequence[Any]] = iter(())

    def execute(self, sql: str, parameters: Parameters = ()) -> Cursor:
        answer = self._run(sql, parameters)  # None after BEGIN, COMMIT or ROLLBACK.
        self._rows = iter(answer.fetchall() if answer else ())
        self.description = answer.description if answer else None
        self.rowcount = answer.rowcount if answer else -1
        self.lastrowid = answer.lastrowid if answer else None
        return self

    def executemany(self, sql: str, many_parameters: Iterable[Parameters]) -> Cursor:
        self.rowcount = sum(self.execute(sql, each).rowcount for each in many_parameters)
        return self

    def fetchone(self) -> Row | None:
        return next(self, None)

    def fetchmany(self, size: int = 1) -> list[Row]:
        return list(itertools.islice(self, size))

    def fetchall(self) -> list[Row]:
        return list(self)

    def close(self) -> None:
        self._rows = iter(())

    def __next__(self) -> Row:
        row = Row(next(self._rows))
        row.columns = [column[0] for column in self.description or ()]
        return row

    def __exit__(self, *error: object) -> None:
        self.close()
