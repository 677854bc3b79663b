"""Whether every known attempt gets one result: again and again, and on other Pythons.

Run as a script, this grades them all once and prints the results.
"""

import json
import os
import re
import subprocess
import sys

from support.shell import ROOT, busy_processes, environment
from support.unruly import UNRULY, grade_with

from objectdraw.checking.pool import grading_pool
from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.known_work import grade_attempt, trials_of


def all_results():
    labs = [find_lab(name) for name in bundled.labs()]
    trials = {f"{lab.name}/{each.name}": (lab, each) for lab in labs for each in trials_of(lab)}
    with grading_pool() as pool:
        grades = pool.map(lambda trial: grade_attempt(*trial).to_json(), trials.values())
        unruly = pool.map(lambda code: grade_with(code).to_json(), UNRULY.values())
        return dict(zip([*trials, *UNRULY], [*grades, *unruly], strict=True))


def differences(rounds):
    unlike = [name for name in rounds[0] if any(each[name] != rounds[0][name] for each in rounds)]
    yield f"{len(rounds[0]) - len(unlike)} of {len(rounds[0])} alike in {len(rounds)} gradings"
    yield from (f"differs: {name}" for name in unlike)


def repeat():
    """Ten gradings, half of them beside two busy processes. Every letter must agree."""
    rounds = [all_results() for _ in range(5)]
    with busy_processes():
        rounds += [all_results() for _ in range(5)]
    yield from differences(rounds)


def pythons():
    """Scores and blamed lines, on each Python in OTHER_PYTHONS. Each needs our dependencies."""
    rounds = []
    for python in os.environ.get("OTHER_PYTHONS", "").split() or [sys.executable]:
        env = environment(PYTHONPATH=f"{ROOT}{os.pathsep}{ROOT / 'tests'}")
        results = json.loads(subprocess.check_output([python, __file__], env=env))
        rounds.append({name: _essentials(result) for name, result in results.items()})
    yield from differences(rounds)


def _essentials(result):
    return [
        (test.get("score"), re.findall(r"\w+\.py, line \d+", test["output"]))
        for test in result["tests"]
    ]


if __name__ == "__main__":
    print(json.dumps(all_results()))
