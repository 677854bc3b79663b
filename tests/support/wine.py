"""Windows' own Python under Wine, in a folder that .ci/windows has filled."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

from support.desktop import RealWindow
from support.needs import lacking, require_program
from support.shell import ROOT

PATIENCE_SECONDS = 280  # Only a failing test waits this long.


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, folder, display=""):
        self.display = display
        self.folder = Path(folder).resolve()
        self.python = self.folder / "python" / "python.exe"  # A student's, with no packages.
        self.pythonw = self.python.with_name("pythonw.exe")
        self.scripts = self.folder / "venv" / "Scripts"  # An instructor's, with objectdraw.

    def environment(self, **settings):
        """Nothing of ours leaks in. In particular Python is not in UTF-8 mode."""
        library = self.python.parent / "Library"
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "DISPLAY": self.display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
            "WINEPATH": f"{windows_path(library.parent)};{windows_path(library / 'bin')}",
            "TCL_LIBRARY": windows_path(library / "lib" / "tcl8.6"),
            "TK_LIBRARY": windows_path(library / "lib" / "tk8.6"),
            **settings,
        }

    def start(self, program, *args, cwd=None, **settings):
        """A Path among the arguments is passed as Windows would spell it."""
        return subprocess.Popen(
            ["wine", program, *(windows_path(x) if isinstance(x, Path) else x for x in args)],
            cwd=cwd,
            env=self.environment(**settings),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="cp1252",  # What Python writes to a pipe, on an English Windows.
            errors="replace",
        )

    def run(self, program, *args, **options):
        return finish(self.start(program, *args, **options))

    def installed(self, script, *args, **options):
        """Start one of the instructor's programs, on the code in this checkout."""
        return self.start(self.scripts / script, *args, PYTHONPATH=windows_path(ROOT), **options)

    @contextlib.contextmanager
    def switched_on(self):
        """Wine's own services start here, or they would hold the first program's pipes open."""
        (self.folder / "prefix").mkdir(exist_ok=True)
        try:
            self._quietly("wineserver", "--persistent")
            self._quietly("wine", "wineboot")
            yield self
        finally:
            self._quietly("wineserver", "--kill")  # Only this folder's server, and its programs.
            self._quietly("wineserver", "--wait")

    def _quietly(self, *command):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.environment(), timeout=PATIENCE_SECONDS, **streams)


class WineWindow(RealWindow):
    """Wine draws all of a window in one piece, so points count the menu bar too."""

    def __init__(self, desktop, title):
        super().__init__(desktop, desktop.window(title).number)

    def area(self):
        listing = self.desktop.xdotool("getwindowgeometry", "--shell", self.number)
        box = {name: int(value) for name, value in re.findall(r"(\w+)=(-?\d+)", listing)}
        return box["X"], box["Y"], box["X"] + box["WIDTH"], box["Y"] + box["HEIGHT"]

    def shows(self, color):
        return color in {each for _, each in self.screenshot().getcolors(2**24)}


def finish(process):
    try:
        out, err = process.communicate(timeout=PATIENCE_SECONDS)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def windows_folder():
    require_program("wine")
    if not (folder := os.environ.get("OBJECTDRAW_WINDOWS")):
        lacking("This test needs Windows' Python. See .ci/windows for how to set it up.")
    return folder


def install(windows):
    wheels = windows.folder / "wheels"
    steps = [
        ("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f"),
        (windows.python, "-m", "venv", windows.scripts.parent),
        (
            *(windows.scripts / "python.exe", "-m", "pip", "install", "--no-compile"),
            *("--no-index", "--find-links", wheels, "objectdraw", "hypothesis"),
        ),
    ]
    with windows.switched_on():
        for step in steps:
            if (result := windows.run(*step)).returncode:
                sys.exit(f"{result.args} failed:\n{result.stdout}{result.stderr}")


if __name__ == "__main__":
    install(Windows(sys.argv[1]))
