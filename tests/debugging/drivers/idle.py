"""Runs a file in the real IDLE with its debugger on, as `idle.py FILE LINE...`.

It prints what the shell shows and each stop, and presses Go.
"""

import sys
from idlelib import debugger, pyshell

path, *lines = sys.argv[1:]
show, stop = pyshell.PyShell.write, debugger.Debugger.interaction


def write(shell, text, tags=()):
    sys.__stdout__.write(text)
    return show(shell, text, tags)


def interaction(self, message, *details):
    print(f"stopped at {message}", file=sys.__stdout__)
    self.root.after(50, self.cont)
    stop(self, message, *details)


def load_breakpoints(self):
    for line in lines:
        self.idb.set_break(path, int(line))


pyshell.PyShell.write = write
debugger.Debugger.interaction, debugger.Debugger.load_breakpoints = interaction, load_breakpoints
sys.argv = ["idle", "-d", "-r", path]
pyshell.main()
