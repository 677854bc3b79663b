"""Text reads the same however it was saved, and a handout holds only UTF-8."""

import csv
import io
import os
import subprocess
import sys
import zipfile

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with

from objectdraw.course import grading
from objectdraw.course.files import write_atomically
from objectdraw.course.intake.source_code import read_source
from objectdraw.course.publishing.gradescope import build_autograder
from objectdraw.course.publishing.handout import handout_files, write_handout
from objectdraw.course.spreadsheets.tables import read_table

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
NAMES = ["Núñez", "Zoë", "É", "Åsa Þór", "O\u2019Neil", "Weiß €5", "Bo", "李明", "Иван", "♔♕"]
SEEDED = settings(derandomize=True, deadline=None, max_examples=300)


def fits(text, encoding):
    return text.encode(encoding, "replace").decode(encoding) == text


@SEEDED
@given(
    st.sampled_from(["# {}\nx = 1\n", "print('{}')\n", "x = 1\n" * 50_000 + "# {}\n"]),
    st.sampled_from(NAMES),
    st.sampled_from(ENCODINGS),
)
def test_source_reads_the_same_in_every_encoding(template, name, encoding):
    text = template.format(name)
    assume(fits(text, encoding))
    assert read_source(text.encode(encoding))[0] == text


@pytest.mark.parametrize(
    ("declared", "saved_as", "name"),
    [
        ("latin-1", "latin-1", "Núñez"),
        ("cp1251", "cp1251", "Иван"),
        ("iso-8859-2", "iso-8859-2", "Łukasz"),
        ("mac-roman", "mac-roman", "Zoë"),
        ("shift_jis", "shift_jis", "山田"),
        ("gbk", "gbk", "李明"),
        ("utf-8", "cp1252", "Núñez"),
        ("ascii", "utf-8", "Núñez"),
        ("no-such-thing", "cp1252", "Núñez"),
        ("latin-1", "utf-16", "Núñez"),
    ],
)
def test_a_coding_comment_is_believed_if_the_bytes_fit_it(declared, saved_as, name):
    source = "#!/usr/bin/python\n# -*- coding: {} -*-\nname = '" + name + "'\n"
    assert read_source(source.format(declared).encode(saved_as))[0] == source.format("utf-8")


@SEEDED
@given(
    title=st.sampled_from([[], [["Marks, autumn; 2031"], []]]),
    items=st.lists(st.sampled_from(["Style, names (max 2,5)", "Quiz; part 1", "Ada's"])),
    names=st.lists(st.sampled_from([*NAMES, "Lee, Jr., Bo", 'Ann "Nan"; Li']), max_size=3),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(ENCODINGS),
)
def test_a_table_reads_the_same_however_it_was_saved(
    tmp_path_factory, title, items, names, delimiter, quoting, encoding
):
    rows = [["student", "name", *items], *(["7", name, *["2,5"] * len(items)] for name in names)]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(title + rows)
    assume(fits(text.getvalue(), encoding))
    path = tmp_path_factory.getbasetemp() / "saved.csv"
    path.write_bytes(text.getvalue().encode(encoding))
    table = read_table(path, lambda row: "student" in row)
    assert table.rows[table.header_at :] == rows


def lab_saved_as(folder, encoding, **more):
    texts = {
        "lab.ini": "[lab]\ntitle = Núñez\nsubmit = work.py\n",
        "handout.md": "# Núñez\n",
        "solution/work.py": work_with("'Núñez'\n# BEGIN SOLUTION\nx = 1\n# END SOLUTION"),
        "solution/given.py": "NAME = 'Núñez'\n",
        "solution/names.txt": "Núñez\r\n",
        "checks/test_sums.py": THREE_CHECKS.replace("\n    ", "\n").replace("Sums", "Núñez"),
    }
    return small_lab(folder, **{name: text.encode(encoding) for name, text in texts.items()} | more)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_handout_and_an_autograder_are_utf8_however_the_lab_was_saved(tmp_path, encoding):
    picture = {"solution/dot.ppm": b"P6 1 1 255 \xe9\xf1\xfa"}
    lab = lab_saved_as(tmp_path / "lab", encoding, **picture)
    files = handout_files(lab)
    assert files == handout_files(lab_saved_as(tmp_path / "plain", "utf-8", **picture))
    assert files["names.txt"] == "Núñez\r\n".encode()
    assert files["dot.ppm"] == picture["solution/dot.ppm"]
    assert grading.grade(lab, folder_of(tmp_path / "work", lab.model())).score == 7

    build_autograder(lab, tmp_path / "grader.zip")
    with zipfile.ZipFile(tmp_path / "grader.zip") as archive:
        for name in ("lab.ini", "solution/given.py", "checks/test_sums.py"):
            assert "Núñez".encode() in archive.read(f"lab/{name}")
        assert b"Pillow" in archive.read("setup.sh")


def test_only_code_has_a_coding_comment(tmp_path):
    heading = "# Run-length encoding: part one\n"
    lab = lab_saved_as(tmp_path, "utf-8", **{"handout.md": heading.encode()})
    assert handout_files(lab)["handout.md"].startswith(heading.encode())


def test_data_that_the_lab_opens_in_another_encoding_is_left_alone(tmp_path):
    reader = {"solution/reader.py": "open('names.txt', encoding='cp1252')\n"}
    given = lab_saved_as(tmp_path, "cp1252", **reader).given()
    assert given["names.txt"] == "Núñez\r\n".encode("cp1252")
    assert given["given.py"] == "NAME = 'Núñez'\n".encode()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_the_self_check_says_how_to_save_a_file_that_python_cannot_read(tmp_path, encoding):
    write_handout(lab_saved_as(tmp_path / "lab", "utf-8"), tmp_path / "handout")
    (tmp_path / "handout" / "work.py").write_bytes(work_with("'Núñez'").encode(encoding))
    command = [sys.executable, "check.py"]
    done = subprocess.run(command, cwd=tmp_path / "handout", capture_output=True, encoding="utf-8")
    said = " ".join((done.stdout + done.stderr).split())
    assert done.returncode != 0
    assert "work.py" in said
    assert "as UTF-8" in said, said


def test_a_file_written_atomically_is_as_readable_as_any_other(tmp_path):
    (tmp_path / "plain").write_text("")
    write_atomically(tmp_path / "new" / "file", "Zoë")
    assert os.listdir(tmp_path / "new") == ["file"]
    assert (tmp_path / "new" / "file").read_bytes() == "Zoë".encode()
    assert (tmp_path / "new" / "file").stat().st_mode == (tmp_path / "plain").stat().st_mode
