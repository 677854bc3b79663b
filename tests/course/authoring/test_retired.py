"""A lab that uses a name that is gone is refused, and one that misses a role says so once."""

import pytest
from support.labs import folder_of
from support.sled import CHECKS, SLED, sled_lab

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.model_solution import require_full_marks

NEVER_RUN = "\ndef unused(run):\n    return run.find_area(400, 400)\n"


def test_a_retired_name_is_refused_on_a_line_that_the_model_never_reaches(tmp_path):
    lab = sled_lab(tmp_path, checks=CHECKS + NEVER_RUN)
    with pytest.raises(GraderFault, match=r"test_sled.py, line \d+: find_area is gone. Use area"):
        require_full_marks(lab, Sandbox())


def test_a_lab_may_have_such_a_name_of_its_own(tmp_path):
    own = "\nclass Pitch:\n    def find_area(self, *size): ...\n"
    assert require_full_marks(sled_lab(tmp_path, checks=CHECKS + NEVER_RUN + own), Sandbox())


def test_a_missing_role_is_explained_once_and_its_crash_each_time(tmp_path):
    lab = sled_lab(tmp_path / "lab")
    folder_of(
        tmp_path / "scratch" / "work", {"sled.py": SLED.replace("Sled(point", "Sledge(point")}
    )
    _, first, second, *_ = Runner(lab, tmp_path / "scratch", Sandbox()).run_checks()[-4:]
    assert first.message.startswith("Nothing can be seen that could be the sled.")
    assert second.message.startswith("This could not be checked without the sled.")
    assert all("NameError" in each.message and each.crashed for each in (first, second))
