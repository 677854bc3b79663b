"""Part 3: Crafting"""

import contextlib

import pytest
from world import EXACT, OWNER, PRODUCT, RAN_OUT, RECIPE, RICH, after_crafting, in_words

CRAFTED = f"crafted item {PRODUCT} from {in_words(RECIPE)}"


@pytest.fixture
def expect(dao, world):
    """Crafts for a player, and compares their quantities of some items with the right ones."""

    def expect_right(player, items):
        before = world.set_up_for(player)
        dao.craft(player, RECIPE, PRODUCT)
        expected = after_crafting(before, RECIPE, PRODUCT)
        world.expect_stock(f"Player {player} {CRAFTED}.", player, before, expected, items)

    return expect_right


@pytest.mark.points(4)
def test_ingredients_go_down(expect):
    """craft takes the right quantity of each ingredient, down to the last one."""
    expect(RICH, RECIPE)
    expect(EXACT, RECIPE)


@pytest.mark.points(3)
def test_first_of_its_kind(expect):
    """A player who had none of the product now has one."""
    expect(RICH, [PRODUCT])


@pytest.mark.points(3)
def test_one_more(expect):
    """A player who has a row for the product already, even at zero, now has one more."""
    expect(OWNER, [PRODUCT])
    expect(RAN_OUT, [PRODUCT])


@pytest.mark.points(2)
def test_nothing_else(dao, wiring, world):
    """Other players, other items and the recipes are untouched."""
    did_something = False
    for player in (EXACT, RICH, OWNER, RAN_OUT):
        world.set_up_for(player)
        before = world.everything()
        with contextlib.suppress(Exception):  # The checks above have charged for a crash.
            dao.craft(player, RECIPE, PRODUCT)
        wiring.commit()
        story = (
            f"Player {player} {CRAFTED}, and something else changed. "
            "Does each WHERE name the player and item?"
        )
        world.expect_unchanged(story, before, crafter=player)
        if world.everything() != before:
            did_something = True
    assert did_something, "This cannot be checked until your craft changes the inventory."


@pytest.mark.points(1)
def test_saved(dao, world):
    """When craft returns, its changes have been committed."""
    before = world.set_up_for(RICH)
    dao.craft(RICH, RECIPE, PRODUCT, commit=False)
    world.expect_no_transaction("Your craft began a transaction and did not commit it.")
    assert world.held(RICH) != before, "Your craft did not change the inventory."
