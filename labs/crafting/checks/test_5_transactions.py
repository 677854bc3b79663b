"""Extra credit: All or nothing"""

import pytest
from world import LACKING, ONE_SHORT, PRODUCT, RECIPE, RICH, SOUVENIR, in_words

# Doing nothing would pass these, so craft must first have shown that it can craft.
pytestmark = pytest.mark.after("test_first_of_its_kind")


@pytest.fixture
def refuses(dao, world):
    """Crafts for a player, and says whether that raised an error."""

    def craft_raises(player):
        try:
            dao.craft(player, RECIPE, PRODUCT)
        except AssertionError:  # Such as an endless loop, which is no refusal.
            raise
        except Exception:
            world.expect_no_transaction("Your craft raised an error, but did not roll back.")
            return True
        return False

    return craft_raises


@pytest.mark.points(2, extra_credit=True)
def test_failure_halfway(refuses, world):
    """If the database fails halfway through craft, the player loses nothing."""
    before = world.set_up_for(RICH)
    for item in (PRODUCT, *RECIPE):
        world.refuse_changes_to(item)
        refuses(RICH)
        story = f"The database refused to change item {item}, so the whole craft should be undone."
        world.expect_stock(story, RICH, before, expected=before)


@pytest.mark.points(1, extra_credit=True)
def test_checks_again(refuses, world):
    """craft raises an error and changes nothing if the ingredients are gone."""
    for player in (*ONE_SHORT, *LACKING):
        before = world.set_up_for(player)
        call = f"craft was asked for {in_words(RECIPE)} from a player with {in_words(before)}."
        assert refuses(player), f"{call} It should raise ValueError."
        world.expect_stock(f"{call} It should change nothing.", player, before, expected=before)


@pytest.mark.points(1, extra_credit=True)
def test_two_windows(refuses, dao, wiring, world):
    """Two windows cannot spend the same ingredient."""
    world.set_up_for(RICH)
    dao.craft(RICH, RECIPE, PRODUCT)  # Now all of the DAO's connections are open.
    wiring.before_transaction(f"DELETE FROM inventory WHERE player = {RICH}")
    refused = refuses(RICH)
    assert SOUVENIR not in world.held(RICH), "Your craft does not open a transaction."
    assert refused and not world.held(RICH), (
        "Another window spent the ingredients just before your transaction began, and your craft "
        "went ahead. Check the ingredients inside the transaction."
    )
