"""Somebody at the crafting window."""

import re

from world import PRODUCT, RECIPE, RECIPES, after_crafting

_SUCCESS = re.compile(r"\b(crafted|success\w*|done|congrat\w*)\b", re.I)
_REFUSAL = re.compile(
    r"n['\u2019]t\b|\b(no|not|none|nope|nothing|never|cannot|cant|un\w+|in(suff|valid|complete)\w*"
    r"|impossible|miss\w*|need\w*|requir\w*|lack\w*|fail\w*|short|few|more|only|without|sorry"
    r"|error|denied|refus\w*|must|please|enter|type|try|be crafted)\b",
    re.I,
)
# Plainly a refusal, which "Crafted! You cannot make another" is not.
CANNOT = re.compile(r"(?i)\bcan( ?no|['\u2019]?)t (be )?(craft|ma[dk]e)(?!.*(more|another|again))")


class User:
    def __init__(self, app, wiring, world):
        self.app, self._wiring, self._world = app, wiring, world
        self._window = app.controller
        assert self._window is not None, "controller.py opens no window. Keep its last two lines."
        # Drawing the database is slow, so it is done only where a replay should show it.
        self.redraw, self._window.refresh = self._window.refresh, wiring.do_nothing
        self._window.show_message("")  # A greeting may come back later as a real message.
        self._furniture = app.watch(0).texts()

    def craft(self, player, item):
        """Fill in the fields, click Craft, and return the last message that it brings."""
        self.app.advance(100)  # Keeps this click out of the last one's replay.
        self.app.type(str(player), into=self._window.player_field)
        self.app.type(str(item), into=self._window.item_field)
        self.app.click(self._window.craft_button)
        run = self.app.watch(3000)  # A program may take its time, for effect.
        orders, self._wiring.orders = self._wiring.orders, []
        for order in orders:  # Do the work that craft's stand-in has noted.
            who, what = _number(player), _number(item)
            assert order == (who, RECIPES.get(what), what), (
                f"{_clicked(player, item)} Your controller called craft with this player, these "
                f"ingredients and this product: {order}."
            )
            self._world.give(who, after_crafting(self._world.held(who), RECIPES[what], what))
        given = self._furniture + self._wiring.words_on(self._window.workbench)
        for time in [*reversed(run.text_changes), run.start]:
            if news := [text for text in run.texts(time) if text not in given]:
                return " / ".join(" ".join(text.split()) for text in news)
        return ""

    def craft_with_plenty(self, player, padding=""):
        """See that a click does something, and return its message. test_click judges what."""
        inventories = self._world.read("inventory")
        self._world.give(player, dict.fromkeys(RECIPE, 50))
        before = self._world.everything()
        typed = [f"{padding}{number}{padding}" for number in (player, PRODUCT)]
        message = self.craft(*typed)
        assert self._world.everything() != before, (
            f"{_clicked(*typed)} That player had plenty of every ingredient, but nothing was "
            f"made. {window_said(message)}"
        )
        self._world.write("inventory", inventories)
        return message

    def expect_refusal(self, player, item, reason, success):
        """Any wording will do, unless it claims success, or is the same as `success`."""
        before = self._world.everything()
        message = self.craft(player, item)
        if isinstance(player, int) and isinstance(item, int):
            self.redraw()
        story = f"{_clicked(player, item)} {reason}, so"
        self._world.expect_unchanged(f"{story} nothing should change.", before)
        complaint = f"{story} the window should say that the item cannot be crafted."
        complaint += f" {window_said(message)}"
        assert message, complaint
        if not CANNOT.search(message):
            is_same = re.sub(r"\d+", "0", message) == re.sub(r"\d+", "0", success)
            assert not is_same, f"{complaint} It says the same when it works."
            assert not _claims_success(message), complaint


def _claims_success(message):
    return all(map(_SUCCESS.search, message.split(" / "))) and not _REFUSAL.search(message)


def window_said(message):
    return f"The window said {message!r}." if message else "The window showed no message."


def _clicked(player, item):
    return f"Craft was clicked for player {player!r} and item {item!r}."


def _number(typed):
    return int(typed) if str(typed).strip().isdecimal() else None
