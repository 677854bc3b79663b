"""The data access object: all of your SQL goes in this file.

    recipe(item, ingredient, quantity)
    inventory(player, item, quantity)

The connection is used like one from Python's sqlite3 module, with a ? for each value:

    cursor = self.connection.execute("SELECT player FROM inventory WHERE item = ?", (item,))

The cursor has fetchone(), fetchall() and rowcount, and a for loop gives its rows. Each statement
is committed at once, unless it is inside `with self.connection.transaction():`.
"""

from database import Connection
from requirement import Requirement


class DAO:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def get_requirements(self, item: int) -> list[Requirement]:
        """A Requirement for each ingredient of this item. With no recipe, the list is empty."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError("get_requirements is not written yet")
        rows = self.connection.execute(
            "SELECT ingredient, quantity FROM recipe WHERE item = ? ORDER BY ingredient", (item,)
        )
        requirements = []
        for ingredient, quantity in rows:
            requirements.append(Requirement(ingredient, quantity))
        return requirements
        # END SOLUTION

    def has_requirements(self, player: int, required: list[Requirement]) -> bool:
        """Does this player have at least the required quantity of every item in the list?

        An empty list comes from an item with no recipe, which must never be crafted. Either
        return False for it here, or have your controller refuse it before asking.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError("has_requirements is not written yet")
        if len(required) == 0:
            return False
        for need in required:
            have = self.quantity_of(player, need.item)
            if have < need.quantity:
                return False
        return True
        # END SOLUTION

    def craft(self, player: int, ingredients: list[Requirement], product: int) -> None:
        """Take the ingredients from this player, and give them one of the product.

        For extra credit, do it all in one transaction that checks the ingredients again, and
        raise ValueError if they are gone.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError("craft is not written yet")
        with self.connection.transaction():
            # Another window may have spent them since the controller asked.
            if not self.has_requirements(player, ingredients):
                raise ValueError(f"Player {player} lacks the ingredients for item {product}.")
            for need in ingredients:
                self.take(player, need)
            self.give_one(player, product)
            self.delete_empty_rows(player)
        # END SOLUTION

    # BEGIN SOLUTION NO PROMPT
    def quantity_of(self, player: int, item: int) -> int:
        """How many of this item the player has."""
        cursor = self.connection.execute(
            "SELECT quantity FROM inventory WHERE player = ? AND item = ?", (player, item)
        )
        row = cursor.fetchone()
        if row is None:
            return 0
        return int(row[0])

    def take(self, player: int, need: Requirement) -> None:
        """Take one of a recipe's ingredients from the player."""
        self.connection.execute(
            "UPDATE inventory SET quantity = quantity - ? WHERE player = ? AND item = ?",
            (need.quantity, player, need.item),
        )

    def delete_empty_rows(self, player: int) -> None:
        """Drop the rows for items that the player has run out of."""
        self.connection.execute(
            "DELETE FROM inventory WHERE player = ? AND quantity = 0", (player,)
        )

    def give_one(self, player: int, item: int) -> None:
        """Add one to the player's row for this item, or make the row if there is none."""
        updated = self.connection.execute(
            "UPDATE inventory SET quantity = quantity + 1 WHERE player = ? AND item = ?",
            (player, item),
        )
        if updated.rowcount == 0:
            self.connection.execute(
                "INSERT INTO inventory (player, item, quantity) VALUES (?, ?, 1)", (player, item)
            )

    # END SOLUTION
