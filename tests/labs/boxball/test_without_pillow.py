"""A picture costs the same where there is no Pillow, as on Gradescope."""

import io
import random
from dataclasses import replace

from PIL import Image

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import Attempt
from objectdraw.course.verify.known_work import grade_attempt, surprises_in

BOXBALL = find_lab("boxball")
TITLE = b'        self.set_title("Boxball")\n'


def with_lines(*lines):
    """The solution, with more in its begin."""
    files = BOXBALL.model()
    assert TITLE in files["events.py"]
    more = "".join(f"        {line}\n" for line in lines).encode()
    return files | {"events.py": files["events.py"].replace(TITLE, TITLE + more)}


def test_a_large_picture_costs_nothing_without_pillow():
    picture = io.BytesIO()
    noise = Image.frombytes("RGB", (100, 75), random.Random(0).randbytes(100 * 75 * 3))
    noise.resize((800, 600)).save(picture, "PNG")
    files = with_lines('self.sky = self.get_image("sky.png")') | {"sky.png": picture.getvalue()}
    attempt = Attempt("right/large-picture", files, [], [])
    lab = replace(BOXBALL, prelude="import sys; sys.modules['PIL'] = None")
    assert surprises_in(attempt, grade_attempt(lab, attempt)) == []
