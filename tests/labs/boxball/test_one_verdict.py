"""A quick sample of the `repeat` benchmark, and work that once depended on the machine's speed."""

import io
import random

import pytest
from PIL import Image
from support.shell import busy_processes
from support.unruly import UNRULY, grade_with

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.course.verify.known_work import grade_attempt


@pytest.mark.parametrize("name", ["a set of shapes", "an address", "entropy"])
def test_what_varies_in_python_repeats_when_graded(name):
    first, second = (grade_with(UNRULY[name]).to_json() for _ in range(2))
    assert "Exception: " in first["tests"][0]["output"]
    assert first == second


def test_an_endless_loop_gets_one_result_on_a_busy_machine():
    lab = find_lab("boxball")
    attempt = read_attempt(lab, "wrong/box-never-pauses")
    idle = grade_attempt(lab, attempt).to_json()
    with busy_processes():
        assert grade_attempt(lab, attempt).to_json() == idle


def test_ten_million_steps_of_honest_work_cost_nothing():
    result = grade_with("for _ in range(100_000): sorted([])")  # Each call is 100 steps.
    assert all(outcome.passed and not outcome.doubts for outcome in result.outcomes)


def test_a_large_picture_costs_nothing():
    noise, file = random.Random(0).randbytes(800 * 600 * 3), io.BytesIO()
    Image.frombytes("RGB", (800, 600), noise).save(file, "PNG")
    code = "import objectdraw\nobjectdraw.get_image('Images\\\\Sky.png')"
    result = grade_with(code, {"images/sky.png": file.getvalue()})
    assert all(outcome.passed and not outcome.doubts for outcome in result.outcomes)


def test_a_hint_that_is_the_message_is_given_once():
    lab = find_lab("boxball")
    first, *_ = grade_attempt(lab, read_attempt(lab, "wrong/never-opens")).outcomes
    assert first.message.count("was never started") == 1
