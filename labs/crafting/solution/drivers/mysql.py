"""A database on a MySQL or MariaDB server, through PyMySQL. It raises sqlite3's errors."""

import re
import sqlite3
import sys
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from drivers import dialects
from drivers.connection import WAIT_SECONDS, CannotConnectError, Connection
from drivers.cursor import Parameters

__tracebackhide__ = True  # An error shows the student's lines, and none from here.

# The last @ ends the password, so that one with @, / or # in it works as it is typed.
_ADDRESS = re.compile(
    r"(?P<user>[^:]+)(:(?P<password>.*))?@"
    r"(?P<host>[\w.-]+|\[[\da-fA-F:]+\])(:(?P<port>\d{1,5}))?/(?P<database>[\w$%-]+)/?"
)
_LOCK = "LEFT(CONCAT('crafting:', DATABASE()), 64)"  # The name of a lock on the server.
_IN_TRANSACTION = 1  # A flag in the status that the server sends with each answer.

# The server's numbers for its errors.
_REFUSED_USER = (1045, 1698)
_NO_SUCH_DATABASE = (1044, 1049)
_NO_SUCH_TABLE = 1146
_BROKEN_CHECK = (3819, 4025)


class MySQL(Connection):
    def __init__(self, address: str) -> None:
        found = _ADDRESS.fullmatch(address)
        if found is None or not 0 < (port := int(found["port"] or 3306)) < 65536:
            raise CannotConnectError(
                "A MySQL address (CRAFT_DB) should look like mysql://USER:PASSWORD@localhost/craft,"
                " or with a port, mysql://USER:PASSWORD@localhost:3306/craft."
            )
        user, database = unquote(found["user"]), unquote(found["database"])
        host = found["host"].strip("[]")
        self.name = f"the MySQL database {database} at {host}:{port}"
        self._holds_lock = False
        try:
            import pymysql
        except ImportError:
            raise CannotConnectError(f"A MySQL database needs {_package('PyMySQL')}") from None
        decimal = pymysql.constants.FIELD_TYPE.NEWDECIMAL
        try:
            self._server: Any = pymysql.connect(
                user=user,
                password=unquote(found["password"] or "").encode("utf-8"),
                host=host,
                port=port,
                database=database,
                autocommit=True,
                connect_timeout=5,
                read_timeout=2 * WAIT_SECONDS,
                # As on SQLite, SUM and AVG give an int or a float,
                conv={**pymysql.converters.conversions, decimal: _number},
                # rowcount includes rows that an UPDATE left as they were,
                client_flag=pymysql.constants.CLIENT.FOUND_ROWS,
                # and what a transaction has read cannot change before it ends.
                init_command="SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE",
            )
        except (pymysql.Error, RuntimeError, UnicodeError) as error:
            raise CannotConnectError(_advice(error, f"{host}:{port}", user, database)) from None

    @property
    def in_transaction(self) -> bool:
        return bool(self._server.open and self._server.server_status & _IN_TRANSACTION)

    def close(self) -> None:
        if self._server.open:
            self._server.close()

    def _begin(self) -> None:
        # Without this lock, the server lets transactions overlap and aborts one when two collide.
        if not self._send(f"SELECT GET_LOCK({_LOCK}, ?)", [WAIT_SECONDS]).fetchone()[0]:
            raise sqlite3.OperationalError("database is locked")
        self._holds_lock = True
        self._send("START TRANSACTION")

    def _send(self, sql: str, parameters: Parameters = ()) -> Any:
        try:
            cursor = self._server.cursor()
            cursor.execute(*_for_pymysql(sql, parameters))
        except self._server.Error as error:
            raise self._as_sqlite_error(error) from None
        if cursor.description:
            cursor.rowcount = -1  # As sqlite3 has it after a SELECT.
        if self._holds_lock and not self.in_transaction:
            self._holds_lock = False
            self._send(f"DO RELEASE_LOCK({_LOCK})")
        return cursor

    def _as_sqlite_error(self, error: Exception) -> sqlite3.Error:
        code, words = error.args[0], error.args[-1]
        if not self._server.open:
            return sqlite3.OperationalError(
                f"The connection to {self.name} has ended. "
                "See that the server is running, then start this program again."
            )
        if code == _NO_SUCH_TABLE:
            return sqlite3.OperationalError(
                f"{words}. If the files in sql/ are not imported yet, run: python database.py reset"
            )
        name = "IntegrityError" if code in _BROKEN_CHECK else type(error).__name__
        kind: type[sqlite3.Error] = getattr(sqlite3, name, sqlite3.DatabaseError)
        return kind(words)


def _for_pymysql(sql: str, parameters: Parameters) -> tuple[str, dict[str, Any]]:
    """The statement with PyMySQL's %(name)s for each ?, ?1 or :name, and the values by name."""
    names: list[str] = []

    def placeholder(found: re.Match[str]) -> str:
        names.append(found[0][1:] or str(len(names) + 1))
        return f"%({names[-1]})s"

    sql = dialects.translate(sql, dialects.FOR_MYSQL).replace("%", "%%")
    sql = dialects.replace(r"\?\d*|:[a-z_]\w*", placeholder, sql)
    if not isinstance(parameters, Mapping):
        if len(parameters) != len(set(names)):
            raise sqlite3.ProgrammingError(
                f"The statement has places for {len(set(names))} values, but got {len(parameters)}."
            )
        parameters = {str(number): value for number, value in enumerate(parameters, start=1)}
    if missing := [name for name in names if name not in parameters]:
        raise sqlite3.ProgrammingError(f"No value was given for placeholder {missing[0]}.")
    return sql, {name: parameters[name] for name in names}


def _advice(error: Exception, place: str, user: str, database: str) -> str:
    server = f"MySQL server at {place}"
    code = error.args[0] if error.args else None
    if code in _REFUSED_USER:
        return (
            f"The {server} refused the user {user}. Check the user name and password in CRAFT_DB."
        )
    if code in _NO_SUCH_DATABASE:
        return (
            f"The {server} has no database called {database} that {user} may use. "
            "Make it with CREATE DATABASE, and GRANT it to that user."
        )
    if "cryptography" in str(error):
        return f"Signing in to the {server} needs {_package('cryptography')}"
    return (
        f"Cannot reach the {server}. Start it, or correct CRAFT_DB, or unset CRAFT_DB to use "
        f"SQLite.\nThe reason given was: {error.args[-1] if error.args else error}"
    )


def _package(name: str) -> str:
    python = sys.executable.replace("pythonw.exe", "python.exe")  # IDLE's would print nothing.
    note = "\nIn PowerShell, put & and a space before that." if sys.platform == "win32" else ""
    return f'the {name} package. Install it with:\n  "{python}" -m pip install {name}{note}'


def _number(digits: str) -> float:
    return float(digits) if "." in digits else int(digits)
