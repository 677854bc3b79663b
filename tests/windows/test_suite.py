"""The tests of whatever depends on the system, run again on Windows."""

import pytest
from support.shell import ROOT
from support.wine import finish

# Wine is slow to start a process or open a file, so of the larger groups only a part is run.
TESTS = {
    "processes": ["platforms/test_processes.py"],
    "scheduling": ["runtime", "testing/test_plugin.py", "testing/driver/test_loader.py"],
    "console": ["program/test_desktop.py", "-k", "end_of_a_pipe or starts_early"],
    "trouble": [
        "checking/player/test_containment.py",
        "-k",
        "clock_flags or fill_the_disk or scrubbed",
    ],
    "own tests": ["checking/checker/test_student_tests.py", "-k", "points_grow"],
    "files": ["examples/fortress/test_records.py", "images/test_image.py"],
    "intake": ["course/intake/test_gather.py"],
}


@pytest.mark.parametrize("group", TESTS)
def test_on_windows(windows, group):
    options = ["-q", "--slow", "--tb=short", "-p", "no:cacheprovider"]
    settings = {"cwd": ROOT / "tests", "OBJECTDRAW_SANDBOX": "off"}
    result = finish(windows.installed("pytest.exe", *options, *TESTS[group], **settings))
    assert result.returncode == 0, result.stdout + result.stderr
