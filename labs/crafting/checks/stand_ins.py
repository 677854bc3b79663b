"""Runs beside the student's code, in place of methods that have failed their own checks.

Any of the three may be where the student refuses an item that has no recipe, so that case is left
to their own method. Each function here is given that method, and returns its stand-in.
"""

import contextlib

import wiring
from requirement import Requirement

__tracebackhide__ = True

orders = []  # The stand-in for craft only takes notes, so a student's craft cannot borrow it.


def take_orders():
    return [orders.pop() for _ in range(len(orders))]


def _rows(table, owner):
    """A database takes the text "5" for the number 5, so the stand-ins do too."""
    number = int(owner) if str(owner).strip().isdecimal() else owner
    rows = wiring.opened[0].execute(f"SELECT * FROM {table}")
    return {item: quantity for whose, item, quantity in rows if whose == number}


def _has(player, required):
    held = _rows("inventory", player)
    return all(held.get(need.item, 0) >= need.quantity for need in required or ())


def get_requirements(own):
    def stand_in(dao, item):
        recipe = [Requirement(*line) for line in _rows("recipe", item).items()]
        with contextlib.suppress(Exception):
            if not recipe and own(dao, item) is None:
                return None
        return recipe

    return stand_in


def has_requirements(own):
    def stand_in(dao, player, required):
        with contextlib.suppress(Exception):
            if not required:
                return own(dao, player, required)
        return _has(player, required)

    return stand_in


def craft(own):
    def stand_in(dao, player, ingredients, product):
        if not ingredients or not _has(player, ingredients):
            return own(dao, player, ingredients, product)
        orders.append((int(player), {x.item: x.quantity for x in ingredients}, int(product)))
        return True

    return stand_in
