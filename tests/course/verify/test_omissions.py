"""verify --omissions finds work that is worth nothing, and checks that pass by default."""

import pytest
from support.labs import folder_of

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.cli import main
from objectdraw.course.verify.omissions.parts import omissions_of

TARGET = '''
    from objectdraw import FrameWindowController, Text

    class Target(FrameWindowController):
        # BEGIN SOLUTION
        """Only a person can mark this."""
        # END SOLUTION

        def begin(self):
            self.text = Text("Ready", 10, 10, self.canvas)  # SOLUTION

        def on_mouse_press(self, point):
            # BEGIN SOLUTION
            self.text.set_text("Hit" if point.get_x() < 100 else "Miss")
            # END SOLUTION

        def on_key_press(self, key):
            # BEGIN SOLUTION
            if key == "Up":
                self.text.set_text("Up")
            else:
                self.text.set_text("Other")
            # END SOLUTION
'''
CHECK = '''
@pytest.mark.points(1)
def test_{}(launch, submission):
    """It responds."""
    app = launch(submission / "work.py")
    assert app.texts() == ["Ready"]
    app.{}
    assert app.texts() {}
'''
FAIR = {
    "hit": ("press(99, 5)", '== ["Hit"]'),
    "near_miss": ("press(100, 5)", '== ["Miss"]'),
    "up": ('key("Up")', '== ["Up"]'),
    "other": ('key("a")', '== ["Other"]'),
}
WEAK = {"hit": FAIR["hit"], "near_miss": ("press(100, 5)", '!= ["Hit"]'), "up": FAIR["up"]}
FREE = '@pytest.mark.points(1)\ndef test_free(submission):\n    """It is handed in."""\n'
FINDINGS = [
    'MISSED  work.py, line 18, in Target.on_key_press: if key == "Up": ... else: ... => pass',
    "DEFAULT test_it.py::test_free",
    "DEFAULT test_it.py::test_near_miss",
]


def lab_with(folder, checks, more="", accepted="", solution=TARGET):
    tests = "".join(CHECK.format(name, *parts) for name, parts in checks.items())
    files = {
        "lab.ini": "[lab]\nformat = 2\nsubmit = work.py",
        "handout.md": "Hit the target.",
        "solution/work.py": solution,
        "checks/test_it.py": f"import pytest\n{tests}\n{more}",
        "omissions.txt": accepted,
    }
    return str(folder_of(folder, files))


@pytest.fixture
def verify(tmp_path, capsys):
    def run(*lab, **more):
        status = main(["verify", lab_with(tmp_path, *lab, **more), "--omissions"])
        lines = capsys.readouterr().out.splitlines()
        return status, [line for line in lines if line[:5].isalpha() and line[:5].isupper()]

    return run


def test_checks_that_need_their_occasion_have_no_finding(verify):
    assert verify(FAIR) == (0, [])


def test_a_branch_that_no_check_reaches_and_checks_that_doing_nothing_passes(verify):
    assert verify(WEAK, FREE) == (1, FINDINGS)


def test_a_branch_is_excused_only_if_it_is_seen_to_do_nothing(verify):
    branches = """
            if key == "F9":
                self.text.hide()
            if key:
                self.text.show()
            if key == "Up":"""
    solution = TARGET.replace('\n            if key == "Up":', branches)
    assert verify(FAIR, solution=solution) == (
        1,
        ['MISSED  work.py, line 18, in Target.on_key_press: if key == "F9": ... => pass'],
    )


def test_findings_can_be_accepted_with_a_reason(verify):
    accepted = "".join(f"{line}\n  It is meant.\n" for line in FINDINGS)
    assert verify(WEAK, FREE, accepted=accepted) == (0, [])


def test_each_part_is_left_as_the_skeleton_has_it(tmp_path):
    lab = find_lab(lab_with(tmp_path, FAIR))
    parts = [each for each in omissions_of(lab) if each.kind == "part"]
    begin, press, _ = (each.variant(lab).files["work.py"].decode() for each in parts)
    assert "self.text = ...\n" in begin and '"Hit"' in begin
    assert "point):\n        pass\n" in press and '"Ready"' in press
