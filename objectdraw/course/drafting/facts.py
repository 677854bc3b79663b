"""Proposing facts: whatever the solution is seen to do in the aimed demo, as lines of a check."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice, pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

from objectdraw.course.drafting import aspects
from objectdraw.course.drafting.aiming import script_for
from objectdraw.course.drafting.aspects import Aspect
from objectdraw.course.drafting.formulas import Values, formulas_for, shown
from objectdraw.course.drafting.lifelong import (
    facts_of_thing,
    facts_of_window,
    moves_by_itself,
    rests_in_sight,
)
from objectdraw.course.drafting.naming import RoleNamer, Stated
from objectdraw.course.drafting.script import Fact, literal
from objectdraw.course.drafting.steps import DemoStep
from objectdraw.testing.expect.events import gone_at
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.run import GLANCE, Run
from objectdraw.testing.roles.captions import is_just
from objectdraw.testing.roles.role import Role

_LEEWAY = 60  # In milliseconds: how early or late a timed change may be.
_TIMED_CHANGES = 3  # After one action, this many are timed, and the last.
_LONG_ENOUGH = 20_000  # For a thing to finish its journey, at a speed that no value states.


class Occasion(NamedTuple):
    code: str
    label: str
    verb: str
    moment: Moment


def propose(
    work: Path, _demo: Path, script: str, steps: list[Any], stated: str, most_turns: int
) -> str:
    """Gives, as JSON, the script, the choices of facts, and the things that have no role."""
    known, demo = Stated(*ast.literal_eval(stated)), [DemoStep(*each) for each in steps]
    namer = RoleNamer(work, script, demo, known)
    aimed = script_for(script, demo, namer, known)
    del aimed.turns[most_turns:]
    if any(moves_by_itself(namer.run, each.role) for each in namer.found.values()):
        aimed.last_wait = max(_LONG_ENOUGH - round(namer.run.time, -3), 0)
    names, taken = aimed.perform(work, known.values)
    del aimed.turns[taken:]
    run: Run = names["run"]
    occasions = [Occasion("demo.start", "the start", "", run.start)]
    occasions += [
        Occasion(code, turn.label, turn.verb, eval(code, names))
        for turn in aimed.turns
        for code in turn.moments
    ]
    typed = [step.argument for step in demo if step.verb in ("type", "choose")]
    said = known.words | {literal(x.strip()): x for x in typed if isinstance(x, str) and x.strip()}
    roles = {name: names[name] for name in aimed.roles}
    choices = list(facts_of_window(run, known, roles))
    for name, role in roles.items():
        choices += facts_of_thing(run, name, roles, namer.found[name].measures, known.values)
        if moves_by_itself(run, role) and _is_alone(run, role):
            choices += _steering(name, role, occasions)
    chosen = {str(each): each for each in typed if isinstance(each, int)}
    placed = [name for name, each in namer.found.items() if each.is_placed]
    lines = aspects.lines({each.code: each.moment for each in occasions if each.moment.point})
    for aspect in [*_aspects_of(run, roles, said, {**known.values, **chosen}, placed), lines]:
        choices += _history(aspect, occasions, known.delays)
        for name, role in roles.items():
            if rests_in_sight(run, role) and _is_alone(run, role):
                choices += _arrival(aspect, name, role, run)
    return json.dumps([asdict(aimed), list(filter(None, choices)), namer.unnamed])


def _aspects_of(
    run: Run, roles: dict[str, Role], said: dict[str, str], values: Values, placed: list[str]
) -> Iterator[Aspect]:
    for name, role in roles.items():
        if role.sort == "number":
            yield aspects.number(name, role, values)
        elif role.sort == "thing" and (actors := run.all(role)):
            is_alone, is_moving = _is_alone(run, role), moves_by_itself(run, role)
            if (
                not is_alone
                and role.changes
                and not role.size
                and _is_alone(run, role, or_gone=True)
            ):
                yield aspects.presence(name, role)
            elif not is_alone:
                yield aspects.making(name, role)
                yield aspects.count(name, role, is_moving=is_moving)
            if not (is_alone or is_moving) and len(run.start.all(role)) > 1:
                yield aspects.places(name, role)
            if not is_moving and _is_alone(run, role, or_gone=True):
                yield aspects.size(name, role, values)
                if actors[0].path.moved or len(actors) > 1:
                    yield aspects.place(name, role, values, is_placed=name in placed)
            if is_alone or not role.after_action:
                yield aspects.color(name, role, said)
    counters = [role for role in roles.values() if role.sort == "number"]
    for code, text in said.items():
        # A caption, or a part of some instructions, is not a message.
        is_part = run.start.says(text) and not any(is_just(x, text) for x in run.start.texts)
        varies = len({run.at(x).says(text, True) for x in run.tracker.caption_times}) > 1
        if varies and not is_part and text not in [role.text for role in counters]:
            yield aspects.words(code, text)
    yield aspects.other_numbers(counters, values)
    yield aspects.other_words(list(said.values()))
    yield aspects.sound()


def _is_alone(run: Run, role: Role, *, or_gone: bool = False) -> bool:
    """Is there one in sight at the start, and just one from then on?"""
    moments = [run.start, *(each.before for each in run.actions), *run.actions]
    counts = [len(moment.all(role)) for moment in moments]
    return counts[0] == max(counts) == 1 and (or_gone or all(counts))


def _history(aspect: Aspect, occasions: list[Occasion], values: Values) -> Iterator[list[Fact]]:
    """What each action does to it at once, and what happens to it later."""
    run = occasions[0].moment.run
    instants = {*run.tracker.caption_times, *(each.time for each in run.tracker.record.sounds)}
    for track in run.tracker.tracks:
        instants |= {*track.times[:1], *track.times[-1:], *(time for time, _ in track.looks)}
        instants |= {*track.times} if len(track.times) < 200 else set()
    things = (role for role in run.game.roles if role.sort == "thing")
    instants |= {gone_at(actor) or 0 for role in things for actor in run.all(role)}
    instants -= {0, *(each.moment.time for each in occasions)}
    later = [
        time
        for time in sorted(instants)[:400]
        if aspect.state(run.at(time)) != aspect.state(run.at(time).before)
    ]
    for index, (code, label, verb, moment) in enumerate(occasions):
        due = [time for time in later if moment.time < time <= moment.settled.time]
        is_soon = any(abs(time - moment.time) <= GLANCE for time in later)
        if verb and not is_soon:
            stretch = f"moment.between(0, {GLANCE - 1})" if later else "moment"
            span = moment.between(0, GLANCE - 1) if later else moment
            if aspect.state(span.before) != aspect.state(span.settled):
                yield [
                    Fact(aspect.title, f"{label} {words}", code, _over(lines, stretch))
                    for words, lines in aspect.changed(span, verb)
                ]
            elif kept := aspect.kept(span):
                quiet = [Fact(aspect.title, "", code, _over(kept, stretch))]
                whole = Fact(aspect.title, "", code, _over(kept, "moment"), needs_timing=True)
                yield [whole] * bool(later and not due) + quiet
        elif verb and not due and (kept := aspect.kept(moment.settled)):
            # It was changing until just now, and may take a moment to stop.
            length = int(moment.settled.time - moment.time)
            if length > 4 * GLANCE:
                rest = _over(kept, f"moment.between({2 * GLANCE}, {length})")
                yield [Fact(aspect.title, "", code, rest, needs_timing=True)]
        if verb and len(due) > 3 and due[1] - due[0] == due[2] - due[1] > due[0] - moment.time:
            yield from _ticks(aspect, occasions[index], due[1] - due[0], values)
        for time in dict.fromkeys([*due[:_TIMED_CHANGES], *due[_TIMED_CHANGES:12][-1:]]):
            gaps = [abs(time - other) for other in later if other != time]
            if (leeway := min(_LEEWAY, int(min(gaps, default=1000) / 2) - 1)) > 0:
                # The start times only what was under way before the first action.
                causes = (
                    occasions[index::-1] if later[0] <= run.first_action else occasions[index:0:-1]
                )
                yield list(_timed(aspect, causes, time, leeway, values))
                if time == due[-1] and moment.settled.time - time > min(gaps, default=500):
                    yield list(_at_rest(aspect, causes, time, leeway, values))


def _delays(causes: list[Occasion], time: float, values: Values) -> Iterator[tuple[Occasion, str]]:
    """A change counts only if the values say how long after some action it comes."""
    for cause in [*causes[:4], *(each for each in causes[4:] if not each.verb)]:
        if not cause.verb:
            cause = cause._replace(code="demo.run.at(0)", moment=cause.moment.run.at(0))
        for delay in formulas_for(time - cause.moment.time, values, multiples=True):
            yield cause, delay


def _timed(
    aspect: Aspect, causes: list[Occasion], time: float, leeway: int, values: Values
) -> Iterator[Fact]:
    span = causes[0].moment.run.at(time).around(0, leeway)
    claims, not_yet = list(aspect.changed(span, "")), aspect.not_yet(span)
    for cause, delay in _delays(causes, time, values):
        unit = re.sub(r"^\d{1,2} \* ", "", delay)
        wait = f"waiting {shown(delay)}" if not_yet else f"every {shown(unit)}"
        early = not_yet and _over(not_yet, f"moment.around({delay} - {leeway}, 0)") + "\n"
        for words, lines in claims:
            title = f"after {cause.label}, {wait} ms {words}"
            code = early + _over(lines, f"moment.around({delay}, {leeway})")
            yield Fact(aspect.title, title, cause.code, code, is_timed=True)


def _ticks(aspect: Aspect, cause: Occasion, gap: float, values: Values) -> Iterator[list[Fact]]:
    """A beat that is out of step with the action still comes once in each of its periods."""
    for unit, count in product(formulas_for(gap, values)[:1], (2, 3)):
        span = cause.moment.between((count - 1) * gap, count * gap - 1)
        stretch = f"moment.between({f'{count - 1} * ' * (count > 2)}{unit}, {count} * {unit} - 1)"
        title = f"after {cause.label}, every {shown(unit)} ms"
        yield [
            Fact(aspect.title, f"{title} {words}", cause.code, _over(code, stretch), is_timed=True)
            for words, code in islice(aspect.changed(span, ""), 1)
        ]


def _at_rest(
    aspect: Aspect, causes: list[Occasion], time: float, leeway: int, values: Values
) -> Iterator[Fact]:
    """The last change is the last until the next action."""
    end = causes[0].moment.settled
    for cause, delay in _delays(causes, time, values) if (kept := aspect.kept(end)) else ():
        stretch = f"moment.between({delay} + {leeway}, {int(end.time - cause.moment.time)})"
        yield Fact(aspect.title, "", cause.code, _over(kept, stretch), is_timed=True)


def _arrival(aspect: Aspect, name: str, role: Role, run: Run) -> Iterator[list[Fact]]:
    """What changes as a thing comes to rest, give or take a step."""
    leeway = GLANCE + 2 * round(run[role].delay)
    span = run.at(run[role].path.end.time).around(0, leeway)
    is_undisturbed = not any(span.time <= x.time <= span.settled.time for x in run.actions)
    if is_undisturbed and aspect.state(span.before) != aspect.state(span.settled):
        stop, not_yet = f"demo.run.whenever({name}.stops())[0]", aspect.not_yet(span)
        early = not_yet and _over(not_yet, f"moment.around(-{leeway}, 0)") + "\n"
        title, stretch = f"as {role.name} stops, the program", f"moment.around(0, {leeway})"
        yield [
            Fact(aspect.title, f"{title} {words}", stop, early + _over(lines, stretch))
            for words, lines in aspect.changed(span, "")
        ]


def _steering(name: str, role: Role, occasions: list[Occasion]) -> Iterator[list[Fact]]:
    """How a thing that moves by itself goes on after each action."""
    actor, topic = occasions[0].moment.run[role], f"{role.name} is steered"
    reach = max(3 * GLANCE, round(2.5 * actor.delay, -1))
    times = [each.moment.time for each in occasions]
    is_steered = all(
        any(0 <= x.time - t + reach / 2 < reach for t in times) for x in actor.path.turns
    )
    stretch, states = f"moment.between({reach / 2:g}, {1.5 * reach:g})", []
    for code, label, verb, moment in occasions:
        if moment.settled.time - moment.time >= 1.5 * reach - 1:
            span = moment.between(reach / 2, 1.5 * reach)
            old, new = span.before[role], span.settled[role]
            way = old.way_to(new) if is_steered and verb else ""
            states.append((code, label, way if old.distance_to(new) > 3 else None))
    if len({way for _, _, way in states} - {""}) < 1 or all(
        a[2] == b[2] for a, b in pairwise(states)
    ):
        return
    for code, label, going in states:
        does, claim = "is at rest", f"not_to_move({name})"
        if going is not None:
            does = f"goes {going}" if going else "is moving"
            claim = f'to_move({name}, "{going}")' if going else f"to_move({name})"
        yield [
            Fact(topic, f"after {label}, {role.name} {does}", code, f"expect({stretch}).{claim}")
        ]


def _over(code: str, stretch: str) -> str:
    """Put a claim's code in terms of the moment of its action."""
    if stretch != "moment" and len(re.findall(r"\bspan\b", code)) > 1:
        return f"span = {stretch}\n{code}"
    return re.sub(r"\bspan\b", stretch, code)
