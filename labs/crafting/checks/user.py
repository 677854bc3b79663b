"""Somebody at the crafting window."""

import re

from world import PRODUCT, RECIPE, RECIPES, after_crafting, in_words

from objectdraw import Button, Label, Text, TextField

_SUCCESS = re.compile(r"\b(crafted|success\w*|done|congrat\w*)\b", re.IGNORECASE)
_CANNOT = re.compile(
    r"\bcan( ?no|['\u2019]?)t (be )?(craft|ma[dk]e)(?!.*\b(more|another|again))", re.I
)
_REFUSAL = re.compile(
    r"n['\u2019]t\b|\b(no|not|none|nope|nothing|never|cannot|cant|un\w+|in(suff|valid|complete)\w*"
    r"|impossible|miss\w*|need\w*|requir\w*|lack\w*|fail\w*|short|few|more|only|without|sorry"
    r"|error|denied|refus\w*|must|please|enter|type|try|be crafted)\b",
    re.IGNORECASE,
)


class User:
    def __init__(self, app, dao, world):
        assert app.controller is not None, (
            "Running controller.py should open the window. Keep the skeleton's last two lines."
        )
        self.app = app
        self._dao = dao
        self._world = world
        app.controller.show_message("")  # A greeting may come back later as a real message.
        self._furniture = self._words()

    def craft(self, player, item):
        """Fill in the fields, click Craft, and return the message that is showing afterwards."""
        for value, field in zip((player, item), self.app.widgets(TextField), strict=False):
            self.app.type(str(value), into=field)
        buttons = [each for each in self.app.widgets(Button) if "craft" in each.get_text().lower()]
        assert buttons, "The window has no button that says Craft."
        self.app.click(buttons[-1])
        self.app.advance(100)
        for order in self._dao.take_orders():  # Do the work that craft's stand-in has noted.
            meant = _number(player), RECIPES.get(_number(item)), _number(item)
            assert order == meant, (
                f"{_clicked(player, item)} Your controller called craft with this player, these "
                f"ingredients and this product: {order}."
            )
            self._world.give(meant[0], after_crafting(self._world.held(meant[0]), *meant[1:]))
        return " ".join(words for words in self._words() if words not in self._furniture)

    def craft_with_plenty(self, player):
        """See that crafting works at all, and return the message for that. Changes nothing."""
        inventories = self._world.read("inventory")
        self._world.give(player, dict.fromkeys(RECIPE, 50))
        message = self.craft(player, PRODUCT)
        assert PRODUCT in self._world.held(player), (
            f"Player {player} had plenty of every ingredient of item {PRODUCT}, but clicking "
            f"Craft did not make it. {window_said(message)}"
        )
        self._world.write("inventory", inventories)
        return message

    def expect_refusal(self, player, item, reason, success):
        """`success` is the message from craft_with_plenty, which a refusal must not resemble."""
        before = self._world.everything()
        message = self.craft(player, item)
        attempt = _clicked(player, item)
        assert self._world.everything() == before, (
            f"{attempt} {reason}, so nothing should change. {self._change_since(before[0])}"
        )
        assert _is_refusal(message, success), (
            f"{attempt} {reason}, so the window should say that the item cannot be crafted. "
            f"{window_said(message)}"
            + (" It says the same when it works." if message and message == success else "")
        )

    def _change_since(self, before):
        after = self._world.read("inventory")
        for player in [*before, *after]:
            old, new = before.get(player, {}), after.get(player, {})
            if old != new:
                return f"Player {player} had {in_words(old)}, and now has {in_words(new)}."
        return "The recipe table changed."

    def _words(self):
        """All that can be read in the window, apart from the given picture."""
        picture = self.app.controller.workbench.shapes
        own_texts = [text for text in self.app.shapes(Text) if text not in picture]
        worded = [*self.app.widgets(Label), *own_texts]
        return [words for each in worded if (words := each.get_text().strip())]


def window_said(message):
    return f"The window said {message!r}." if message else "The window showed no message."


def says_cannot(message):
    """Is this plainly a refusal? "Crafted! You cannot make another" is not."""
    return bool(_CANNOT.search(message))


def _is_refusal(message, success):
    """Any wording will do, unless it is the wording for success or plainly claims success."""
    claims_success = _SUCCESS.search(message) and not _REFUSAL.search(message)
    same = re.sub(r"\d+", "0", message) == re.sub(r"\d+", "0", success)
    return says_cannot(message) or (bool(message) and not same and not claims_success)


def _clicked(player, item):
    return f"Craft was clicked for player {player!r} and item {item!r}."


def _number(typed):
    return int(typed) if str(typed).strip().isdecimal() else None
