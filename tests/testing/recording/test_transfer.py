"""A watched program's reply is kept small, and a garbled one cannot crash the check."""

import json
import math
import random
from types import SimpleNamespace

import pytest
from pytest import approx

from objectdraw import (
    FilledOval,
    FrameCanvas,
    Text,
    pause,
)
from objectdraw.testing import ProgramError
from objectdraw.testing.recording import recorder, transfer
from objectdraw.testing.toolkit.watching import Toolkit, record_of


def snow(count=50):
    canvas = FrameCanvas()
    flakes = [FilledOval(4 * n, 0, 2, 2, canvas) for n in range(count)]
    Text("Snow", 300, 300, canvas)
    while True:
        pause(10)
        for flake in flakes:
            flake.move(0, 1)


class Copy(Toolkit):
    """An app as the checker has it. `meddle` may change each reply on its way."""

    errors, hints, finished = (), (), False

    def __init__(self, app, meddle=lambda reply: reply):
        super().__init__()
        self.app, self.meddle, self.sizes = app, meddle, []

    def observe(self, request):
        self.sizes.append(len(text := json.dumps(self.app.observe(request))))
        return self.meddle(json.loads(text))


def test_a_copy_equals_its_record_however_many_pages_it_takes(launch, monkeypatch):
    monkeypatch.setattr(transfer, "_BYTES_OF_A_PAGE", 2000)
    copy = Copy(app := launch(snow))
    app.click(5, 5)
    assert copy.watch(300).moving[0].path.end.top == 30
    assert record_of(copy) == record_of(app) and len(copy.sizes) > 3


def test_a_busy_program_is_thinned_and_a_crowded_one_refused(launch, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_BYTES", 100_000)
    path = (copy := Copy(launch(snow))).watch(3000).moving[0].path
    assert sum(copy.sizes) < 100_000
    assert (path.speed, path.end.top) == (approx(100), 300) and len(path.places) < 100
    monkeypatch.setattr(recorder, "MOST_BYTES", 1000)
    with pytest.raises(ProgramError, match="too many shapes"):
        launch(snow).things()


def test_nonsense_in_a_reply_is_a_program_error_and_never_a_crash(launch):
    junk = [None, True, -1, 10**400, math.nan, math.inf, 0.5, "x", [], [[]], {}, {"a": 1}, [1, 2]]
    chance, refused = random.Random(1), 0
    reply = launch(lambda: snow(4)).observe({"for": 30, "until": None, "since": 0})

    def garbled(reply):
        whole = holder = [reply]
        key = 0
        while isinstance(holder[key], list | dict) and holder[key] and chance.random() < 0.95:
            holder = holder[key]
            keys = list(holder) if isinstance(holder, dict) else range(len(holder))
            key = chance.choices(keys, [len(str(holder[each])) for each in keys])[0]
        holder[key] = chance.choice(junk)
        return whole[0]

    for _ in range(600):
        try:
            run = Copy(SimpleNamespace(observe=lambda request: reply), garbled).watch(30)
        except ProgramError:
            refused += 1
            continue
        assert all(each.path.speed >= 0 and each.parts for each in run.things)
        assert run.texts() in (["Snow"], ["x"], []) and not run.said("rain")
    assert refused > 300
