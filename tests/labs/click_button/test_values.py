"""Another window and other words take one edit each, in lab.ini."""

import shutil

from support.shell import ROOT

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import Attempt
from objectdraw.course.verify.known_work import grade_attempt, surprises_in, trials_of

EDITS = {
    "window_size = 500": "window_size = 600",
    "label = Yes": "label = Oui",
    "prompt = Click anywhere, ending in the box": "prompt = Cliquez partout, puis sur le carré",
    "closing = Click to close": "closing = Un dernier clic",
}


def test_the_solution_checks_and_attempts_follow_the_values(tmp_path):
    original = ROOT / "labs/click-button"
    folder = shutil.copytree(original, tmp_path / "lab")
    settings = (folder / "lab.ini").read_text("utf-8")
    for old, new in EDITS.items():
        settings = settings.replace(old, new)
    (folder / "lab.ini").write_text(settings, "utf-8")
    lab = find_lab(str(folder))
    trials = {each.name: each for each in trials_of(lab)}
    for name in ("solution", "wrong/prompt_printed"):
        assert surprises_in(trials[name], grade_attempt(lab, trials[name])) == []

    unchanged = Attempt("unchanged", find_lab(str(original)).model(), [], [])
    lost = [each for each in grade_attempt(lab, unchanged).outcomes if not each.passed]
    names = {each.check.id.partition("::")[2] for each in lost}
    assert names == {"test_window", "test_label", "test_label_is_centred", "test_prompt"}
