"""What to say when a feature needs a package that is not installed."""

from __future__ import annotations

import os
import re
import shlex
import sys

OLDEST_TK = 8.6  # The first to read PNG, which is how it is given every image.
_OWN_PYTHON = "~/objectdraw-python"


def missing_package(feature: str, *packages: str) -> str:
    return f"{feature} needs {' and '.join(packages)}. {_how_to_install(*packages)}"


def _how_to_install(*packages: str) -> str:
    """What to type, to install packages for the very Python that is running."""
    # IDLE runs pythonw.exe, which would show neither pip's progress nor its errors.
    python = re.sub(r"(?i)pythonw(?=\.exe$)", "python", sys.executable)
    install = f"-m pip install {' '.join(packages)}"
    if _refuses_pip():
        return (
            "This Python does not let pip add to it, so make one that does, and from then on use "
            f"{_OWN_PYTHON}/bin/python:\n"
            f"    {shlex.quote(python)} -m venv {_OWN_PYTHON}\n"
            f"    {_OWN_PYTHON}/bin/python {install}"
        )
    lead = "To install what is missing, run:\n    "
    if sys.platform != "win32":
        return f"{lead}{shlex.quote(python)} {install}"
    if re.fullmatch(r"[\w:\\.-]+", python):
        return f"{lead}{python} {install}"
    return f'{lead}"{python}" {install}\nIn PowerShell, put & and a space before that.'


def _refuses_pip() -> bool:
    """Debian's and Homebrew's Pythons do, outside a virtual environment: see PEP 668."""
    marker = os.path.join(os.path.dirname(os.__file__), "EXTERNALLY-MANAGED")
    return sys.platform != "win32" and sys.prefix == sys.base_prefix and os.path.isfile(marker)


def missing_tkinter() -> str:
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    if sys.platform == "darwin":
        fix = f"Install Python from python.org, or with Homebrew: brew install python-tk@{version}"
    elif sys.platform == "win32":
        fix = 'Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".'
    elif os.path.exists("/etc/fedora-release") or os.path.exists("/etc/redhat-release"):
        fix = "Install it with: sudo dnf install python3-tkinter"
    elif os.path.exists("/etc/arch-release"):
        fix = "Install it with: sudo pacman -S tk"
    else:
        fix = "Install it with: sudo apt install python3-tk"
    return f"This Python has no tkinter, so it cannot open a window.\n{fix}"


def old_tk(version: float) -> str:
    return (
        f"objectdraw needs Tk {OLDEST_TK} or later to open a window, but this Python has Tk "
        f"{version}, so install Python from python.org and use that."
    )


def missing_display() -> str:
    if sys.platform in ("darwin", "win32"):
        fix = "Run the program from the computer's own desktop, not over a remote shell."
    else:
        fix = (
            "Run the program from a desktop, where DISPLAY is set. Over ssh, connect with "
            "`ssh -X`; in WSL, update with `wsl --update`."
        )
    return f"There is no display to open a window on.\n{fix}"


def why_tk_failed(complaint: str) -> str:
    """The cause and the fix, given what Tk said as it failed to start."""
    if re.search("no display name|connect to display", complaint):
        return missing_display()
    if names := [name for name in ("TCL_LIBRARY", "TK_LIBRARY") if name in os.environ]:
        fix = f"Remove {' and '.join(names)} from your environment variables, and try again."
    elif sys.prefix != sys.base_prefix:
        fix = (
            "Some Pythons lose its files in a virtual environment. Install the latest Python, "
            "and make the environment again with that."
        )
    else:
        fix = "Install Python again, with its tkinter."
    return f"This Python's Tcl/Tk is broken, so it cannot open a window.\n{fix}"
