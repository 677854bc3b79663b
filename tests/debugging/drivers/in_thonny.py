"""Debugs a file in the real Thonny, as `in_thonny.py Debug|FastDebug FILE LINE...`.

It prints what the shell shows and each stop, and presses Resume.
"""

import os
import sys

import thonny
from thonny import editors, workbench

command, path, *lines = sys.argv[1:]
run = workbench.Workbench.mainloop


def start(_):
    if not started:
        started.append(True)
        thonny.get_workbench().after(100, thonny.get_runner().execute_current, command)


def stopped(message):
    from thonny.plugins.debugger import get_current_debugger

    frame = message.stack[-1]
    print(f"stopped at {os.path.basename(frame.filename)}:{frame.lineno}:", file=sys.__stdout__)
    thonny.get_workbench().after(50, get_current_debugger().check_issue_command, "resume")


def mainloop(self):
    self.bind("ToplevelResponse", start, True)
    self.bind("DebuggerResponse", stopped, True)
    self.bind("ProgramOutput", lambda message: sys.__stdout__.write(message.data), True)
    run(self)


started = []
editors.get_current_breakpoints = lambda: {path: set(map(int, lines))}
workbench.Workbench.mainloop = mainloop
sys.argv = ["thonny", path]
thonny.launch()
