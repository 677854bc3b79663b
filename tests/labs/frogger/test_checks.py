"""Frogger's checks follow the values in lab.ini, and owe nothing to luck."""

import dataclasses
import re
import shutil

import pytest

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.course.verify.known_work import grade_attempt, surprises_in

FROGGER = find_lab("frogger")
OTHER_VALUES = {
    "width": 630,
    "road_top": 80,
    "lane_height": 70,
    "steps": (3, 6, -4, -5),
    "delay": 30,
    "shortest_wait": 1200,
    "longest_wait": 2800,
    "ouch": "Squish!",
}


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    folder = shutil.copytree(FROGGER.folder, tmp_path_factory.mktemp("adapted") / "lab")
    settings = (folder / "lab.ini").read_text()
    for name, value in OTHER_VALUES.items():
        settings = re.sub(rf"(?m)^{name} = .*", f"{name} = {value}", settings)
    (folder / "lab.ini").write_text(settings)
    return find_lab(str(folder))


@pytest.mark.parametrize("name", ["right/own-drawings", "wrong/hit-by-corner"])
def test_known_attempts_follow_the_values(adapted, name):
    assert adapted.values == OTHER_VALUES
    attempt = read_attempt(adapted, name)
    assert surprises_in(attempt, grade_attempt(adapted, attempt)) == []


def test_the_handout_keeps_none_of_the_old_values(adapted):
    page = handout_files(adapted)["handout.md"].decode()
    assert "630 pixels wide" in page
    assert not re.findall(r"\b(?:540|420|270|330|1500|3500)\b|every 40|Ouch", page)


@pytest.mark.parametrize(
    ("name", "seed"), [("right/own-drawings", 1), ("right/redrawn", 2), ("wrong/short-waits", 3)]
)
def test_other_gaps_give_the_same_verdict(name, seed):
    attempt = read_attempt(FROGGER, name)
    lane = f"import random\nrandom.seed({seed})\n".encode() + attempt.files["lane.py"]
    reseeded = dataclasses.replace(attempt, files=attempt.files | {"lane.py": lane})
    assert surprises_in(reseeded, grade_attempt(FROGGER, reseeded)) == []
