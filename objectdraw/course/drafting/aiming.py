"""Aiming the demo's steps at roles, so that they suit any layout."""

from __future__ import annotations

import math
from itertools import pairwise

from objectdraw.course.drafting.aspects import rail_of
from objectdraw.course.drafting.naming import RoleNamer, Stated, is_large
from objectdraw.course.drafting.script import Script, Turn, identifier, literal, unique
from objectdraw.course.drafting.steps import DemoStep
from objectdraw.course.drafting.survey import own_changes
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.run import GLANCE
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.view import plain

_LABELS = {
    "click": "a click on {}",
    "press": "a press on {}",
    "move": "moving the mouse",
    "leave": "leaving the window",
    "drag": "a drag from {}",
    "release": "letting go over {}",
    "key": "the key {}",
    "key_down": "holding the key {}",
    "key_up": "letting go of the key {}",
    "type": "typing in {}",
    "choose": "a choice in {}",
}
_NOUNS = {
    "TextField": "field",
    "TextArea": "text area",
    "ComboBox": "menu",
    "CheckBox": "check box",
}
_MOST_TURNS = 60
_LONGEST_WAIT = 15_000
_GRIP = 0.25  # Of a thing's size. It is picked up off its centre, so that a jump shows.
_RIM = 0.05


def script_for(file: str, steps: list[DemoStep], namer: RoleNamer, stated: Stated) -> Script:
    """Waits are left out of a program in which nothing happens by itself."""
    turns, held, is_timed = list[Turn](), "", bool(own_changes(namer.run))
    behind = 0.0  # Each action takes time here, and none in the demo.
    targets = _targets(steps, namer)
    for index, (step, later) in enumerate(pairwise(steps)):
        noun, code = targets[index] or _other_target(step, namer, stated)
        if step.verb == "release" and step.point == steps[index - 1].point:
            code = ""
        held = noun if step.verb == "press" else held
        noun = held if step.verb == "drag" else noun
        label = _LABELS[step.verb].format(noun)
        if step.verb == "release" and held != "the window":
            label = f"a drag from {held} to {noun}"
        call = f"run.{'move' if step.verb == 'drag' else step.verb}({code})"
        spare = later.time - step.time - GLANCE - behind
        wait, behind = round(min(max(spare, 0), _LONGEST_WAIT)) * is_timed, max(-spare, 0)
        if turns and (turns[-1].call, turns[-1].wait) == (call, wait):
            turns[-1] = turns[-1]._replace(times=turns[-1].times + 1)
            continue
        words = identifier(f"{step.verb} {noun if step.verb != 'move' else ''}").split("_")
        name = "_".join(word for word in words if word not in ("the", "an"))
        name = unique(name, [each.name for each in turns])
        turns.append(Turn(name, label, step.verb, call, wait))
    roles = {name: each.code for name, each in namer.found.items()}
    return Script(file, roles, turns[:_MOST_TURNS], max(steps[0].time - GLANCE, 0) * is_timed)


def _targets(steps: list[DemoStep], namer: RoleNamer) -> list[tuple[str, str] | None]:
    """The words and the code for where each step of the mouse points."""
    hits, held = list[tuple[str, int] | None](), ""
    grips: list[tuple[int, int] | None] = []  # Where something that slides was picked up.
    for step, moment in zip(steps, namer.run.actions, strict=False):
        is_held = step.verb in ("drag", "release")
        hit = _hit(step, moment.before, namer, held * is_held) if step.verb != "move" else None
        held = hit[0] if hit and step.verb == "press" else held * is_held
        hits.append(hit)
        is_sliding = (
            held and not namer.found[held].is_placed and rail_of(namer.run[namer.found[held].role])
        )
        grips.append((step.point if step.verb == "press" else grips[-1]) if is_sliding else None)
    targets: list[tuple[str, str] | None] = []
    for index, (step, hit) in enumerate(zip(steps, hits, strict=False)):
        following = steps[index + 1]
        is_drop = step.verb == "release" or (step.verb == "drag" and following.verb == "release")
        verbs = ("release",) if is_drop else ("click", "press")
        aimed = {x[0] for x, other in zip(hits, steps, strict=False) if x and other.verb in verbs}
        is_free = any(not _is_fixed(namer, name) for name in aimed)
        if not step.point:
            targets.append(None)
        elif (grip := grips[index]) and step.verb != "press" and not (is_drop and aimed):
            shift = step.point[0] - grip[0], step.point[1] - grip[1]
            targets.append(("the window", f"run.presses[-1].point.shifted{shift}"))
        elif hit and (is_drop or step.verb != "drag"):
            role = namer.found[hit[0]].role
            place = f"run.now.nth({hit[0]}, {hit[1]})" if hit[1] >= 0 else f"run.now[{hit[0]}]"
            if step.verb != "click" and {"width", "height"} <= namer.found[hit[0]].measures.keys():
                box = namer.run.actions[index].before.nth(role, max(hit[1], 0))
                shares = _shares(step.point, box, _RIM if is_drop else _GRIP)
                place += f".spot({shares})"
            elif step.verb == "press" and following.verb == "drag":
                place += f".spot({_GRIP}, {_GRIP})"
            targets.append((role.name, hit[0] if place.endswith("]") else place))
        elif is_free and (is_drop or step.verb in verbs):
            targets.append(("an empty spot", namer.add("", "empty_spot")))
        else:
            targets.append(_open_point(step.point, namer, "an empty spot" if aimed else ""))
    return targets


def _hit(step: DemoStep, moment: Moment, namer: RoleNamer, held: str) -> tuple[str, int] | None:
    """The smallest role under the pointer, and which one of them: -1 if there is no other."""
    found = []
    for name, named in namer.found.items():
        role = named.role
        is_target = role.sort == "thing" or (role.sort == "area" and not _is_field(namer, name))
        if step.point and is_target and name != held and role.moved_by not in ("pointer", "keys"):
            boxes = moment.all(role)
            found += [
                (box.width * box.height, name, index if len(boxes) > 1 else -1)
                for index, box in enumerate(boxes)
                if box.contains(*step.point)
            ]
    return min(found)[1:] if found else None


def _is_fixed(namer: RoleNamer, name: str) -> bool:
    """Is it in the same place in every right program?"""
    named = namer.found[name]
    is_still = not any(each.path.moved for each in namer.run.all(named.role))
    return named.is_placed and "width" in named.measures and is_still


def _is_field(namer: RoleNamer, name: str) -> bool:
    """Is it an area to play in, where it matters which part is clicked?"""
    role = namer.found[name].role
    return role.sort == "area" and not role.text and is_large(namer.run.start[role], namer.run)


def _open_point(point: tuple[int, int], namer: RoleNamer, noun: str) -> tuple[str, str]:
    x, y = point
    for name, named in namer.found.items():
        if _is_field(namer, name) and not _is_fixed(namer, name):
            box: Bounds = namer.run.start[named.role]
            noun = named.role.name if box.contains(x, y) else f"a spot outside {named.role.name}"
            return noun, f"run.start[{name}].spot({_shares(point, box)})"
    return noun or "the window", f"({x}, {y})"


def _shares(point: tuple[int, int], box: Bounds, margin: float = -math.inf) -> str:
    """Of its width and height, kept a margin away from its edges."""
    shares = (point[0] - box.left) / box.width, (point[1] - box.top) / box.height
    return ", ".join(f"{min(max(share, margin), 1 - margin):.2g}" for share in shares)


def _other_target(step: DemoStep, namer: RoleNamer, stated: Stated) -> tuple[str, str]:
    """The words and the code for a key or a widget. Words that are not stated may be any."""
    codes = {text: code for code, text in stated.words.items()}
    argument = codes.get(step.argument) or literal(step.argument)
    if step.verb == "leave":
        return "", ""
    if not step.widget:
        return ("the window" if step.verb == "type" else step.argument), argument
    kind, text, index = step.widget
    code = next((code for words, code in codes.items() if text and plain(words) == plain(text)), "")
    noun = _NOUNS.get(kind, kind.lower())
    noun = f"{text} {noun}" if text else f"{noun} {index + 1}" if index else noun
    clues = [code] if code else [f"index={index}"] * bool(index)
    name = namer.add(noun, "widget", literal(kind), *clues)
    arguments = {"click": name, "type": f"{argument}, into={name}", "choose": f"{name}, {argument}"}
    return f"the {noun}", arguments[step.verb]
