"""Writing facts out as the checks that a person would write."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from objectdraw import testing
from objectdraw.course.drafting.formulas import Values, names_in
from objectdraw.course.drafting.script import Fact, Script, identifier, literal, unique

_WIDTH = 100
_ENDS = 3
_LONGEST_NAME = 70
_FILLERS = r"\b(the|an?|of|on|by|its?|is|ms|waiting|every|after|window)\b"
_DEMO_CLASS = '''class Demo(SimpleNamespace):
    """If something cannot be found, only the checks of later actions fail for that."""

    failure = AttributeError("The demo has no such moment.")

    def __getattr__(self, name):
        raise self.failure
'''


@dataclass
class DraftedCheck:
    title: str
    facts: list[Fact] = field(default_factory=list)
    name: str = ""
    after: DraftedCheck | None = None  # It would pass by default unless that one has passed.


def checks_of(facts: list[Fact]) -> list[DraftedCheck]:
    """One for each title. That a thing does not change counts only beside its changing."""
    checks: dict[str, DraftedCheck] = {}
    for fact in (each for each in facts if each.title):
        checks.setdefault(fact.title, DraftedCheck(fact.title)).facts.append(fact)
    changing = {each.facts[0].topic: each for each in reversed(checks.values())}
    for fact in (each for each in facts if not each.title):
        if fact.topic == "errors" and checks:
            first, title = next(iter(checks.values())), "the program runs without an error"
            checks[title] = DraftedCheck(title, [fact], after=first)
        elif fact.topic in changing:
            check = DraftedCheck(fact.topic, after=changing[fact.topic])
            checks.setdefault(fact.topic, check).facts.append(fact)
    return list(checks.values())


def files_for(
    title: str, script: Script, checks: list[DraftedCheck], values: Values
) -> dict[str, str]:
    for check in checks:
        words = re.sub(
            r'(?<!")\{\{.*?\}\}( pixels( a second)?)?|\ba click on', "", check.title.lower()
        )
        words = identifier(re.sub(_FILLERS, "", words)).replace("_", " ")
        name = identifier(textwrap.shorten(words, _LONGEST_NAME, placeholder=""))
        check.name = unique(f"test_{name or 'window'}", [each.name for each in checks])
    repeats = {f"demo.{turn.name}": turn.times for turn in script.turns}
    tests = "\n\n".join(_test(check, repeats) for check in checks)
    fixture = _fixture(script, tests)
    used = names_in(tests + fixture.replace("Game(", "Game(\n"), script.roles)
    roles = "".join(_wrapped(f"{name} = {script.roles[name]}") + "\n" for name in used)
    files = {
        "conftest.py": _module(
            "One play of the demo, which all the checks look at.", fixture, values, used
        ),
        f"test_{identifier(title) or 'lab'}.py": _module(title, tests, values, used),
    }
    if roles:
        files["roles.py"] = _module("What there is, however it is drawn.", roles, values, ())
    return files


def _module(summary: str, body: str, values: Values, roles: Collection[str]) -> str:
    code = re.sub(r'""".*"""', "", body)
    outer = ["import pytest"] * ("@pytest" in code)
    outer += _import("lab_values", names_in(code, values))
    outer += _import("roles", names_in(code, dict.fromkeys(roles)))
    toolkit = [name for name in testing.__all__ if re.search(rf"(?<![\w.]){name}\(", code)]
    blocks = [
        [f'"""{summary}"""'],
        ["from types import SimpleNamespace"] * ("SimpleNamespace" in code),
        outer,
        _import("objectdraw.testing", toolkit),
    ]
    head = "\n\n".join("\n".join(block) for block in blocks if block)
    return head + ("\n\n\n" if body.startswith(("@", "class")) else "\n\n") + body


def _import(module: str, names: Iterable[str]) -> list[str]:
    listed = sorted(names, key=lambda name: (not name.isupper(), name.islower(), name.lower()))
    line = f"from {module} import {', '.join(listed)}"
    if len(line) > _WIDTH:
        return [f"from {module} import (", *(f"    {name}," for name in listed), ")"]
    return [line] * bool(listed)


def _fixture(script: Script, tests: str) -> str:
    """It stops after the last action that a check speaks of, unless one speaks of the whole run."""
    named = [
        turn for turn in script.turns if re.search(rf"\bdemo\.{turn.name}\b", tests) is not None
    ]
    is_whole = bool(re.search(r"demo\.run\[\w+\]\)", tests))
    end = len(script.turns) if is_whole or not named else script.turns.index(named[-1]) + 1
    play = [f"run.wait({script.first_wait:.0f})"] * bool(script.first_wait)
    play += [line for turn in script.turns[:end] for line in turn.lines(is_named=turn in named)]
    play += [f"run.wait({script.last_wait:.0f})"] * bool(script.last_wait)
    game = ", ".join([f"submission / {literal(script.file)}", *script.players])
    caught = ["except AssertionError as failure:", "    demo.failure = failure"]
    play = ["try:", *_indented(play), *caught] if play else []
    play.insert(0, "demo = Demo(run=run, start=run.start)")
    lines = [f"game = Game({game})", "with game.play() as run:", *_indented(play), "return demo"]
    head = ['@pytest.fixture(scope="session")', "def demo(submission):"]
    return f"{_DEMO_CLASS}\n\n{_function(head, lines)}"


def _test(check: DraftedCheck, repeats: dict[str, int]) -> str:
    moments = defaultdict(list)
    for fact in check.facts:
        moments[fact.code].append(fact.moment)
    title = check.title[0].upper() + check.title[1:]
    lines = textwrap.wrap(f'"""{title}."""', _WIDTH - 4, break_on_hyphens=False)
    for code, each in moments.items():
        lines += _for_each(_listed(list(dict.fromkeys(each)), repeats), code)
    head = [f"@pytest.mark.points({2 if check.facts[0].moment and not check.after else 1})"]
    head += [f'@pytest.mark.after("{check.after.name}")'] if check.after else []
    return _function([*head, f"def {check.name}(demo):"], lines)


def _listed(moments: list[str], repeats: dict[str, int]) -> list[str]:
    """With each run of repeats as one slice."""

    def run_of(pair: tuple[int, str]) -> tuple[str, int]:
        name, _, index = pair[1].removesuffix("]").partition("[")
        return name, int(index or 0) - pair[0]

    items = []
    for (name, offset), group in groupby(enumerate(moments), run_of):
        (position, first), *rest = group
        start, stop = position + offset, position + offset + len(rest) + 1
        part = f"[{start or ''}:{stop if stop < repeats.get(name, 0) else ''}]".replace("[:]", "")
        items.append(f"*{name}{part}" if rest else first)
    # Of many that are alike, the first and the last tell most.
    kinds = defaultdict(list)
    for item in items:
        kinds[re.sub(r"_\d+$", "", item.strip("*").partition("[")[0])].append(item)
    spare = {item for alike in kinds.values() for item in alike[_ENDS:-_ENDS]}
    return [item for item in items if item not in spare]


def _for_each(items: list[str], code: str) -> list[str]:
    if len(items) == 1 and not items[0].startswith("*"):
        return re.sub(r"\bmoment\b", items[0], code).splitlines()
    listed = items[0][1:] if len(items) == 1 else f"[{', '.join(items)}]"
    short = code.replace("expect(moment)", f"expect({listed})")
    if "moment" not in short and "\n" not in short and len(short) + 4 <= _WIDTH:
        return [short]
    head = [f"for moment in {listed}:"]
    if len(head[0]) + 4 > _WIDTH:
        head = ["for moment in [", *(f"    {item}," for item in items), "]:"]
    return [*head, *_indented(code.splitlines())]


def _function(head: list[str], body: list[str]) -> str:
    return "".join(_wrapped(line) + "\n" for line in [*head, *_indented(body)])


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _wrapped(line: str) -> str:
    """A long line is broken inside its last brackets."""
    if len(line) <= _WIDTH or line[-1] not in ")]":
        return line
    depth, indent = 0, line[: len(line) - len(line.lstrip())]
    for index in reversed(range(len(line))):
        depth += (line[index] in ")]") - (line[index] in "([")
        if not depth:
            break
    return f"{line[: index + 1]}\n{indent}    {line[index + 1 : -1]}\n{indent}{line[-1]}"
