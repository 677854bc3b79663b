"""Part 3: Crafting"""

import contextlib

import pytest
from world import (
    EXACT,
    OWNER,
    PRODUCT,
    RAN_OUT,
    RECIPE,
    RICH,
    after_crafting,
    differences,
    in_words,
)


@pytest.fixture(autouse=True)
def stand_ins(dao):
    dao.use_stand_ins("get_requirements", "has_requirements")


@pytest.fixture
def expect(dao, world):
    """Crafts for a player, and compares their quantities of some items with the right ones."""

    def expect_right(player, items):
        before = world.set_up_for(player)
        dao.craft(player, RECIPE, PRODUCT)
        right, found = after_crafting(before, RECIPE, PRODUCT), world.held(player)
        assert all(found.get(item) == right.get(item) for item in items), (
            f"Player {player} crafted item {PRODUCT} from {in_words(RECIPE)}.\n"
            f"{differences(before, right, found)}"
        )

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
def test_nothing_else(dao, world):
    """Other players, other items and the recipes are untouched."""
    changed = False
    for crafter in (EXACT, RICH, OWNER, RAN_OUT):
        held = world.set_up_for(crafter)
        inventories, recipes = world.everything()
        with contextlib.suppress(Exception):  # The checks above have charged for a crash.
            dao.craft(crafter, RECIPE, PRODUCT)
        dao.wiring.commit()
        changed |= world.held(crafter) != held
        for player in sorted({*inventories, *world.read("inventory")}):
            before, after = inventories.get(player, {}), world.held(player)
            others = {*before, *after} - ({*RECIPE, PRODUCT} if player == crafter else set())
            assert all(before.get(item) == after.get(item) for item in others), (
                f"Player {crafter} crafted item {PRODUCT}, and player {player} went from "
                f"{in_words(before)} to {in_words(after)}. "
                "Does each WHERE name the player and item?"
            )
        assert world.read("recipe") == recipes, "Your craft changed the recipe table."
    assert changed, "This cannot be checked until your craft changes the inventory."


@pytest.mark.points(1)
def test_saved(dao, world):
    """When craft returns, its changes have been committed."""
    before = world.set_up_for(RICH)
    dao.craft(RICH, RECIPE, PRODUCT, commit=False)
    world.expect_no_transaction(
        "Your craft began a transaction and did not commit it, so its changes would be lost."
    )
    assert world.held(RICH) != before, "Your craft did not change the inventory."
