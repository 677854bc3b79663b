"""The command that a student is told to type must work on their own Python, in their own shell."""

import os
import sys

import pytest

from objectdraw.coaching.packages import missing_package


@pytest.fixture
def advice_on(monkeypatch, tmp_path):
    def advice(platform, executable, *, is_managed=False, is_in_venv=False):
        if is_managed:
            (tmp_path / "EXTERNALLY-MANAGED").touch()
        with monkeypatch.context() as patch:
            patch.setattr(os, "__file__", str(tmp_path / "os.py"))
            patch.setattr(sys, "platform", platform)
            patch.setattr(sys, "executable", executable)
            patch.setattr(sys, "prefix", "/venv" if is_in_venv else sys.base_prefix)
            return missing_package("Sound", "pygame-ce").splitlines()[1:]

    return advice


@pytest.mark.parametrize(
    ("platform", "executable", "typed"),
    [
        ("darwin", "/My Apps/$1/python3", "'/My Apps/$1/python3'"),
        ("win32", r"C:\Python312\python.exe", r"C:\Python312\python.exe"),
        ("win32", r"C:\Python312\pythonw.exe", r"C:\Python312\python.exe"),
    ],
)
def test_the_command_names_this_very_python(advice_on, platform, executable, typed):
    assert advice_on(platform, executable) == [f"    {typed} -m pip install pygame-ce"]


@pytest.mark.parametrize("folder", [r"C:\Program Files\Python312", r"C:\Users\O'Hara\Python312"])
def test_powershell_needs_a_sign_before_a_quoted_path(advice_on, folder):
    assert advice_on("win32", rf"{folder}\pythonw.exe") == [
        rf'    "{folder}\python.exe" -m pip install pygame-ce',
        "In PowerShell, put & and a space before that.",
    ]


def test_a_python_that_refuses_pip_is_told_to_make_one_that_does_not(advice_on):
    python = "/opt/homebrew/bin/python3"
    assert advice_on("darwin", python, is_managed=True) == [
        f"    {python} -m venv ~/objectdraw-python",
        "    ~/objectdraw-python/bin/python -m pip install pygame-ce",
    ]
    assert advice_on("darwin", "/venv/bin/python", is_managed=True, is_in_venv=True) == [
        "    /venv/bin/python -m pip install pygame-ce"
    ]
