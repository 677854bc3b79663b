"""Small labs and submissions, made up for one test."""

import textwrap

from objectdraw.checking.folders import write_folder
from objectdraw.course.authoring.lab import find_lab


def folder_of(folder, files):
    encoded = {
        name: textwrap.dedent(data).lstrip("\n").encode() if isinstance(data, str) else data
        for name, data in files.items()
    }
    folder.mkdir(parents=True, exist_ok=True)
    write_folder(folder, encoded)
    return folder


THREE_CHECKS = '''
    """Sums"""
    import pytest

    @pytest.mark.points(1)
    def test_before():
        """The check before."""
        import work
        assert work.double(1) == 2

    @pytest.mark.points(2)
    def test_middle():
        """The check in the middle."""
        import work
        assert work.risky() == "fine", "It should be fine."

    @pytest.mark.points(4)
    def test_after():
        """The check after."""
        import work
        assert work.double(4) == 8
'''


def work_with(risky):
    """A submission for THREE_CHECKS whose risky() runs these lines, from line 5 on."""
    body = textwrap.indent(textwrap.dedent(risky).strip("\n"), "    ")
    return f"def double(n):\n    return 2 * n\n\ndef risky():\n{body}\n    return 'fine'\n"


def small_lab(folder, checks=THREE_CHECKS, settings="", **more):
    settings = settings if "format" in settings else f"format = 2\n{settings}"
    files = {
        "lab.ini": f"[lab]\ntitle = Sums\nsubmit = work.py\n{settings}",
        "handout.md": "# Sums\n\n{{points}}\n",
        "solution/work.py": work_with("pass"),
        "checks/test_sums.py": checks,
    }
    return find_lab(str(folder_of(folder, files | more)))
