"""A database in a file, through Python's own sqlite3."""

import sqlite3
from collections.abc import Mapping

from drivers import dialects
from drivers.connection import WAIT_SECONDS, Connection
from drivers.cursor import Parameters

__tracebackhide__ = True  # An error shows the student's lines, and none from here.


class SQLite(Connection):
    def __init__(self, path: str) -> None:
        self.name = f"the SQLite file {path}"
        # A window's handlers do not run on the thread that opened the connection.
        self._file = sqlite3.connect(
            path, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )

    @property
    def in_transaction(self) -> bool:
        return self._file.in_transaction

    def close(self) -> None:
        self._file.close()

    def _begin(self) -> None:
        self._send("BEGIN IMMEDIATE")

    def _send(self, sql: str, parameters: Parameters = ()) -> sqlite3.Cursor:
        sql = dialects.translate(sql, dialects.FOR_SQLITE)
        if isinstance(parameters, Mapping):
            return self._file.execute(sql, {key: _bindable(parameters[key]) for key in parameters})
        return self._file.execute(sql, [_bindable(value) for value in parameters])


def _bindable(value: object) -> object:
    """sqlite3 refuses a number past 64 bits. As text it just matches no row, as on MySQL."""
    return str(value) if isinstance(value, int) and value.bit_length() > 63 else value
