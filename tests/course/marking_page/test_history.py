"""Seeded runs of changes, each sent twice, and then undone, redone and saved over."""

import contextlib
import random
from dataclasses import replace

import pytest

from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.marking_page.history import Conflict, History
from objectdraw.course.marking_page.overview import Overview
from objectdraw.course.marking_page.steps import ChangeStep, entries_of

STUDENTS = ["101", "102", "103"]


def state(graded):
    return {student: entries_of(student, graded.typed()) for student in STUDENTS}


def some_change(chance, graded, history, name):
    student, typed = chance.choice(STUDENTS), graded.typed()
    if chance.random() < 0.3:
        old, new = typed.marks[student].get("Style"), chance.choice([None, 0, 1.5, 3])
        return lambda: history.mark(name, student, "Style", old, new)
    check, given = graded.lab.checks[1], typed.adjustments[student]
    rows = [Adjustment(student, item, -1, "Untidy") for item in ("", "work.py:1")]
    rows += [Adjustment(student, "test_middle", points, "", check) for points in (1, 2)]
    old = chance.choice([None, None, *given])
    new = chance.choice([*rows, None, replace(old, comment=f"Note {name}")] if old else rows)
    others = [each for each in STUDENTS if each != student and chance.random() < 0.4]
    step = ChangeStep(old, new, given.count(new))
    return lambda: history.adjust(name, step, others)


@pytest.mark.parametrize("seed", range(4))
def test_any_changes_are_made_once_undone_redone_and_put_back(out, seed):
    chance, overview = random.Random(seed), Overview(out)
    graded, history, states, copies = overview.graded, History(overview), {}, []
    for name in map(str, range(25)):
        before, send = state(graded), some_change(chance, graded, history, name)
        with contextlib.suppress(Conflict):
            send()
            states[name] = before, state(graded)
            send()
        assert state(graded) == (states[name][1] if name in states else before)
        copies.append({path: path.read_bytes() for path in out.glob("[am]*s.csv")})
    assert len(states) > 15
    for name, (before, _) in reversed(states.items()):
        history.undo(name)
        assert state(graded) == before
    for name, (_, after) in states.items():
        history.undo(name, is_undone=False)
        assert state(graded) == after

    for path, older in chance.choice(copies[:15]).items():
        path.write_bytes(older)
    assert state(graded) != after
    for step in history.overwritten():
        history.put_back(step)
    assert (state(graded), history.overwritten()) == (after, [])
