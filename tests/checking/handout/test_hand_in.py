"""`python check.py --zip FILE`."""

import shutil
import zipfile

import pytest
from support.classes import read_grades
from support.downloads import Pupil, key, pack
from support.labs import folder_of, small_lab, work_with
from support.shell import objectdraw

from objectdraw.checking.handout.commands import main
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout

OWN = {
    "work.py": "from helpers.maths import double\n"
    "def risky():\n    with open('words.txt') as file:\n        return file.read()\n",
    "helpers/maths.py": "def double(n):\n    return 2 * n\n",
    "pictures/Zoë.png": "mine",
    "words.txt": "fine",
}
LEFT_LYING = dict.fromkeys(
    (
        *("feedback.html", "notes.docx", "old.zip", "craft.db", "work.py~", ".DS_Store"),
        *(".git/config", "__pycache__/work.pyc", "env/pyvenv.cfg", "env/lib/big.py", "given.py"),
    ),
    "# changed",
)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    marked = work_with("# BEGIN SOLUTION\nanswer = 1\n# END SOLUTION")
    more = {"solution/work.py": marked, "solution/given.py": "", "pictures/start.png": "ours"}
    lab = small_lab(tmp_path_factory.mktemp("made") / "lab", settings="format = 2", **more)
    write_handout(lab, lab.folder.parent / "handout")
    return lab


@pytest.fixture
def handout(lab, tmp_path):
    return shutil.copytree(lab.folder.parent / "handout", tmp_path / "my lab [2]")


@pytest.fixture
def hand_in(capsys):
    def run(folder, name="hand-in.zip"):
        status = main(["check", str(folder), "--zip", str(folder / name)])
        return status, "".join(capsys.readouterr())

    return run


def graded(lab, work):
    return objectdraw("grade", lab.folder, work, "--out", work.parent / "results").stdout


def names_in(folder):
    with zipfile.ZipFile(folder / "hand-in.zip") as archive:
        return set(archive.namelist())


def test_it_holds_the_students_own_files_and_lists_them(handout, hand_in):
    folder_of(handout, OWN | LEFT_LYING)
    for _ in range(2):  # The second must not swallow the first.
        status, said = hand_in(handout)
        assert (status, names_in(handout)) == (0, set(OWN))
    held, left_out = said.split("Left out")
    assert all(f"  {name}\n" in held for name in OWN)
    assert "notes.docx" in left_out


def test_it_grades_alone_and_in_a_class(lab, handout, hand_in, tmp_path):
    hand_in(folder_of(handout, OWN | LEFT_LYING))
    assert "Score: 7 of 7" in graded(lab, handout / "hand-in.zip")

    sent = Pupil("Ada Quill", "101", {"hand-in.zip": (handout / "hand-in.zip").read_bytes()})
    download = pack("canvas", [sent], tmp_path / "download.zip")
    objectdraw("grade", lab.folder, download, "--class", "--out", tmp_path / "out")
    assert float(read_grades(tmp_path / "out")[key("canvas", sent)]["score"]) == 7


def test_a_whole_folder_is_graded_on_its_work_not_on_an_old_hand_in(lab, handout, hand_in):
    hand_in(folder_of(handout, {"work.py": work_with("return 'bad'")}))
    folder_of(handout, OWN)
    assert "Score: 7 of 7" in graded(lab, handout)


def test_it_says_what_is_missing_or_untouched(tmp_path, hand_in):
    write_handout(find_lab("boxball"), tmp_path)
    (tmp_path / "ball.py").unlink()
    (tmp_path / "box.py").write_text("# Mine")
    status, said = hand_in(tmp_path)
    assert (status, names_in(tmp_path)) == (1, {"box.py", "events.py"})
    assert "ball.py is missing" in said
    assert "events.py is still just as it was handed out" in said
    assert "box.py is still" not in said


@pytest.mark.parametrize("name", ["work.py", "photos.zip", "work.py/inside.zip"])
def test_no_other_file_is_overwritten(handout, hand_in, name):
    folder_of(handout, {"work.py": "mine", "photos.zip": "mine"})
    status, said = hand_in(handout, name)
    assert (status, "Give a" in said) == (2, True)
    assert (handout / "work.py").read_text() == (handout / "photos.zip").read_text() == "mine"
