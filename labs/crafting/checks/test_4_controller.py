"""Part 4: The Craft button"""

import pytest
from user import CANNOT, window_said
from world import NO_RECIPE, OWNER, PRODUCT, RECIPES, RICH, STRANGER, after_crafting, in_words

NOT_NUMBERS = ["", "  ", "five", "5.5", "5 OR 1=1", "5'; DELETE FROM recipe"]
HUGE = "9" * 30


@pytest.mark.points(4)
def test_click(open_window, world, award):
    """Each click on Craft makes one of the item typed, for the player typed."""
    user = open_window()
    for hint in user.app.hints:
        assert hint.kind != "no-window", str(hint)
    for player, item in [(RICH, PRODUCT), (RICH, PRODUCT), (OWNER, 42)]:
        before = world.held(player)
        message = user.craft(player, item)
        user.redraw()
        story = (
            f"Craft was clicked for player {player} and item {item}, which takes "
            f"{in_words(RECIPES[item])}. {window_said(message)}"
        )
        world.expect_stock(story, player, before, after_crafting(before, RECIPES[item], item))
    if CANNOT.search(message):
        award(0.5, f"Item {item} was crafted, yet the window said {message!r}.")


@pytest.mark.points(3)
def test_refusal(open_window):
    """Without all of the ingredients, the window says that the item cannot be crafted."""
    user = open_window()
    for player in (13, 17, STRANGER):  # One is short, one has none of an item, one is unknown.
        success = user.craft_with_plenty(player)
        user.expect_refusal(player, PRODUCT, "That player lacks an ingredient", success)
    user.expect_refusal(HUGE, PRODUCT, "There is no such player", success)


@pytest.mark.points(2)
def test_no_recipe(open_window):
    """An item with no recipe is not made from nothing."""
    user = open_window()
    success = user.craft_with_plenty(RICH)
    for item in (NO_RECIPE, HUGE):
        user.expect_refusal(RICH, item, "That item has no recipe", success)


@pytest.mark.points(2)
def test_bad_input(open_window):
    """A field that holds no usable number gets a message, but spaces round a number are fine."""
    user = open_window()
    success = user.craft_with_plenty(RICH)
    for text in NOT_NUMBERS:
        user.expect_refusal(text, PRODUCT, "That is not a player's number", success)
        user.expect_refusal(RICH, text, "That is not an item's number", success)
    user.craft_with_plenty(RICH, padding=" ")


@pytest.mark.points(2)
def test_goes_through_the_dao(wiring, open_window, world):
    """The controller leaves the database work to the DAO's three methods."""
    open_window().craft_with_plenty(RICH)
    before = world.everything()
    # Any one of these answers should stop a craft. Nobody has any of item 999.
    scarce = wiring.as_list({999: 1})
    answers = {"has_requirements": False, "craft": None, "get_requirements": scarce}
    for name, answer in answers.items():
        wiring.fixed_answers = {name: answer}
        open_window(strict=False).craft(RICH, PRODUCT)  # A false answer may well cause a crash.
        assert world.everything() == before, (
            f"With your DAO's {name} made to do nothing but return {answer}, a click still changed "
            f"the database. Was the item crafted without calling your DAO's {name}?"
        )
