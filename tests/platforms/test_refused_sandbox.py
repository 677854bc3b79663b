"""Ubuntu 24.04 has bubblewrap, but refuses to let it run."""

import os
import sys

import pytest
from support.classes import read_grades
from support.labs import folder_of, small_lab, work_with
from support.shell import objectdraw

REFUSAL = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n"


@pytest.mark.skipif(sys.platform != "linux", reason="Bubblewrap is Linux's.")
def test_a_class_is_graded_without_it_and_the_instructor_is_told(tmp_path):
    programs = folder_of(tmp_path / "bin", {"bwrap": REFUSAL})
    (programs / "bwrap").chmod(0o755)
    lab = small_lab(tmp_path / "lab", settings="format = 2")
    work = folder_of(tmp_path / "class", {"ada/work.py": work_with("pass")})
    command = ("grade", lab.folder, work, "--class", "--out", tmp_path / "out")
    result = objectdraw(*command, PATH=f"{programs}:{os.environ['PATH']}")
    assert read_grades(tmp_path / "out")["ada"]["score"] == "7"
    assert "ran without bubblewrap" in result.stdout
