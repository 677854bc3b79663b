"""What to say when a feature needs a package that is not installed."""

from __future__ import annotations

import os
import sys

OLDEST_TK = 8.6  # The first to read PNG, which is how it is given every image.


def install_command(*packages: str) -> str:
    """The command that installs packages for the very Python that is running."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install {' '.join(packages)}"


def missing_package(feature: str, *packages: str) -> str:
    names = " and ".join(packages)
    return f"{feature} needs {names}. To install what is missing, run:\n    " + install_command(
        *packages
    )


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
