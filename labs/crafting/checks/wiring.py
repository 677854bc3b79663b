"""Runs beside the student's code, and leads all of its connections to the check's database."""

import contextlib
import os
import sqlite3
import sys

__tracebackhide__ = True

CAMEL_CASE = {"get_requirements": "getRequirements", "has_requirements": "hasRequirements"}
opened = []  # The first is for the checks' own helpers.
replacements = {}  # By a method's name: a function that is given it, and returns another.


def use_database(path):
    def connect(database, *args, **options):
        connection = sqlite3.Connection(path, *args, **options)
        connection.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA busy_timeout = 200;"
        )
        connection.set_progress_handler(lambda: True, 10_000_000)  # Interrupts endless SQL.
        opened.append(connection)
        _replace_methods()  # By now the program has imported its DAO.
        return connection

    connect(path, check_same_thread=False)
    sqlite3.connect = connect
    os.environ["CRAFT_DB_FOR_CHECKS"] = f"sqlite:///{path}"


def _replace_methods():
    dao_class = getattr(sys.modules.get("dao"), "DAO", None)
    for name, make_stand_in in replacements.items():
        for spelling in {name, CAMEL_CASE.get(name, name)}:
            if hasattr(dao_class, spelling):
                setattr(dao_class, spelling, make_stand_in(getattr(dao_class, spelling)))


def replace(name, make_stand_in):
    replacements[name] = make_stand_in


def fix_answer(name, answer):
    replace(name, lambda own: lambda *args, **named: answer)


def commit():
    for connection in opened:
        with contextlib.suppress(sqlite3.ProgrammingError):  # The student has closed it.
            connection.commit()


def before_transaction(sql):
    """Have another window run a statement, just ahead of the student's BEGIN."""

    def interfere(statement):
        if statement.lstrip().upper().startswith(("BEGIN", "SAVEPOINT")):
            opened[0].executescript(sql)

    for connection in opened[1:]:
        with contextlib.suppress(sqlite3.ProgrammingError):
            connection.set_trace_callback(interfere)
