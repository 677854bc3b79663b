"""The database that each check starts from. It is nothing like the sample, and is thrown away."""

import contextlib
import os
import sqlite3
from collections import Counter

PRODUCT, NO_RECIPE = 40, 77
SOUVENIR = 30  # It goes into nothing.
RECIPE = {21: 3, 23: 2, 27: 5}
RECIPES = {PRODUCT: RECIPE, 41: {21: 2}, 42: {23: 4, PRODUCT: 2}}

RICH, OWNER, RAN_OUT, EXACT, STRANGER = 5, 6, 7, 8, 99
ONE_SHORT = {12: {21: 2, 23: 9, 27: 9}, 13: {21: 9, 23: 1, 27: 9}, 14: {21: 9, 23: 9, 27: 4}}
LACKING = {15: {23: 9, 27: 9, SOUVENIR: 9}, 16: {21: 9, 23: 0, 27: 9}, 17: {21: 9, 23: 9}}
INVENTORIES = {
    RICH: {21: 10, 23: 7, 27: 16, SOUVENIR: 4},
    OWNER: {21: 4, 23: 5, 27: 9, PRODUCT: 3},
    RAN_OUT: {21: 6, 23: 6, 27: 6, PRODUCT: 0},
    EXACT: {21: 3, 23: 2, 27: 5, SOUVENIR: 1},
    **ONE_SHORT,
    **LACKING,
}
# For crafting. The others have so much that a statement that hits them by mistake still works.
BYSTANDERS = {player: dict.fromkeys([*RECIPE, PRODUCT, SOUVENIR], 500) for player in (2, 50)}


class World:
    """The checks' own way in to the database. The student's code can do anything to its file."""

    def __init__(self, path, schema):
        self.path = path
        self._file = sqlite3.connect(path, timeout=0, isolation_level=None)
        self._file.set_progress_handler(lambda: True, 1_000_000)  # Interrupts an endless trigger.
        self._identity = path.stat()
        self.close = self._file.close
        self.run(f"PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; {schema}")
        self.write("recipe", RECIPES)
        self.write("inventory", INVENTORIES)

    def run(self, script):
        with self._guarded():
            self._file.executescript(script)

    def read(self, table):
        """{player: {item: quantity}}, or the like for recipe. A row at zero is as good as none."""
        with self._guarded():
            rows = self._file.execute(f"SELECT * FROM {table}").fetchall()
        found = {}
        for row in rows:
            assert list(map(type, row)) == [int] * 3, (
                f"A row of {table} should be three whole numbers. Your code left {row!r:.80}."
            )
            if row[2]:
                found.setdefault(row[0], {})[row[1]] = row[2]
        return found

    def write(self, table, contents):
        rows = [(owner, *line) for owner, lines in contents.items() for line in lines.items()]
        inserts = "".join(f"INSERT INTO {table} VALUES {row};" for row in rows)
        self.run(f"BEGIN; DELETE FROM {table}; {inserts} COMMIT")

    def held(self, player):
        return self.read("inventory").get(player, {})

    def give(self, player, inventory):
        self.write("inventory", {**self.read("inventory"), player: inventory})

    def set_up_for(self, player):
        """Leave this player with what they start with, and nobody else but the bystanders."""
        self.write("inventory", {player: INVENTORIES[player], **BYSTANDERS})
        return self.held(player)

    def refuse_changes_to(self, item):
        """A statement that touches this item's rows now fails, as if the disk were full."""
        for change, row in [("INSERT", "NEW"), ("UPDATE", "NEW"), ("DELETE", "OLD")]:
            self.run(
                f"DROP TRIGGER IF EXISTS fail_{change};"
                f"CREATE TRIGGER fail_{change} BEFORE {change} ON inventory "
                f"WHEN {row}.item = {item} BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
            )

    def everything(self):
        return self.read("inventory"), self.read("recipe")

    def expect_stock(self, story, player, before, expected, items=None):
        """The player has the expected quantity of these items, or else of every item."""
        after = self.held(player)
        for item in items or after | expected:
            assert after.get(item) == expected.get(item), (
                f"{story}\n{_table(player, before, after, expected)}"
            )

    def expect_unchanged(self, story, before, crafter=None):
        """All is as everything() was before, but for a crafter's ingredients and product."""
        (old_stock, old_recipes), (new_stock, new_recipes) = before, self.everything()
        assert new_recipes == old_recipes, f"{story} The recipe table has changed."
        for player in sorted(old_stock | new_stock):
            old, new = old_stock.get(player, {}), new_stock.get(player, {})
            if player == crafter:
                old, new = _other_items(old), _other_items(new)
            assert new == old, f"{story}\n{_table(player, old, new, expected=old)}"

    def expect_no_transaction(self, message):
        with self._guarded(if_locked=message):
            self._file.executescript("BEGIN IMMEDIATE; ROLLBACK")

    @contextlib.contextmanager
    def _guarded(self, if_locked="Your code left a transaction open, which locks the database."):
        try:
            # SQLite obeys a journal that it finds beside a database, so none may be planted there.
            is_alone = os.listdir(self.path.parent) == [self.path.name]
            assert is_alone and os.path.samestat(self.path.lstat(), self._identity), (
                "Your code deleted or replaced the database's file, or put another beside it."
            )
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            damaged = f"After your code ran, the database could not be used: {error}"
            raise AssertionError(if_locked if "locked" in str(error) else damaged) from None


def after_crafting(inventory, recipe, product):
    return dict(Counter(inventory) - Counter(recipe) + Counter([product]))


def in_words(quantities):
    lines = sorted(quantities.items())
    return ", ".join(f"{count} of item {item}" for item, count in lines if count) or "nothing"


def _table(player, before, after, expected):
    lines = [f"Player {player}'s stock:", "    Item    Before     After  Expected"]
    for item in sorted(before | after | expected):
        had, has, should_have = before.get(item, 0), after.get(item, 0), expected.get(item, 0)
        mark = "" if has == should_have else "  <- wrong"
        lines.append(f"{item:8}{had:10}{has:10}{should_have:10}{mark}")
    return "\n".join(lines)


def _other_items(inventory):
    return {item: count for item, count in inventory.items() if item not in (*RECIPE, PRODUCT)}
