"""Which programs are found to be alike."""

import ast
import random

import pytest
from support.copies import renamed_copy

from objectdraw.checking.feedback.pages.findings import code_in
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.report import likeness, side_by_side
from objectdraw.course.report.similar import handed_in
from objectdraw.course.verify.attempts import read_attempt

# Attempts that were written apart from each other and from the model.
INDEPENDENT = {
    "boxball": [
        *("right/clears-on-drop", "right/comet-trail", "right/floor-shadow", "right/java-style"),
        *("right/message-timer", "right/picture-frames"),
    ],
    "frogger": ["right/own-drawings"],
    "click-button": ["right/graphics_plain", "right/graphics_set_coords", "right/redrawn"],
    "chess": ["right/flat-string"],
    "crafting": ["right/plain"],
}
BOXBALL = find_lab("boxball").read_once()
PLAIN = read_attempt(BOXBALL, "right/java-style").files


def pairs(lab, programs):
    coded = [(name, handed_in(lab, files)) for name, files in programs.items()]
    matches = likeness.find_matches(
        coded, handed_in(lab, lab.skeleton()), handed_in(lab, lab.model())
    )
    return {frozenset([match.student, match.other or "model"]) for match in matches}


@pytest.mark.parametrize("name", INDEPENDENT)
def test_renamed_copies_are_found_and_nothing_else(name):
    lab = find_lab(name).read_once()
    originals = {each: read_attempt(lab, each).files for each in INDEPENDENT[name]}
    sources = originals | {"model": lab.model()}
    copies = {f"copy of {each}": renamed_copy(files) for each, files in sources.items()}
    untouched = {"idle": lab.skeleton(), "also idle": lab.skeleton(), "absent": {}}
    expected = {frozenset([each, f"copy of {each}"]) for each in sources}
    assert pairs(lab, originals | copies | untouched) == expected


def test_a_copy_is_found_under_padding_and_beside_a_file_that_will_not_load():
    padding = read_attempt(BOXBALL, "right/comet-trail").files["ball.py"]
    copy = renamed_copy(PLAIN) | {"box.py": b"def (:\0"}
    copy["ball.py"] += padding
    assert pairs(BOXBALL, {"ada": PLAIN, "bo": copy}) == {frozenset(["ada", "bo"])}


def test_the_model_is_noticed_even_if_everybody_has_it():
    programs = {str(number): BOXBALL.model() for number in range(40)}
    assert pairs(BOXBALL, programs) == {frozenset([each, "model"]) for each in programs}


def test_each_of_a_dozen_with_one_program_is_listed():
    programs = {str(number): PLAIN for number in range(12)}
    assert set().union(*pairs(BOXBALL, programs)) == set(programs)


def test_short_programs_are_alike_by_chance():
    short = {"ball.py": b"def area(side):\n    return side * side\n\nprint(area(3), area(4))\n"}
    assert pairs(BOXBALL, {"ada": short, "bo": short}) == set()


def made_up_programs(count):
    """Each has a long part that the lab dictates, and a part of its own."""
    chance = random.Random(1)

    def expression(depth):
        if not depth:
            return chance.choice(["x", "1", "x.y", "f()", "[x]", "-x"])
        return f"({expression(depth - 1)} {chance.choice('+-*/%')} {expression(depth - 1)})"

    def part(lines):
        return "".join(f"x = {expression(2)}\n" for _ in range(lines))

    dictated = part(30)
    return {str(number): {"ball.py": (dictated + part(10)).encode()} for number in range(count)}


def test_what_the_whole_class_writes_does_not_count_and_few_pairs_are_compared(monkeypatch):
    compared, candidates = [], likeness._candidates
    monkeypatch.setattr(
        likeness, "_candidates", lambda *given: compared.extend(candidates(*given)) or compared
    )
    programs = made_up_programs(120)
    programs["copy"] = renamed_copy(programs["77"])
    assert pairs(BOXBALL, programs) == {frozenset(["77", "copy"])}
    assert len(compared) <= 3 * len(programs)


@pytest.mark.parametrize(
    "source", ["x = " + "1 + " * 50_000 + "1", "(" * 500, "\0", r"'\d'"], ids=range(4)
)
def test_awkward_source_raises_nothing_and_warns_of_nothing(source, recwarn):
    outline = likeness.outline(source)
    assert len(outline.kinds) == len(outline.lines)
    assert not recwarn


def test_side_by_side_has_every_line_in_order_and_like_lines_level():
    first = code_in(PLAIN, ())
    second = code_in({k: ast.unparse(ast.parse(v)).encode() for k, v in PLAIN.items()}, ())
    rows = list(side_by_side.rows(first, second, set()))
    for side, code in enumerate([first, second]):
        shown = [row[side].text for row in rows if row[side] and row[side].number]
        assert shown == [line for lines in code.values() for line in lines]
    headings = [(left, right) for left, right in rows if left and left.text.startswith("class ")]
    assert len(headings) == 3
    assert all(left.text == right.text and left.is_shared for left, right in headings)
