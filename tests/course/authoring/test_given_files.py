"""Keeping a lab's given code out of a student's way: in a zip, and out of error messages."""

import zipfile

import pytest
from support.labs import folder_of
from support.shell import objectdraw, python

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade
from objectdraw.testing import ProgramError, launch


def lab_that_zips(folder, name):
    assert objectdraw("new", folder).returncode == 0
    settings = folder / "lab.ini"
    settings.write_text(settings.read_text().replace("[lab]\n", f"[lab]\nzip = {name}\n"))
    (folder / "solution" / "tools").mkdir()
    (folder / "solution" / "tools" / "__init__.py").write_text("print('imported')\n")
    return folder


def test_a_zipped_folder_is_handed_out_as_one_file_that_python_imports(tmp_path):
    lab, handout = lab_that_zips(tmp_path / "lab", "tools/"), tmp_path / "handout"
    assert objectdraw("handout", lab, handout).returncode == 0
    assert not (handout / "tools").exists()
    with zipfile.ZipFile(handout / "tools.zip") as archive:
        assert archive.namelist() == ["tools/__init__.py"]
    code = "import sys; sys.path.append('tools.zip'); import tools"
    assert python("-c", code, cwd=handout).stdout == "imported\n"


def test_launch_imports_a_packages_modules_from_a_zip(tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "packed.zip", "w") as archive:
        archive.writestr("packed/__init__.py", "")
        archive.writestr("packed/inner.py", "print('imported')")
    script = tmp_path / "main.py"
    add_to_path = f"import sys; sys.path.append({str(tmp_path / 'packed.zip')!r})"
    script.write_text(f"{add_to_path}; import packed.inner; sys.path.pop()")
    with launch(script):
        assert capsys.readouterr().out == "imported\n"


def test_only_a_given_folder_can_be_zipped(tmp_path):
    made = objectdraw("handout", lab_that_zips(tmp_path / "lab", "tolls"), tmp_path / "handout")
    assert made.returncode == 2
    assert "lab.ini says to zip tolls, which must be a folder" in made.stderr


def test_a_given_file_keeps_its_lines_out_unless_there_are_no_others(tmp_path):
    given, own = tmp_path / "given.py", tmp_path / "own.py"
    given.write_text("__tracebackhide__ = True\n1 / 0\n")
    own.write_text("import given\n")
    with pytest.raises(ProgramError) as crash:
        launch(own)
    assert (crash.value.file, crash.value.line) == ("own.py", 1)
    assert "given.py" not in str(crash.value)
    with pytest.raises(ProgramError, match=r"given\.py, line 2"):
        launch(given)


def test_finished_files_that_a_student_left_out_of_their_folder_are_put_back(tmp_path):
    checks = '''
        import pytest

        @pytest.mark.points(1)
        def test_total():
            """It adds."""
            import shelf
            assert shelf.total == 3
    '''
    files = {
        "lab.ini": "[lab]\nformat = 2\nsubmit = shelf/",
        "handout.md": "",
        "checks/test_it.py": checks,
        "solution/shelf/__init__.py": "from shelf.sums import total",
        "solution/shelf/one.py": "ONE = 9",
        "solution/shelf/sums.py": "total = 3  # SOLUTION",
    }
    lab = find_lab(str(folder_of(tmp_path / "lab", files)))
    sent = {"shelf/sums.py": "from .one import ONE; total = ONE + 2", "shelf/one.py": "ONE = 1"}
    result = grade(lab, folder_of(tmp_path / "ada", sent))
    assert (result.score, result.repairs) == (1, ["Put back shelf/__init__.py from the handout."])
