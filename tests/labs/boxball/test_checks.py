"""Boxball's checks follow the values in lab.ini."""

import re
import shutil

import pytest

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.course.verify.known_work import grade_attempt, surprises_in

BOXBALL = find_lab("boxball")
OTHER_VALUES = {
    "court_size": 520,
    "box_step": 3,
    "box_delay": 25,
    "ball_step": 4,
    "ball_delay": 15,
    "celebration": 1500,
    "hit": "Swish!",
    "miss": "So close.",
    "greeting": "Ready?",
    "streak": "In a row",
}


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    folder = shutil.copytree(BOXBALL.folder, tmp_path_factory.mktemp("adapted") / "lab")
    settings = (folder / "lab.ini").read_text()
    for name, value in OTHER_VALUES.items():
        settings = re.sub(rf"(?m)^{name} = .*", f"{name} = {value}", settings)
    (folder / "lab.ini").write_text(settings)
    return find_lab(str(folder))


@pytest.mark.parametrize("name", ["right/java-style", "wrong/any-overlap"])
def test_known_attempts_follow_the_values(adapted, name):
    assert adapted.values == OTHER_VALUES
    attempt = read_attempt(adapted, name)
    assert surprises_in(attempt, grade_attempt(adapted, attempt)) == []


def test_the_handout_keeps_none_of_the_old_values(adapted):
    page = handout_files(adapted)["handout.md"].decode()
    assert "520 pixels wide" in page
    assert not re.findall(r"\b400\b|every (?:10|20)\b|You got it|Try again|Current streak", page)
