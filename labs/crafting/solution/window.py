"""The crafting window. This file is given: there is nothing to change in it."""

import sys
import textwrap
import threading
from collections.abc import Callable

import database
from workbench import HEIGHT, WIDTH, Contents, Workbench

from objectdraw import ActiveObject, Button, FrameWindowController, Label, Panel, TextField

__tracebackhide__ = True  # An error shows the lines of your own files, and none from here.

_REFRESH_MILLISECONDS = 200


class CraftingWindow(FrameWindowController):
    """Two fields, a Craft button and a message, under a live picture of the database."""

    def __init__(self) -> None:
        try:
            self.connection = database.connect()
            # The picture has a connection of its own, so it shows only what has been committed.
            self.__reader = database.connect()
        except database.CannotConnectError as error:
            sys.exit(str(error))
        self.__craft_action: Callable[[], object] | None = None
        self.__refreshing = threading.Lock()

        self.set_title("Crafting")
        self.resize(WIDTH, HEIGHT)
        self.workbench = Workbench(self.canvas)
        self.player_field = TextField("1", self.__craft, columns=6)
        self.item_field = TextField("11", self.__craft, columns=6)
        self.craft_button = Button("Craft", self.__craft)
        self.__message = Label()
        controls = Panel(
            Label("Player number"),
            self.player_field,
            Label("Item number"),
            self.item_field,
            self.craft_button,
        )
        self.add(Panel(controls, Panel(self.__message), columns=1))
        self.refresh()
        _Refresher(self)

    def set_craft_action(self, action: Callable[[], object]) -> None:
        """Have this method called when Craft is clicked, or Enter is pressed in a field."""
        if not callable(action):
            raise TypeError(
                f"set_craft_action() needs a method, but it was given {action!r}. "
                "Name the method without calling it: self.craft_clicked, not self.craft_clicked()."
            )
        self.__craft_action = action

    def show_message(self, text: object) -> None:
        """Show a few words under the button, until the next click."""
        self.__message.set_text(textwrap.fill(str(text), width=90, max_lines=3))

    def refresh(self) -> None:
        """Bring the picture up to date. The window does this by itself several times a second."""
        if not self.__refreshing.acquire(blocking=False):
            return  # Another thread is refreshing already, and is waiting for the database.
        try:
            self.workbench.show(self.__read_contents())
        except database.Error as error:
            self.workbench.show(f"The database cannot be read: {error}")
        finally:
            self.__refreshing.release()

    def __craft(self) -> None:
        self.show_message("")
        if self.__craft_action is None:
            self.show_message("This button does nothing yet: call set_craft_action in begin().")
            return
        self.__craft_action()
        self.refresh()

    def __read_contents(self) -> Contents:
        player, item = _number_in(self.player_field), _number_in(self.item_field)
        recipes: dict[int, dict[int, int]] = {}
        for row in self.__reader.execute("SELECT * FROM recipe ORDER BY item, ingredient"):
            recipes.setdefault(row["item"], {})[row["ingredient"]] = row["quantity"]
        held = self.__reader.execute("SELECT * FROM inventory WHERE player = ?", [player])
        inventory = {row["item"]: row["quantity"] for row in held if row["quantity"]}
        return Contents(player, item, inventory, recipes)


class _Refresher(ActiveObject):
    """Redraws the picture, to follow what is typed and what other windows have crafted."""

    def __init__(self, window: CraftingWindow) -> None:
        self.window = window
        self.start()

    def run(self) -> None:
        while True:
            self.pause(_REFRESH_MILLISECONDS)
            self.window.refresh()


def _number_in(field: TextField) -> int | None:
    digits = field.get_text().strip()
    return int(digits) if digits.isdecimal() and len(digits) <= 10 else None
