"""Naming the solution's roles, by clues that any right program would also give."""

from __future__ import annotations

import linecache
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from objectdraw import testing
from objectdraw.course.drafting.formulas import Values, usable
from objectdraw.course.drafting.script import identifier, literal, unique
from objectdraw.course.drafting.steps import DemoStep
from objectdraw.course.drafting.survey import kinds_in, replay
from objectdraw.testing.expect.probes import answering_in, steered_in
from objectdraw.testing.expect.run import Run
from objectdraw.testing.roles.clusters import Cluster
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds, shift_between
from objectdraw.testing.toolkit.tracks import is_same_size
from objectdraw.testing.toolkit.view import have_words, plain

_MOVERS = {"move": "pointer", "drag": "drag", "key": "keys", "key_down": "keys", "click": "click"}
_MOST_ROLES = 6
_BACKDROP = 0.6  # Of the window's width or height. A right program may mark it out in any way.
_THICKEST_LINE = 12


class Stated(NamedTuple):
    """What students are told, as far as the values and the skeleton show."""

    values: Values
    words: dict[str, str]  # By the code that gives them.
    classes: list[str]
    measures: dict[str, dict[str, str]]  # By kind: the formula for each that follows the values.
    delays: Values  # The values that set its rhythm.


@dataclass
class NamedRole:
    code: str
    role: Role
    measures: dict[str, str]  # Those that are stated, such as {"width": "size"}.

    @property
    def is_placed(self) -> bool:
        """Does it start in the same place in every right program?"""
        stated = self.measures.keys()
        return {"left", "top"} <= stated or {"center_x", "center_y"} <= stated


class RoleNamer:
    """`found` has each role by the name of its constant, and `run` is the demo with all of them."""

    def __init__(self, work: Path, script: str, steps: list[DemoStep], stated: Stated) -> None:
        self._work, self._script, self._steps, self._stated = work, script, steps, stated
        self.found: dict[str, NamedRole] = {}
        self.unnamed: list[str] = []  # Where things are drawn that do something, but have no role.
        self.run = self._plain = replay(work / script, steps)
        self._claimed: set[int] = set()
        self._name_words()
        kinds = sorted(kinds_in(self._plain).items(), key=lambda pair: -_area(pair[1][0]))
        for key, things in kinds:
            if things[0].main.ids[0] not in self._claimed and len(self._things) < _MOST_ROLES:
                self._name_kind(key, things)

    def add(self, noun: str, maker: str, *clues: str, **measures: str) -> str:
        """Gives the name of its constant."""
        code = f"{maker}({', '.join([literal(f'the {noun}'), *clues] if noun else clues)})"
        for name, named in self.found.items():
            if named.code == code:
                return name
        name = identifier(noun or maker).upper()
        name = unique(name if name[:1].isalpha() else f"{maker.upper()}_{name}", self.found)
        names: dict[str, Any] = vars(testing) | usable(self._stated.values)
        self.found[name] = NamedRole(code, eval(code, names), measures)
        return name

    @property
    def _things(self) -> list[Role]:
        return [each.role for each in self.found.values() if each.role.sort == "thing"]

    def _name_words(self) -> None:
        """A caption may have a number after it, or a box around it that the demo points at."""
        run = self._plain
        moments = [run.at(time) for time in run.tracker.caption_times[:200]]
        for code, text in self._stated.words.items():
            noun = plain(text if len(text) < 20 or not code.isidentifier() else code)
            counter = testing.number("it", after=text)
            counts = [each[counter] for each in moments if each.all(counter)]
            # Its number comes straight after it, and not after some other words.
            pattern = rf"(^|\b{re.escape(plain(text))} (is |of )?)-?\d"
            counts = [each for each in counts if re.search(pattern, plain(each.text))]
            is_inline = any(have_words([each.text], text) for each in counts)
            if is_inline or len({each.actor.numbers for each in counts}) > 1:
                self.add(noun, "number", f"after={code}")
            elif run.start.says(text):
                for box in run.start.all(testing.container("it", around=text))[:1]:
                    inside = [each for each in run.drawings() if _is_about(each, box)]
                    is_around = box.holds(run.start[testing.words(text)], 5)
                    if is_around and self._hits_on(box) and not any(x.has_moved for x in inside):
                        keys = [key for key, x in kinds_in(run).items() if x[0] in inside]
                        stated = self._stated.measures.get(keys[0], {}) if keys else {}
                        self.add(f"{noun} box", "container", f"around={code}", **stated)
                        is_plain = all(len(each.main.looks) < 2 for each in inside)
                        self._claimed |= {each.main.ids[0] for each in inside if is_plain}

    def _name_kind(self, key: str, things: list[Cluster]) -> None:
        stated, size = self._stated.measures.get(key, {}), []
        if len(sides := [stated[side] for side in ("width", "height") if side in stated]) == 2:
            size = [f"size={sides[0]}" if sides[0] == sides[1] else f"size=({', '.join(sides)})"]
        size *= not _resizes(things[0])
        behaviours = list(self._behaviours(things, stated))
        noun, owner = self._noun(key, things[0])
        window = self._plain.window
        box = Bounds(*things[0].first)
        if things[0].look.kind == "line" and not (owner or things[0].has_moved):
            return  # Lines are judged by their ends, with no role.
        if not behaviours and is_large(box, self._plain):
            if size and min(box.width, box.height) > _THICKEST_LINE and not box.holds(window):
                self.add(noun, "area", *sides, **stated)
            return
        if size and not (behaviours or owner) and len(things) == 1:
            self.add(noun, "area", *sides, **stated)
            return
        if (hits := self._hits_on(*things)) and things[0].born <= self._plain.start.time:
            has_other_cause = len(things) > 2 or len({*_moves_of(things[0])}) > hits
            is_dragged = any(x.startswith('moved_by="drag"') for x in behaviours)
            behaviours.insert(has_other_cause or is_dragged, "clickable=True")
        if size or owner:
            behaviours.append("")
        of = [f"of={literal(owner)}"] if owner else []
        tries = [[*of, each, *size] for each in behaviours]
        tries += [[each, *size] for each in behaviours if of and (each or size)]
        for clues in tries:
            name = self.add(noun, "role", *filter(None, clues), **stated)
            if self._finds(self.found[name].role, things):
                return
            del self.found[name]
        if any(map(_is_active, things)):
            self.unnamed.append(f"the {noun} ({key.replace(':', ', line ')})")

    def _behaviours(self, things: list[Cluster], stated: dict[str, str]) -> Iterator[str]:
        """The most telling first."""
        run = self._plain
        verbs = {x.time: step.verb for x, step in zip(run.actions, self._steps, strict=False)}
        movers = {verbs.get(time, "itself") for each in things for time in _moves_of(each)}
        early = [each for each in things if each.born < run.first_action]
        if "itself" in movers:
            yield 'moved_by="itself"' + ", after_action=True" * (not early)
        elif not early:
            yield "after_action=True"
        if len(early) > 2 or "count" in stated:
            if "count" in stated or self._hits_on(*things) or any(map(_is_active, things)):
                yield f"alike={stated.get('count', len(early))}"
        elif len(early) == 1:
            resizes = ", resizes=True" * _resizes(early[0])
            yield from (f'moved_by="{_MOVERS[x]}"{resizes}' for x in _MOVERS if x in movers)
        if any(map(_is_active, things)):
            yield "changes=True"

    def _finds(self, role: Role, things: list[Cluster]) -> bool:
        """Does it find those things and little else, while the other roles find theirs?"""
        try:
            run = replay(self._work / self._script, self._steps, self._things)
        except AssertionError:
            return False
        if run.game.matcher_of(role).is_steered and not (role.of or steered_in(run.game, role)):
            return False  # It answers to other keys or clicks than those that a Game tries.
        answering = answering_in(run.game) if role.clickable and not role.of else things
        if things[0].first not in [each.first for each in answering]:
            return False
        drawn = (x for actor in run.all(role) for _, x in actor.lifetime.drawings)
        found = {track.ids[0] for each in drawn for track in each.tracks}
        busy = [x for x in things if x.has_moved or (role.changes and _is_active(x))]
        wanted = {x.main.ids[0] for x in (busy if role.moved_by or role.changes else things)}
        if len(found & wanted) < 0.8 * len(wanted) or found & self._claimed:
            return False
        self.run = run
        self._claimed |= found
        return True

    def _noun(self, key: str, thing: Cluster) -> tuple[str, str]:
        """What the solution calls it; and its class, if students are asked for that class."""
        kinds, owner = kinds_in(self._plain), self._class_of(thing)
        others = (each for other in kinds if other != key for each in kinds[other])
        if any(self._class_of(each) == owner and _is_active(each) for each in others):
            owner = ""  # It draws more than this.
        file, line = key.rsplit(":", 1)
        # A record names a file without its folder, and it may be a package's.
        path = min(self._work.rglob(file), key=lambda each: (len(each.parts), each), default="")
        code = linecache.getline(str(path), int(line))
        variable = re.match(r"\s*(?:self\.)?_*(\w+?)(?:s\.append\(|(?::[^=]+)? = )", code)
        words = variable[1] if variable else thing.look.kind
        if owner and (len(kinds[key]) == 1 or not variable or "self." in variable[0]):
            words = owner
        noun = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", words).lower().strip()
        return noun, owner if owner in self._stated.classes else ""

    def _class_of(self, thing: Cluster) -> str:
        callers = self._plain.tracker.record.makers_of(thing.main.ids[0])
        owners = (x.classes for x in callers if x.owner and "WindowController" not in x.classes)
        return next(owners, [""])[0]

    def _hits_on(self, *targets: Cluster | Bounds) -> int:
        """How often the demo's button goes down or up on them."""
        hits = 0
        for moment, step in zip(self._plain.actions, self._steps, strict=False):
            for each in targets:
                edges = each.main.at(moment.before.time) if isinstance(each, Cluster) else None
                box = each if isinstance(each, Bounds) else edges and Bounds(*edges)
                if box and step.point and step.verb in ("click", "press", "release"):
                    hits += box.contains(*step.point)
        return hits


def is_large(box: Bounds, run: Run) -> bool:
    return max(box.width / run.window.width, box.height / run.window.height) > _BACKDROP


def _moves_of(thing: Cluster) -> Iterator[float]:
    track = thing.main
    for time, old, new in zip(track.times[1:], track.boxes, track.boxes[1:], strict=False):
        if old and new and any(shift_between(old, new)):
            yield time


def _resizes(thing: Cluster) -> bool:
    return any(not is_same_size(thing.first, box) for box in filter(None, thing.main.boxes))


def _is_active(thing: Cluster) -> bool:
    return thing.born > 0 or len(thing.main.times) > 1 or len(thing.main.looks) > 1


def _is_about(thing: Cluster, box: Bounds) -> bool:
    return box.holds(Bounds(*thing.first), 3) and Bounds(*thing.first).holds(box, 3)


def _area(thing: Cluster) -> float:
    box = Bounds(*thing.first)
    return box.width * box.height
