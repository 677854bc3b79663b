"""A watched program's reply is kept small, and a garbled one cannot crash the check."""

import copy
import json
import math
import random

import pytest
from pytest import approx

from objectdraw import (
    FilledOval,
    FrameCanvas,
    Text,
    pause,
)
from objectdraw.testing import ProgramError
from objectdraw.testing.recording import recorder
from objectdraw.testing.toolkit.watching import Toolkit


def snow():
    canvas = FrameCanvas()
    flakes = [FilledOval(4 * n, 0, 2, 2, canvas) for n in range(50)]
    Text("Snow", 300, 300, canvas)
    while True:
        pause(10)
        for flake in flakes:
            flake.move(0, 1)


def test_a_busy_program_is_thinned_and_a_crowded_one_refused(launch, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_BYTES", 100_000)
    app = launch(snow)
    assert len(json.dumps(app.observe({"for": 3000, "until": None}))) < 100_000
    path = launch(snow).watch(3000).moving[0].path
    assert (path.speed, path.end.top) == (approx(100), 300) and len(path.places) < 100
    monkeypatch.setattr(recorder, "MOST_BYTES", 1000)
    with pytest.raises(ProgramError, match="too many shapes"):
        launch(snow).things()


def test_nonsense_in_a_reply_is_a_program_error_and_never_a_crash(launch):
    sound = json.loads(json.dumps(launch(snow).observe({"for": 30, "until": None})))
    junk = [None, True, -1, 10**400, math.nan, math.inf, 0.5, "x", [], [[]], {}, {"a": 1}, [1, 2]]
    chance, refused = random.Random(1), 0

    class Liar(Toolkit):
        errors, hints, finished = (), (), False

        def observe(self, request):
            holder, key = [reply := copy.deepcopy(sound)], 0
            whole = holder
            while isinstance(holder[key], list | dict) and holder[key] and chance.random() < 0.9:
                holder = holder[key]
                key = chance.choice(list(reply) if holder is reply else range(len(holder)))
            holder[key] = chance.choice(junk)
            return whole[0]

    for _ in range(400):
        try:
            run = Liar().watch(30)
        except ProgramError:
            refused += 1
            continue
        assert all(each.path.speed >= 0 and each.bodies for each in run.things)
        assert run.texts() in (["Snow"], ["x"], []) and not run.said("rain")
    assert refused > 200
