"""Calls the student's DAO, with recipes that go in and come out as {ingredient: quantity}."""


class Crafter:
    def __init__(self, wiring, craft_is_wrong):
        import dao
        import database

        self.craft_is_wrong = craft_is_wrong
        self._wiring = wiring
        self._dao = dao.DAO(database.connect())

    def get_requirements(self, item):
        found = self._dao.get_requirements(item)
        assert isinstance(found, list | tuple) and all(map(_is_requirement, found)), (
            f"get_requirements({item}) should return a list of Requirement objects that hold whole "
            f"numbers. The list is empty if there is no recipe. Yours returned {found!r}."
        )
        recipe = {need.item: need.quantity for need in found}
        assert len(recipe) == len(found), f"get_requirements lists an ingredient twice: {found!r}."
        return recipe

    def has_requirements(self, player, recipe):
        return self._dao.has_requirements(player, self._wiring.as_list(recipe))

    def craft(self, player, recipe, product, *, commit=True):
        self._dao.craft(player, self._wiring.as_list(recipe), product)
        if commit:  # A forgotten commit has a check of its own.
            self._wiring.commit()


def _is_requirement(need):
    return all(type(getattr(need, name, None)) is int for name in ("item", "quantity"))
