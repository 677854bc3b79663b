"""The crafting program. Run this file to open its window.

CraftingWindow has made the widgets and opened the database. From it you get:

    self.connection                   to hand to your DAO
    self.player_field.get_text()      what is typed in each field, as text
    self.item_field.get_text()
    self.set_craft_action(method)     says what to call when Craft is clicked
    self.show_message(text)           tells the user what happened
"""

import database  # SOLUTION NO PROMPT
from dao import DAO
from items import name_of  # SOLUTION NO PROMPT
from window import CraftingWindow

# BEGIN SOLUTION NO PROMPT
MOST_DIGITS = 10  # Enough for any player's or item's number.
# END SOLUTION


class Controller(CraftingWindow):
    def begin(self) -> None:
        """Make a DAO, and link the Craft button to craft_clicked."""
        # BEGIN SOLUTION
        self.dao = DAO(self.connection)
        self.set_craft_action(self.craft_clicked)
        # END SOLUTION

    def craft_clicked(self) -> None:
        """Craft the item for the player, through the DAO, or say that it cannot be crafted.

        An item with no recipe cannot be crafted: refuse it here, unless your has_requirements
        does. A field that does not hold a number gets a message too.
        """
        # BEGIN SOLUTION
        player = number_in(self.player_field.get_text())
        item = number_in(self.item_field.get_text())
        if player is None:
            self.show_message("Type the player's number, such as 1.")
        elif item is None:
            self.show_message("Type the item's number, such as 11.")
        else:
            try:
                self.show_message(self.try_to_craft(player, item))
            except database.Error as error:
                self.show_message(f"The item cannot be crafted just now: {error}")
        # END SOLUTION

    # BEGIN SOLUTION NO PROMPT
    def try_to_craft(self, player: int, item: int) -> str:
        """Craft the item if that is allowed, and say how it went."""
        refusal = f"{name_of(item)} cannot be crafted"
        required = self.dao.get_requirements(item)
        if not required:
            return f"{refusal}: it has no recipe."
        if not self.dao.has_requirements(player, required):
            return f"{refusal}: player {player} does not have all of the ingredients."
        try:
            self.dao.craft(player, required, item)
        except ValueError:
            return f"{refusal}: its ingredients have just been spent in another window."
        return f"{name_of(item)} crafted for player {player}."

    # END SOLUTION


# BEGIN SOLUTION NO PROMPT
def number_in(text: str) -> int | None:
    """The whole number that was typed, or None if it is anything else or is far too long."""
    digits = text.strip()
    if digits.isdecimal() and len(digits) <= MOST_DIGITS:
        return int(digits)
    return None


# END SOLUTION
if __name__ == "__main__":
    Controller().start_controller()
