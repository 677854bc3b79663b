"""Facts that no one action brings about: how things are at the start, and how they move."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from objectdraw.course.drafting.formulas import Values, formulas_for, shown
from objectdraw.course.drafting.naming import Stated
from objectdraw.course.drafting.script import Fact
from objectdraw.testing.expect.events import gone_at
from objectdraw.testing.expect.run import Run
from objectdraw.testing.roles.role import SLACK, Role

_SIDES = {"left": "left", "right": "right", "up": "top", "down": "bottom"}


def facts_of_window(run: Run, stated: Stated, roles: dict[str, Role]) -> Iterator[list[Fact]]:
    values, start = stated.values, "expect(demo.start)"
    yield [
        _fact(
            f"the window is {shown(width)} by {shown(height)}",
            f"expect(demo.run).to_have_window({width}, {height})",
        )
        for width in formulas_for(run.window.width, values)
        for height in formulas_for(run.window.height, values)
    ]
    counters = {name: role for name, role in roles.items() if role.sort == "number"}
    for name, role in counters.items():
        for value in [run.start.number(role)] if run.start.all(role) else []:
            yield [
                _fact(
                    f"{role.name} starts at {shown(x)}", f"{start}.to_show({name}, {x}, within=0)"
                )
                for x in [*formulas_for(value, values), str(value)]
            ]
    for code, text in stated.words.items():
        if run.start.says(text) and text not in [role.text for role in counters.values()]:
            yield [
                _fact("the window starts with the right words", f"{start}.to_say({code}, within=0)")
            ]
    for name, role in counters.items():
        yield [_fact(f"{role.name} can be read", f"expect(demo.run.now[{name}]).to_be_legible()")]
    yield [Fact("errors", "", "", "expect(demo.run).to_run_cleanly()")]


def facts_of_thing(
    run: Run, name: str, roles: dict[str, Role], stated: dict[str, str], values: Values
) -> Iterator[list[Fact]]:
    role = roles[name]
    if (role.sort != "thing" and not stated) or not run.all(role):
        return
    actor, subject = run[role], f"expect(demo.run[{name}])"
    first = f"expect(demo.run[{name}].start)"
    if sides := [side for side in ("width", "height") if side in stated]:
        words = {"width": "wide", "height": "tall"}
        size = " and ".join(f"{shown(stated[side])} {words[side]}" for side in sides)
        given = ", ".join(f"{side}={stated[side]}" for side in sides)
        yield [_fact(f"{role.name} is {size}", f"{first}.to_have_size({given})")]
    edges = {"left": "left", "top": "top", "center_x": "x", "center_y": "y"}
    # What has taken its first step from an edge only seems to be placed by that value.
    placed = [x for x in edges if x in stated and abs(getattr(actor.start, x)) != actor.path.step]
    if given := ", ".join(f"{edges[x]}={stated[x]}" for x in placed):
        slack = f", slack={3 + 2 * actor.path.step:.0f}" * moves_by_itself(run, role)
        yield [_fact(f"{role.name} starts in its place", f"{first}.to_be_at({given}{slack})")]
    if "count" in stated and role.sort == "thing":
        title = f"the window starts with {shown(stated['count'])} of {role.name}"
        yield [_fact(title, f"expect(demo.start).to_count({name}, {stated['count']})")]
    path, window = actor.path, run.window
    if moves_by_itself(run, role):
        yield from _journey(run, name, roles, values)
    elif path.moved and window.holds(path.extent):
        reach = 1 if role.moved_by == "drag" else min(path.step, 25)
        met = {
            side
            for side in _SIDES.values()
            if abs(getattr(path.extent, side) - getattr(window, side)) <= reach
            and getattr(path.extent, side) != getattr(path.start, side)
        }
        if met:
            code = f"{subject}.to_be_within(demo.run.window)"
            yield [_fact(f"{role.name} stays in the window", code)]


def _journey(run: Run, name: str, roles: dict[str, Role], values: Values) -> Iterator[list[Fact]]:
    role = roles[name]
    path, subject = run[role].path, f"expect(demo.run[{name}])"
    areas = {f"demo.start[{key}]": each.name for key, each in roles.items() if each.sort == "area"}
    areas["demo.run.window"] = "the window"
    leg = path.legs[0]
    way = leg.start.way_to(leg.end)
    ways = [f'"{way}", '] * all(each.path.legs[0].way == way for each in run.all(role)[:5])
    ways = [*ways * (not path.turns), ""]
    choice = []
    for given in ways:
        goes = f"{role.name} goes {way}" if given else f"{role.name} moves"
        for speed in formulas_for(path.speed, values):
            title = f"{goes}, {shown(speed)} pixels a second"
            choice.append(_fact(title, f"{subject}.to_move({given}speed={speed})"))
    for given in ways:
        goes = f"{role.name} goes {way}" if given else f"{role.name} moves"
        choice.append(_fact(goes, f"{subject}.to_move({given.rstrip(', ')})"))
    yield choice
    if path.turns:
        yield [_fact(f"{role.name} keeps moving", f"{subject}.to_keep_moving()")]
        for (area, noun), sides in product(areas.items(), ('"left", "right"', '"top", "bottom"')):
            code = f"{subject}.to_turn_at({area}, {sides})"
            yield [_fact(f"{role.name} turns at the edges of {noun}", code)]
        return
    yield [_fact(f"{role.name} is gone in the end", f"{subject}.to_vanish()")]
    side = _SIDES[way]
    # A shape's position is its top left corner, so only those ways does going wholly out take care.
    goals = [("right out", "to_leave")] * (way in ("up", "left"))
    yield [
        _fact(f"{role.name} goes {goal} of the window", f"{subject}.{word}(demo.run.window)")
        for goal, word in [*goals, (f"as far as the {side}", "to_reach")]
    ]
    if rests_in_sight(run, role):
        first, slack = f"demo.run[{name}].start", f"slack={SLACK + path.step:.0f}"
        code = f'expect(demo.run[{name}].end).to_be_at({first}.towards("{way}", {{}}), {slack})'
        yield [
            *(
                _fact(f"{role.name} stops after {shown(x)} pixels", code.format(x))
                for unseen in (0, path.step)  # It may take a step before it is first seen.
                for x in formulas_for(path.start.distance_to(path.end) + unseen, values)
            ),
            _fact(
                f"{role.name} stops at the {side} of the window",
                f'{subject}.to_turn_at(demo.run.window, "{side}")',
            ),
        ]


def rests_in_sight(run: Run, role: Role) -> bool:
    """Does it make one journey by itself, and stay where that ends?"""
    return moves_by_itself(run, role) and not (run[role].path.turns or gone_at(run[role]))


def moves_by_itself(run: Run, role: Role) -> bool:
    actions = {each.time for each in run.actions}
    paths = [each.path for each in run.all(role)[:5] if each.path.moved] * (role.sort == "thing")
    return any(sum(x.time not in actions for x in path.places[1:]) > 3 for path in paths)


def _fact(title: str, code: str) -> Fact:
    return Fact(title, title, "", code)
