"""Runs beside the student's code. It leads every connection to the check's database, and stands
in for methods of the DAO that have failed their own part.
"""

import contextlib
import functools
import os
import sqlite3
import sys

from requirement import Requirement

__tracebackhide__ = True

CAMEL_CASE = {"get_requirements": "getRequirements", "has_requirements": "hasRequirements"}
opened = []  # The first connection is this file's own.
wrong_methods = set()
fixed_answers = {}  # By a method's name: it does nothing but return this.
orders = []  # What the stand-in for craft was asked for. It only takes notes.


def use_database(path):
    def connect(database, *args, **options):
        connection = sqlite3.Connection(path, *args, **options)
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        connection.execute("PRAGMA busy_timeout = 200")
        connection.set_progress_handler(lambda: True, 10_000_000)  # Interrupts endless SQL.
        opened.append(connection)
        _replace_methods(getattr(sys.modules.get("dao"), "DAO", None))  # It is imported by now.
        return connection

    connect(path, check_same_thread=False)
    sqlite3.connect = connect
    os.environ["CRAFT_DB_FOR_CHECKS"] = f"sqlite:///{path}"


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


def as_list(recipe):
    return [Requirement(*line) for line in recipe.items()]


def words_on(workbench):
    return [shape.get_text() for shape in workbench.shapes if hasattr(shape, "get_text")]


def do_nothing(*args, answer=None, **named):
    return answer


def _replace_methods(dao_class):
    stand_ins = {"get_requirements": _get, "has_requirements": _has, "craft": _craft}
    for name, stand_in in stand_ins.items():
        for spelling in {name, CAMEL_CASE.get(name, name)} & set(dir(dao_class)):
            own = getattr(dao_class, spelling)
            if name in fixed_answers:
                method = functools.partialmethod(do_nothing, answer=fixed_answers[name])
                setattr(dao_class, spelling, method)
            elif name in wrong_methods:
                setattr(dao_class, spelling, functools.partialmethod(stand_in, own))


# Any of the three may be where an item with no recipe is refused, so `own` keeps that case.


def _get(dao, own, item):
    recipe = as_list(_rows("recipe", item))
    with contextlib.suppress(Exception):
        if not recipe and own(dao, item) is None:
            return None
    return recipe


def _has(dao, own, player, required):
    with contextlib.suppress(Exception):
        if not required:
            return own(dao, player, required)
    held = _rows("inventory", player)
    return all(held.get(need.item, 0) >= need.quantity for need in required or ())


def _craft(dao, own, player, ingredients, product):
    if not ingredients or not _has(dao, own, player, ingredients):
        return own(dao, player, ingredients, product)
    orders.append((int(player), {need.item: need.quantity for need in ingredients}, int(product)))
    return True


def _rows(table, owner):
    """A database takes the text "5" for the number 5, so the stand-ins do too."""
    rows = opened[0].execute(f"SELECT * FROM {table}")
    return {item: quantity for whose, item, quantity in rows if str(whose) == str(owner).strip()}
