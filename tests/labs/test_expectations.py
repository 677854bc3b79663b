"""The bundled labs' checks stay short, and their replays show what they mark."""

import tokenize

import pytest
from support.downloads import write

from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import read_attempt

MOST_TOKENS = {
    "boxball": 2200,
    "frogger": 2200,
    "click-button": 1600,
    "simon": 1534,
    "nibbles": 2052,
    "laundry": 1262,
    "breakout": 1710,
}


def replays_of(name, attempt, folder):
    lab = find_lab(name)
    write(read_attempt(lab, f"wrong/{attempt}").files, folder / "work")
    outcomes = Runner(lab, folder, Sandbox(), replays=True).run_checks()
    return {each.check.id.partition("::")[2]: each.replay for each in outcomes if each.replay}


def place_of(mark, time):
    earlier = [place for place in mark["places"] if place[0] <= time or not mark.get("follows")]
    return earlier[-1][1:] if earlier else None


@pytest.mark.parametrize("name", MOST_TOKENS)
def test_the_checks_are_short(name):
    kinds = (tokenize.NAME, tokenize.OP, tokenize.NUMBER)
    count = 0
    for file in (find_lab(name).folder / "checks").rglob("*.py"):
        depth = 0  # From Python 3.12 an f-string is several tokens. It counts as one.
        with file.open("rb") as source:
            for token in tokenize.tokenize(source.readline):
                kind = tokenize.tok_name[token.type]
                count += not depth and (token.type in kinds or kind in ("STRING", "FSTRING_START"))
                depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")
    assert count <= MOST_TOKENS[name]


def test_a_box_that_never_turns_is_shown_as_it_crosses_the_wall(tmp_path):
    replay = replays_of("boxball", "box-never-turns", tmp_path)["test_box_edge_to_edge"]
    box, right_place = (place_of(mark, replay["moment"]) for mark in replay["marks"])
    assert (replay["marks"][0]["label"], box[2], right_place[2]) == ("the box", 426, 420)


def test_words_that_stay_are_what_is_outlined(tmp_path):
    (mark,) = replays_of("frogger", "message-stays", tmp_path)["test_revival"]["marks"]
    assert (mark["label"], mark["places"][0][1:3]) == ("the words", [20, 380])
