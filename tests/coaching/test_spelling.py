"""move_to and moveTo are one method, however a program defines, overrides or calls it."""

import functools

import pytest
from support.shell import python

import objectdraw
from objectdraw import ActiveObject, DrawingCanvas, FilledRect, Location, WindowController
from objectdraw.coaching import habits
from objectdraw.coaching.spelling import other_spelling
from objectdraw.coaching.twins import BothSpellings

CLASSES = [each for name in objectdraw.__all__ if isinstance(each := vars(objectdraw)[name], type)]
SPELLINGS = ["move_to", "moveTo"]


def square(kind):
    return kind(0, 0, 9, 9, DrawingCanvas())


@pytest.mark.parametrize("cls", CLASSES)
def test_every_method_has_both_spellings(cls):
    methods = [name for name in dir(cls) if name[0].islower() and callable(getattr(cls, name, 0))]
    assert methods
    for name in methods:
        assert other_spelling(other_spelling(name)) == name
        assert callable(getattr(cls, other_spelling(name)))


def test_functions_have_both_spellings_and_submodules_still_import():
    code = "from objectdraw import getImage, get_image, testing; print(getImage is get_image)"
    assert python("-c", code).stdout == "True\n"
    assert not hasattr(objectdraw, "Zebra")


@pytest.mark.parametrize("called", SPELLINGS)
@pytest.mark.parametrize("inner", SPELLINGS)
@pytest.mark.parametrize("outer", SPELLINGS)
@pytest.mark.parametrize("passed_on_as", SPELLINGS)
def test_two_levels_of_override_each_run_once(called, inner, outer, passed_on_as):
    def shifted(self, x, y):
        getattr(super(parent, self), passed_on_as)(x + 1, y)

    def doubled(self, x, y):
        getattr(super(child, self), passed_on_as)(2 * x, y)

    parent = type("Parent", (FilledRect,), {inner: shifted})
    child = type("Child", (parent,), {outer: doubled})
    shape = square(child)
    getattr(shape, called)(10, 5)
    assert shape.get_location() == Location(21, 5)


def logged(method):
    @functools.wraps(method)
    def wrapper(*args):
        return method(*args)

    return wrapper


@pytest.mark.parametrize("called", SPELLINGS)
@pytest.mark.parametrize("decorator", [lambda method: method, logged])
def test_an_override_may_call_its_other_spelling(called, decorator):
    class Snapping(FilledRect):
        follower = None

        @decorator
        def moveTo(self, x, y):
            self.move_to(round(x, -1), y)
            if self.follower:
                self.follower.move_to(x + 20, y)

    shape = square(Snapping)
    shape.follower = square(Snapping)
    getattr(shape, called)(14, 0)
    assert (shape.get_x(), shape.follower.get_x()) == (10, 30)


def test_a_handler_from_a_mixin_is_heard(launch):
    class Counting:
        def onMousePress(self, point):
            self.heard = point

    class Program(Counting, WindowController):
        pass

    app = launch(Program)
    app.press(3, 4)
    assert app.controller.heard == Location(3, 4)
    assert app.hints == []


@pytest.mark.parametrize(("near", "far"), [("get_name", "getName"), ("getName", "get_name")])
def test_the_nearer_definition_wins_whatever_its_spelling(near, far):
    near_method, far_method = {near: lambda self: "near"}, {far: lambda self: "far"}
    near_mixin, far_mixin = type("Near", (), near_method), type("Far", (), far_method)
    for bases, body in [
        ((far_mixin, BothSpellings), near_method),
        ((near_mixin, far_mixin, BothSpellings), {}),
        ((BothSpellings, near_mixin, far_mixin), {}),
        ((type("Parent", (BothSpellings,), near_method), far_mixin), {}),
        ((near_mixin, type("Parent", (BothSpellings,), far_method)), {}),
    ]:
        thing = type("Thing", bases, body)()
        assert thing.get_name() == thing.getName() == "near"


def test_a_twin_never_replaces_what_the_student_wrote():
    class Ball(ActiveObject):
        max_speed = 5

        def maxSpeed(self):
            return self.max_speed

        def get_size(self):
            return "snake"

        def getSize(self):
            return "camel"

        def start_(self):
            pass

    assert (Ball().maxSpeed(), Ball().get_size(), Ball().getSize()) == (5, "snake", "camel")
    assert Ball.start is ActiveObject.start


def test_a_fault_inside_a_property_is_not_blamed_on_the_property():
    class Ball(ActiveObject):
        @property
        def bottom(self):
            return self.ovall

    with pytest.raises(AttributeError, match="no attribute or method called 'ovall'"):
        _ = Ball().bottom


def test_every_synonym_leads_to_a_real_name():
    real = {*objectdraw.__all__, *(name for cls in CLASSES for name in dir(cls))}
    assert set(habits._SYNONYMS) <= real
