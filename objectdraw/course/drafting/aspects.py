"""What can change in a window, and how to say that it did or did not over some stretch of time.

Each claim is a choice of wordings, the strongest first. Its code speaks of `span`, the stretch.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from objectdraw.course.drafting.formulas import Values, formulas_for, shown
from objectdraw.course.drafting.script import literal
from objectdraw.testing.expect.actors import Actor
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.roles.captions import numbers_after
from objectdraw.testing.roles.role import SLACK, Role
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.view import have_words

_WHOLE_NUMBER = re.compile(r"(?<![\w.:-])-?\d{1,9}(?![\w:]|\.\d*[1-9])")
_ROOM = 60  # In pixels: how far a thing can surely go from where it starts.


class Claim(NamedTuple):
    words: str  # Such as "moves the frog up". It is empty if nothing changes.
    code: str


Claims = Iterator[Claim]


class Aspect(NamedTuple):
    title: str  # For the check that it changes at no other time.
    state: Callable[[Moment], object]
    changed: Callable[[Moment, str], Claims]  # It is given the stretch, and the action's verb.
    kept: Callable[[Moment], str]  # The code for no change, if that is worth saying.
    # The code for how it was before, if the claim that it changed would hold then too.
    not_yet: Callable[[Moment], str] = lambda _: ""


def words(code: str, text: str) -> Aspect:
    def changed(span: Moment, _verb: str) -> Claims:
        if span.settled.says(text):
            yield Claim(f'brings up "{shown(code)}"', f"expect(span).to_say({code})")
        else:
            yield Claim(f'takes "{shown(code)}" away', f"expect(span).to_stop_saying({code})")

    def kept(span: Moment) -> str:
        return "" if span.says(text) else f"expect(span).not_to_say({code})"

    def not_yet(span: Moment) -> str:
        return f"expect(span).{'not_' * span.settled.says(text)}to_say({code})"

    title = f'The window says "{shown(code)}" only when it should'
    return Aspect(title, lambda moment: moment.says(text), changed, kept, not_yet)


def other_words(stated: list[str]) -> Aspect:
    """A message whose words are the solution's own."""

    def state(moment: Moment) -> set[str]:
        texts = (x for x in moment.texts if not any(have_words([x], each) for each in stated))
        return {text for text in texts if text.strip() and not re.search(r"\d", text)}

    def changed(span: Moment, _verb: str) -> Claims:
        if state(span.settled) - state(span.before):
            yield Claim("brings a new message", "expect(span).to_say()")

    return Aspect("Messages", state, changed, lambda _: "")


def other_numbers(counters: list[Role], values: Values) -> Aspect:
    """Those with no caption, or with one of the solution's own."""

    def state(moment: Moment) -> Counter[str]:
        known = {x.text for role in counters for _, x in numbers_after(moment.captions, role.text)}
        texts = (text for text in moment.texts if text not in known)
        return Counter(each for text in texts for each in _WHOLE_NUMBER.findall(text))

    def changed(span: Moment, _verb: str) -> Claims:
        if new := list(state(span.settled) - state(span.before))[:2]:
            code = "\n".join(f"expect(span.settled).to_say({literal(each)})" for each in new)
            for formula in formulas_for(int(new[0]), values)[: len(new) == 1]:
                yield Claim(
                    "shows the right number", f'expect(span.settled).to_say(f"{{{formula}}}")'
                )
            yield Claim("shows the right number", code)

    def kept(span: Moment) -> str:
        earlier = list(state(span) - state(span.run.start))[:1]
        return "".join(f"expect(span.settled).to_say({literal(each)})" for each in earlier)

    return Aspect("A number stays until there is cause to change it", state, changed, kept)


def number(name: str, role: Role, values: Values) -> Aspect:
    def state(moment: Moment) -> int | None:
        return moment.number(role) if moment.all(role) else None

    def changed(span: Moment, _verb: str) -> Claims:
        old, new = state(span.before), state(span.settled)
        if new is None:
            return
        if old is not None:
            does, sign = ("raises", "") if new > old else ("lowers", "-")
            for by in [*formulas_for(abs(new - old), values), *["1"] * (abs(new - old) == 1)]:
                amount = f"-({by})" if sign and "+" in by else sign + by
                code = f"expect(span).to_change({name}, by={amount})"
                if new or old == 1 or by.isidentifier():
                    yield Claim(f"{does} {role.name} by {shown(by)}", code)
        for value in [*formulas_for(new, values), str(new)]:
            result = "0" if not new else "the right number" if value == str(new) else shown(value)
            yield Claim(f"sets {role.name} to {result}", f"expect(span).to_show({name}, {value})")

    def kept(span: Moment) -> str:
        return "" if state(span) is None else f"expect(span).to_change({name}, by=0)"

    return Aspect(f"{role.name} changes only when it should", state, changed, kept)


def making(name: str, role: Role) -> Aspect:
    def state(moment: Moment) -> int:
        return sum(each.start.time <= moment.time for each in moment.run.all(role))

    def changed(span: Moment, _verb: str) -> Claims:
        first, *others = span.made(role)
        if span.point and not others and first.start.time == span.time:
            # It may take a step or two before it is first seen.
            slack = f", slack={SLACK + 2 * round(first.path.step)}" * (0 < first.delay < 200)
            for words, axes in zip(_AT_POINTER, ("", ', "x"', ', "y"'), strict=True):
                code = f"expect(span).to_make_at_pointer({name}{axes}{slack})"
                yield Claim(f"makes {role.name}, {words}", code)
        code = f"expect(span).to_make({name})"
        yield Claim(f"makes {role.name}", code)

    title = f"{role.name} appears only when it should"
    return Aspect(title, state, changed, lambda _: f"expect(span).not_to_make({name})")


def count(name: str, role: Role, *, is_moving: bool) -> Aspect:
    """What moves may leave the window at any time, so it is never said to stay."""

    def state(moment: Moment) -> int:
        return len(moment.all(role))

    def code(change: str) -> str:
        return f"expect(span.settled).to_count({name}, len(span.before.all({name})){change})"

    def changed(span: Moment, _verb: str) -> Claims:
        old, new = state(span.before), state(span.settled)
        noun = role.name.removeprefix("the ")
        if not new:
            yield Claim(f"leaves no {noun} in sight", f"expect(span.settled).to_count({name}, 0)")
        elif new == old - 1 or (new == old + 1 and not is_moving):
            does, change = ("adds", " + 1") if new > old else ("takes away", " - 1")
            yield Claim(f"{does} one {noun}", code(change))

    title = f"{role.name} comes and goes only when it should"
    return Aspect(
        title, state, changed, lambda span: code("") * bool(state(span) and not is_moving)
    )


def presence(name: str, role: Role) -> Aspect:
    """Of one thing that cannot be counted, as whatever lies on it may pass for another."""

    def shows(span: Moment) -> str:
        if span.settled.all(role):
            return f"expect(span.settled[{name}]).to_be_visible()"
        return f"expect(span.settled).to_count({name}, 0)"

    def changed(span: Moment, _verb: str) -> Claims:
        yield Claim(f"{'shows' if span.settled.all(role) else 'hides'} {role.name}", shows(span))

    title = f"{role.name} comes and goes only when it should"
    return Aspect(title, lambda moment: bool(moment.all(role)), changed, shows)


_AT_POINTER = {
    "centred on the pointer": "span.point",
    "in line with the pointer": "x=span.point.left",
    "level with the pointer": "y=span.point.top",
}


def rail_of(actor: Actor) -> str:
    """The axis, "x" or "y", if it only ever moves along that one."""
    places = actor.path.places
    axes = ["xy"[n] for n in (0, 1) if len({each.center[n] for each in places}) > 1]
    return axes[0] if len(axes) == 1 else ""


def place(name: str, role: Role, values: Values, *, is_placed: bool) -> Aspect:
    """Unless its place at the start is stated, nobody can say how soon it will meet an edge."""

    def changed(span: Moment, verb: str) -> Claims:
        old, new, home = span.before[role], span.settled[role], span.run.start[role]
        if not (old.is_there and new.is_there):
            return
        rail = rail_of(old.actor)
        if verb == "drag" and role.moved_by != "pointer":
            for axes in ["", *[f', "{rail}"'] * bool(rail)]:
                code = f"expect(span).to_drag({name}{axes})"
                yield Claim(f"moves {role.name} with the pointer", code)
        if span.point and verb in ("click", "press", "move", "drag"):
            for (words, where), axis in zip(_AT_POINTER.items(), ("", "x", "y"), strict=True):
                if rail in ("", axis):
                    code = f"expect(span.settled[{name}]).to_be_at({where})"
                    yield Claim(f"puts {role.name} {words}", code)
        if verb == "drag" and rail:  # It has come to one end.
            there, way = (
                f"expect(span.settled[{name}]).to_be_at(demo.start[{name}]",
                home.way_to(new),
            )
            yield Claim(f"takes {role.name} no further back than where it began", f"{there})")
            for x in formulas_for(home.distance_to(new), values):
                words = f"takes {role.name} no more than {shown(x)} pixels {way}"
                yield Claim(words, f'{there}.towards("{way}", {x}))')
        if verb in ("move", "drag"):
            return
        way, step = old.way_to(new), old.distance_to(new)
        moves, code = f"moves {role.name}", f"expect(span).to_move({name}"
        far = home.towards(way, 1000)
        has_room = is_placed or home.distance_to(far) - new.distance_to(far) <= _ROOM
        for formula in formulas_for(step, values) if has_room else ():
            yield Claim(f"{moves} {shown(formula)} pixels {way}", f'{code}, "{way}", {formula})')
        if step > _ROOM or verb == "release":
            back = f"expect(span.settled[{name}]).to_be_at(demo.start[{name}])"
            yield Claim(f"puts {role.name} back where it began", back)
        if has_room and step <= _ROOM and verb != "release":
            yield Claim(f"{moves} {way}", f'{code}, "{way}")')
        if verb == "click":
            yield Claim(moves, f"{code})")

    def kept(span: Moment) -> str:
        window, box, home = span.run.window, span[role], span.run.start[role]
        reach = min(box.actor.path.step, _ROOM)
        is_stopped = any(
            abs(getattr(box, side) - getattr(window, side)) <= reach
            and getattr(box, side) != getattr(home, side)
            for side in ("left", "right", "top", "bottom")
        )
        is_free = not box.is_there or (is_stopped and not is_placed)
        return "" if is_free else f"expect(span).not_to_move({name})"

    title = f"{role.name} moves only when it should"
    return Aspect(title, lambda moment: moment[role].center, changed, kept)


def places(name: str, role: Role) -> Aspect:
    """Of several alike things."""

    def changed(_span: Moment, verb: str) -> Claims:
        if verb == "drag":
            yield Claim(f"moves {role.name} with the pointer", f"expect(span).to_drag({name})")

    def state(moment: Moment) -> list[tuple[int, int]]:
        return [each.center for each in moment.all(role)]

    title = f"{role.name} moves only when it should"
    return Aspect(title, state, changed, lambda _: f"expect(span).to_leave_alone({name})")


def size(name: str, role: Role, values: Values) -> Aspect:
    def state(moment: Moment) -> tuple[float, float]:
        return moment[role].width, moment[role].height

    def changed(span: Moment, _verb: str) -> Claims:
        old, new = state(span.before), state(span.settled)
        gain = max(new[0] - old[0], new[1] - old[1], key=abs)
        does, sign = ("grows", "") if gain > 0 else ("shrinks", "-")
        for by in formulas_for(abs(gain), values):
            code = f"expect(span).to_grow({name}, by={sign}{by})"
            yield Claim(f"{does} {role.name} by {shown(by)} pixels", code)
        subject = f"expect(span.settled[{name}]).to_have_size"
        if new == state(span.run.start):
            first = f"demo.start[{name}]"
            yield Claim(
                f"gives {role.name} its first size", f"{subject}({first}.width, {first}.height)"
            )
        for width in formulas_for(new[0], values):
            yield Claim(f"makes {role.name} {shown(width)} wide", f"{subject}({width})")
        span_of_sizes = "(2, 1000)" if gain > 0 else "(-1000, -2)"
        yield Claim(f"{does} {role.name}", f"expect(span).to_grow({name}, by={span_of_sizes})")

    def kept(span: Moment) -> str:
        return f"expect(span).to_grow({name}, by=0)" if span[role].is_there else ""

    return Aspect(f"{role.name} changes size only when it should", state, changed, kept)


def color(name: str, role: Role, said: Iterable[str]) -> Aspect:
    def state(moment: Moment) -> list[str]:
        return [each.color for each in moment.all(role)]

    def changed(span: Moment, _verb: str) -> Claims:
        old, new = state(span.before), state(span.settled)
        subject = f"expect(span.settled[{name}]).to_have_color"
        if len(old) == len(new) == 1:
            for code in said:
                yield Claim(f"turns {role.name} {shown(code)}", f"{subject}({code})")
            first = f"{subject}(demo.start[{name}].color)\nexpect(span).to_recolor({name})"
            yield Claim(f"gives {role.name} its first colour again", first)
        if len(old) == len(new):
            yield Claim(f"changes the colour of {role.name}", f"expect(span).to_recolor({name})")

    title = f"{role.name} changes colour only when it should"
    return Aspect(title, state, changed, lambda _: f"expect(span).not_to_recolor({name})")


def lines(pointings: dict[str, Moment]) -> Aspect:
    """`pointings` has each action of the mouse, by its code."""

    def state(moment: Moment) -> int:
        """How many actions have drawn one so far."""
        return sum(time <= moment.time for time in times)

    def changed(span: Moment, _verb: str) -> Claims:
        for code, earlier in reversed(pointings.items()):
            ends = [point for point in (earlier.point, span.point) if point]
            if earlier.time < span.time and Bounds.around(ends) in span.new_lines:
                words = "draws a line to the pointer from the right place"
                yield Claim(words, f"expect(span).to_draw_line({code}.point)")

    times = [each.time for each in pointings.values() if each.between(0, 0).new_lines]
    title = "A line is drawn only when it should be"
    return Aspect(title, state, changed, lambda _: "expect(span).not_to_draw_line()")


def sound() -> Aspect:
    def state(moment: Moment) -> int:
        sounds = moment.run.tracker.record.sounds
        return sum(each.time <= moment.time and each.action != "stop" for each in sounds)

    def changed(_span: Moment, _verb: str) -> Claims:
        yield Claim("plays a sound", "expect(span).to_play_sound()")

    return Aspect("Sounds", state, changed, lambda _: "")
