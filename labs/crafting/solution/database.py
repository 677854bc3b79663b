"""Opens the crafting database. This file is given: there is nothing to change in it.

    python database.py          says which database is in use
    python database.py reset    throws its rows away and puts the sample data back

The environment variable CRAFT_DB chooses the database. Without it, a SQLite file is used.
"""

import argparse
import contextlib
import os
import sys
from pathlib import Path
from sqlite3 import Error

# A handout has the drivers in this one file, and Python imports them from there.
sys.path.append(str(Path(__file__).resolve().with_name("drivers.zip")))

from drivers.connection import CannotConnectError, Connection
from drivers.dialects import statements_in
from drivers.mysql import MySQL
from drivers.sqlite import SQLite

__all__ = ["CannotConnectError", "Connection", "Error", "connect", "reset"]
__tracebackhide__ = True  # An error shows the lines of your own files, and none from here.

# The version of the tables. A SQLite file stores it as user_version, where 0 counts as 1.
FORMAT = 1

_FOLDER = Path(__file__).resolve().parent


def connect(url: str | None = None) -> Connection:
    """Open sqlite:///FILE or mysql://USER:PASSWORD@HOST:PORT/NAME; by default, CRAFT_DB.

    A new SQLite file gets the tables and the sample data. Nothing else is ever changed.
    """
    url = os.environ.get("CRAFT_DB_FOR_CHECKS", url)  # The checks never touch your database.
    if url is None:
        url = os.environ.get("CRAFT_DB", "").strip() or f"sqlite:///{_usual_file()}"
    scheme, _, rest = url.strip().partition("://")
    if scheme.lower() in ("mysql", "mariadb"):
        return MySQL(rest)
    if scheme.lower() == "sqlite" and rest.startswith("/") and rest != "/":
        return _open_file(os.path.expanduser(rest[1:]))
    raise CannotConnectError(  # The address is left out, as there may be a password in it.
        "The database's address (CRAFT_DB) should look like sqlite:///craft.db "
        "or like mysql://USER:PASSWORD@localhost/craft."
    )


def reset(connection: Connection) -> None:
    """Make any table that is missing, and replace every row with the sample data."""
    _run_file(connection, "schema.sql")
    with connection.transaction():
        connection.execute("DELETE FROM inventory")
        connection.execute("DELETE FROM recipe")
        _run_file(connection, "sample.sql")


def _usual_file() -> Path:
    """craft.db beside this file, or in ~/.objectdraw if this is read-only or the lab's source."""
    is_the_labs_own_copy = (_FOLDER.parent / "lab.ini").exists()
    if os.access(_FOLDER, os.W_OK) and not is_the_labs_own_copy:
        return _FOLDER / "craft.db"
    folder = Path.home() / ".objectdraw"
    with contextlib.suppress(OSError):  # Opening the file will report it, with advice.
        folder.mkdir(exist_ok=True)
    return folder / "craft.db"


def _open_file(path: str) -> Connection:
    try:
        with contextlib.ExitStack() as on_failure:
            connection = SQLite(path)
            on_failure.callback(connection.close)
            if connection.execute("PRAGMA user_version").fetchall()[0][0] > FORMAT:
                raise Error("it was saved by a newer release of this lab")
            _fill_if_new(connection)
            on_failure.pop_all()
    except Error as error:
        raise CannotConnectError(
            f"Cannot use the database file {path}: {error}. If it is there, rename it to start "
            "afresh. Otherwise set CRAFT_DB to sqlite:///FILE, in a folder that you can write to."
        ) from None
    return connection


def _fill_if_new(connection: Connection) -> None:
    def is_new() -> bool:
        return connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None

    if is_new():
        with connection.transaction():
            if is_new():  # Two windows may be opened at the same moment.
                reset(connection)
                connection.execute(f"PRAGMA user_version = {FORMAT}")


def _run_file(connection: Connection, name: str) -> None:
    for statement in statements_in((_FOLDER / "sql" / name).read_text(encoding="utf-8-sig")):
        connection.execute(statement)


def main() -> None:
    parser = argparse.ArgumentParser(description="Say which database is in use, or reset it.")
    parser.add_argument("command", nargs="?", choices=["reset"], help="put the sample data back")
    command = parser.parse_args().command
    try:
        with contextlib.closing(connect()) as connection:
            if command == "reset":
                reset(connection)
                print(f"The sample data is now in {connection.name}.")
            else:
                print(f"Connected to {connection.name}.")
    except Error as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
