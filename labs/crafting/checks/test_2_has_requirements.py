"""Part 2: Looking in an inventory"""

import pytest
from world import EXACT, LACKING, ONE_SHORT, OWNER, RAN_OUT, RECIPE, RICH, STRANGER, in_words


@pytest.fixture
def expect(dao, world):
    def expect_answer(answer, *players, recipe=RECIPE):
        for player in players:
            before = world.everything()
            given = dao.has_requirements(player, recipe)
            assert given == answer, (
                f"The list asks for {in_words(recipe)}. Player {player} has "
                f"{in_words(world.held(player))}. has_requirements should return {answer}, "
                f"but yours returned {given!r}."
            )
            world.expect_no_transaction("has_requirements left a transaction open.")
            world.expect_unchanged("has_requirements should not change any table.", before)

    return expect_answer


@pytest.mark.points(3)
def test_plenty(expect):
    """has_requirements is True for a player with more than enough."""
    expect(True, RICH, OWNER, RAN_OUT)
    expect(True, RICH, recipe={21: 2})


@pytest.mark.points(2)
def test_exactly_enough(expect):
    """Exactly enough is enough."""
    expect(True, EXACT)


@pytest.mark.points(3)
def test_one_short(expect):
    """It is False for a player who is short of any one ingredient."""
    expect(False, *ONE_SHORT)


@pytest.mark.points(2)
def test_none_at_all(expect):
    """It is False for a player with none of an ingredient, and for an unknown player."""
    expect(False, *LACKING, STRANGER)
