"""Lines that would make a verdict depend on the machine, each put on top of the Boxball model."""

import tempfile
from pathlib import Path

from support.labs import folder_of

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade

# Each but the last ends in an error, which carries what might vary into every message.
UNRULY = {
    "a set of shapes": """
from objectdraw import *
raise Exception([each.get_x() for each in {FilledRect(x, 0, 1, 1, DrawingCanvas(9, 9))
                                           for x in range(20)}])
""",
    "an address": "class Mine: pass\nraise Exception(id(Mine()), hash(Mine()), Mine())",
    "entropy": "import random\nraise Exception(random.SystemRandom().random())",
    "heavy work": "for i in range(10_000_000): pass",
}


def grade_with(code, more_files=()):
    lab = find_lab("boxball")
    files = lab.model() | dict(more_files)
    files["events.py"] = f"{code}\n".encode() + files["events.py"]
    with tempfile.TemporaryDirectory() as folder:
        return grade(lab, folder_of(Path(folder, "work"), files))
