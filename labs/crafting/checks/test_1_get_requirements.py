"""Part 1: Reading a recipe"""

import pytest
from world import NO_RECIPE, RECIPES, in_words


@pytest.mark.points(5)
def test_recipe(dao, world):
    """get_requirements lists each ingredient of an item, with its quantity."""
    for item, recipe in RECIPES.items():
        found = dao.get_requirements(item)
        assert found == recipe, (
            f"The recipe for item {item} takes {in_words(recipe)}. "
            f"Your get_requirements({item}) gave {in_words(found)}."
        )
    world.expect_no_transaction("get_requirements left a transaction open.")


@pytest.mark.points(2)
def test_no_recipe(dao):
    """An item with no recipe gives an empty list."""
    found = dao.get_requirements(NO_RECIPE)
    assert not found, (
        f"Item {NO_RECIPE} has no recipe, but your get_requirements gave {in_words(found)}."
    )
