"""The connection that a DAO uses. Its subclasses, SQLite and MySQL, reach the database."""

from __future__ import annotations

import re
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from drivers.cursor import Cursor, Parameters

__tracebackhide__ = True  # An error shows the student's lines, and none from here.

WAIT_SECONDS = 20  # How long to wait for another window's transaction to end.

_BEGIN_OR_END = re.compile(
    r"\s*(BEGIN|START|COMMIT|END|ROLLBACK)"
    r"(\s+(DEFERRED|IMMEDIATE|EXCLUSIVE|TRANSACTION|WORK))*[\s;]*",
    re.IGNORECASE,
)
_CHANGE = re.compile(r"\s*(INSERT|UPDATE|DELETE|REPLACE)\b", re.IGNORECASE)


class CannotConnectError(sqlite3.OperationalError):
    """The database could not be opened. The message says what to do, and holds no password."""


class Connection(ABC):
    """Used like a connection from sqlite3. Outside a transaction, each statement is committed."""

    name: str  # Which database this is, without any password.
    autocommit = True  # While it is False, a change opens a transaction by itself.
    _depth = 0  # How many `with` blocks the program is inside.

    @property
    @abstractmethod
    def in_transaction(self) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _send(self, sql: str, parameters: Parameters = ()) -> Any:
        """Pass a statement to the database, and return that database's own kind of cursor."""

    @abstractmethod
    def _begin(self) -> None:
        """Open a transaction, as soon as no other connection has one."""

    def execute(self, sql: str, parameters: Parameters = ()) -> Cursor:
        """Run one statement, with a value from `parameters` in place of each ?."""
        return self.cursor().execute(sql, parameters)

    def executemany(self, sql: str, many_parameters: Iterable[Parameters]) -> Cursor:
        return self.cursor().executemany(sql, many_parameters)

    def cursor(self) -> Cursor:
        return Cursor(self._run)

    def transaction(self) -> Connection:
        """For `with`: the block's changes are all kept, or all undone if it raises an error."""
        return self

    def begin(self) -> None:
        if not self.in_transaction:
            self._begin()
        elif not self._depth:
            raise sqlite3.OperationalError(
                "A transaction is open already. End each one with commit() or rollback()."
            )

    def commit(self) -> None:
        if self.in_transaction:
            self._send("COMMIT")

    def rollback(self) -> None:
        if self.in_transaction:
            self._send("ROLLBACK")

    def __enter__(self) -> Connection:
        if not self.in_transaction:
            self._begin()
        if self._depth:
            self._send(f"SAVEPOINT depth{self._depth}")
        self._depth += 1
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        self._depth -= 1
        if not self._depth:
            try:
                if error_type is None:
                    self.commit()
            finally:
                self.rollback()  # After a commit that worked, there is nothing left to undo.
        elif error_type is not None and self.in_transaction:
            self._send(f"ROLLBACK TO SAVEPOINT depth{self._depth}")

    def _run(self, sql: str, parameters: Parameters) -> Any:
        if isinstance(parameters, str) or not isinstance(parameters, (Sequence, Mapping)):
            raise TypeError(
                f"execute() needs its values in a tuple or a list, but it was given "
                f"{parameters!r}. A tuple of one value needs a comma: (item,)."
            )
        if found := _BEGIN_OR_END.fullmatch(sql):
            actions = {"BEGIN": self.begin, "START": self.begin, "ROLLBACK": self.rollback}
            return actions.get(found[1].upper(), self.commit)()
        if not self.autocommit and _CHANGE.match(sql) and not self.in_transaction:
            self._begin()
        return self._send(sql, parameters)
