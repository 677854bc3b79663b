"""Part 3: Crafting"""

import random

import pytest
from world import PRODUCT, RECIPE, RICH, after_crafting, in_words


@pytest.mark.points(2)
def test_long_game(dao, world):
    """The DAO stays right through many crafts, on data that you have not seen."""
    before = world.set_up_for(RICH)
    dao.craft(RICH, RECIPE, PRODUCT)  # Stand-ins alone must not earn these points.
    assert world.held(RICH) != before, "Your craft did not change the inventory."

    chance = random.Random(11)
    recipes = {
        item: {part: chance.randint(1, 4) for part in chance.sample(range(100, item), 3)}
        for item in range(104, 109)
    }
    inventories = {
        player: {item: chance.randint(8, 25) for item in range(100, 105)} for player in (101, 2002)
    }
    world.write("recipe", recipes)
    world.write("inventory", inventories)
    for _ in range(40):
        player, item = chance.choice(list(inventories)), chance.choice(list(recipes))
        recipe, before = recipes[item], inventories[player]
        story = f"Item {item} takes {in_words(recipe)}. Player {player} had {in_words(before)}."
        assert dao.get_requirements(item) == recipe, f"{story} get_requirements disagrees."
        can = all(before.get(part, 0) >= recipe[part] for part in recipe)
        assert dao.has_requirements(player, recipe) == can, f"{story} has_requirements is wrong."
        if can and not dao.craft_is_wrong:  # Part 3 has charged for that.
            dao.craft(player, recipe, item)
            inventories[player] = after_crafting(before, recipe, item)
        story += " craft left the wrong quantities."
        world.expect_stock(story, player, before, expected=inventories[player])
        assert world.read("inventory") == inventories, f"{story} Another player's stock changed."
