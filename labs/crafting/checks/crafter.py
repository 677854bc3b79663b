"""Calls the student's DAO, with recipes that go in and come out as {ingredient: quantity}."""

import functools


class Crafter:
    def __init__(self, student, world, wrong):
        self.wrong = wrong  # The methods that have failed an earlier part.
        self.wiring = student.load("wiring.py")
        self.wiring.use_database(str(world.path))
        self._student = student
        self._stand_ins = None

    def use_stand_ins(self, *names):
        """Replace those of these methods that are wrong. Do this before anything else."""
        for name in set(names) & set(self.wrong):
            self._stand_ins = self._stand_ins or self._student.load("stand_ins.py")
            self.wiring.replace(name, getattr(self._stand_ins, name))

    def take_orders(self):
        """What the stand-in for craft has been asked for since this was last called."""
        return self._stand_ins.take_orders() if self._stand_ins else []

    def get_requirements(self, item):
        found = self._dao.get_requirements(item)
        assert isinstance(found, list | tuple) and all(map(_is_requirement, found)), (
            f"get_requirements({item}) should return a list of Requirement objects that hold whole "
            f"numbers. The list is empty if there is no recipe. Yours returned {found!r}."
        )
        recipe = {need.item: need.quantity for need in found}
        assert len(recipe) == len(found), (
            f"get_requirements({item}) lists an ingredient twice: {found!r}."
        )
        return recipe

    def has_requirements(self, player, recipe):
        answer = self._dao.has_requirements(player, self.as_list(recipe))
        assert answer in (True, False), (
            f"has_requirements should return True or False. Yours returned {answer!r}."
        )
        return answer

    def craft(self, player, recipe, product, *, commit=True):
        self._dao.craft(player, self.as_list(recipe), product)
        if commit:  # A forgotten commit has a check of its own.
            self.wiring.commit()

    def as_list(self, recipe):
        from requirement import Requirement

        return [Requirement(*line) for line in recipe.items()]

    @functools.cached_property
    def _dao(self):
        import dao
        import database

        return dao.DAO(database.connect())


def _is_requirement(need):
    return all(type(getattr(need, name, None)) is int for name in ("item", "quantity"))
