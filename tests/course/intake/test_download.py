import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from support.downloads import FORMATS, MESSES, Pupil, inside, key, pack, read, tarred, write, zipped

from objectdraw.checking.errors import CourseError
from objectdraw.course.intake import contents
from objectdraw.course.intake.download import open_download

WANTED = ["events.py", "ball.py"]
NAMES = ["Ada Quill", "Ada Quill", "Zoë Ñandú", "李 明", "Sam O'Neil_Jr", ". Sukarno"]


def work(author):
    return {"events.py": f"AUTHOR = {author!r}\n", "ball.py": ""}


def sent_by(student):
    problems = []
    with ExitStack() as stack:
        sent = contents.Contents(student.uploads, stack, problems)
        files = {"/".join(path): sent.read(path) for path in sent.files}
    assert [problem for problem in problems if ".rar" not in problem] == []
    return files


def summary(path, wanted=WANTED):
    """Give the download, and the files that each student sent."""
    with open_download(path, wanted) as download:
        files = {student.student: sent_by(student) for student in download.students}
    return download, files


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("name", ["download", "download.zip"])
@pytest.mark.parametrize("form", FORMATS)
def test_everyone_gets_their_own_work(form, name, wrapped, tmp_path):
    pupils = [
        Pupil(NAMES[n % len(NAMES)], f"0{n + 100}", mess(work(f"0{n + 100}")))
        for n, mess in enumerate(MESSES.values())
    ]
    absent = Pupil("No Files", "999", {})
    files = FORMATS[form]([*pupils, absent]) | {"__MACOSX/._x": "", ".DS_Store": ""}
    path = write(inside("Spring term", files) if wrapped else files, tmp_path / name)
    with open_download(path, WANTED) as download, ThreadPoolExecutor(4) as pool:
        reports = {
            s.student: pool.submit(s.gather, WANTED, tmp_path / "clean" / s.student)
            for s in download.students
        }
    assert (len(download.students), download.strays) == (len(pupils) + 1, [])
    assert reports[key(form, absent)].result().missing == WANTED
    for pupil in pupils:
        report = reports[key(form, pupil)].result()
        assert (report.problems, report.missing) == ([], [])
        assert pupil.id.encode() in read(tmp_path / "clean" / key(form, pupil))["events.py"]


@pytest.mark.parametrize("form", FORMATS)
def test_a_class_of_one(form, tmp_path):
    pupil = Pupil("Ada Quill", "4101", work("ada"))
    download, _ = summary(pack(form, [pupil], tmp_path / "d.zip"))
    assert [(s.student, s.problems) for s in download.students] == [(key(form, pupil), [])]


def test_a_class_of_one_whole_handout_that_holds_a_zip(tmp_path):
    handout = {"check.py": "", "checks/lab.ini": "", "objectdraw/__init__.py": ""}
    sent = inside("ada", work(1) | handout | {"drivers.zip": zipped({"a.py": ""})})
    with open_download(write(sent, tmp_path / "d"), WANTED) as download:
        assert ([each.student for each in download.students], download.strays) == (["ada"], [])


@pytest.mark.parametrize("form", FORMATS)
def test_a_stray_file_is_reported(form, tmp_path):
    pupils = [Pupil("A B", "101", work(1)), Pupil("C D", "102", work(2))]
    path = write(FORMATS[form](pupils) | {"ball.py": "", "notes.txt": ""}, tmp_path / "d")
    download, files = summary(path)
    assert (download.strays, len(files)) == (["ball.py", "notes.txt"], 2)


def test_canvas_names(tmp_path):
    names = [
        "quillada_4101_90017_ball.py",
        "quillada_LATE_4101_90018_ball-1.py",
        "team_1_4102_90019_2_ball.py",
        "LATE_anon_x7Kq2_90020_lab.tar-1.gz",
        "réyes_4103_link.html",
    ]
    uploads = {name: tarred({"a.py": ""}) if name.endswith(".gz") else "" for name in names}
    download, files = summary(write(uploads, tmp_path / "d.zip"))
    assert {student: list(sent) for student, sent in files.items()} == {
        "4101": ["ball-1.py"],
        "4102": ["2_ball.py"],
        "x7Kq2": ["a.py"],
        "4103": [],
    }
    assert {s.student for s in download.students if s.late} == {"4101", "x7Kq2"}
    assert [s.student for s in download.students if s.problems] == ["4103"]


@pytest.mark.parametrize(
    ("wanted", "sent", "kept"),
    [
        ("warmup-1.py warmup-2.py", "warmup-1.py warmup-2.py", "warmup-1.py warmup-2.py"),
        ("warmup-1.py warmup-2.py", "warmup-1-3.py Warmup-2-1.py", "warmup-1-3.py Warmup-2-1.py"),
        ("a-1.py a-2.py", "a-1.py a-2.py a-1-1.py", "a-1-1.py a-2.py"),
        ("a.py a-2.py", "a.py a-2.py", "a.py a-2.py"),
        ("a.py a-2.py", "a-1.py a-2-1.py", "a-1.py a-2-1.py"),
        ("a.py a-2.py", "a-2.py", "a-2.py"),
        ("a.py a2.py", "a-2.py a2.py", "a-2.py a2.py"),
        ("a.py b.py", "a.py b.py a-1.py", "a-1.py b.py"),
    ],
)
def test_a_numbered_name_is_not_always_a_resubmission(wanted, sent, kept, tmp_path):
    files = {f"bo_4101_{9000 + n}_{name}": f"# {name}" for n, name in enumerate(sent.split())}
    with open_download(write(files, tmp_path / "d.zip"), wanted.split()) as download:
        report = download.students[0].gather(wanted.split(), tmp_path / "clean")
    found = [name for name in wanted.split() if name not in report.missing]
    expected = {name: f"# {file}".encode() for name, file in zip(found, kept.split(), strict=True)}
    assert (read(tmp_path / "clean"), report.problems) == (expected, [])


def test_canvas_keeps_each_part_of_work_that_was_sent_in_several_zips(tmp_path):
    files = {f"bo_4101_900{n}_part-{n}.zip": zipped({WANTED[n]: ""}) for n in (0, 1)}
    assert len(summary(write(files, tmp_path / "d.zip"))[1]["4101"]) == 2


def test_dated_zips_are_not_taken_for_canvas(tmp_path):
    names = ["ada_2031_03_lab", "bo_2031_03_lab"]
    path = write({f"{name}.zip": zipped(work(1)) for name in names}, tmp_path / "d")
    assert list(summary(path)[1]) == names


def test_blackboard_counts_the_latest_attempt(tmp_path):
    ada = Pupil("Ada (Addy) Quill", "101", {"ball.py": "new"}, earlier=[work("old")])
    bo = Pupil("Bo Reed", "102", {}, earlier=[work("old")])
    download, files = summary(pack("blackboard", [ada, bo], tmp_path / "d.zip"))
    assert files == {"s_101": {"ball.py": b"new"}, "s_102": {}}
    first, second = download.students
    assert first.name == "Ada (Addy) Quill"
    assert first.notes == ["Used the latest of 2 attempts, 2031-03-02 21:07:55."]
    assert [(s.student, s.submitted[:10]) for s in first.earlier] == [("s_101", "2031-03-01")]
    assert "an earlier one has" in second.problems[0]


def test_blackboard_without_receipts(tmp_path):
    names = [f"Lab_5_{u}_attempt_2031-03-04-21-07-55_my%20ball.py" for u in ("a_quill", "areed")]
    _, files = summary(write(dict.fromkeys(names, ""), tmp_path / "d"))
    assert files == {"a_quill": {"my ball.py": b""}, "areed": {"my ball.py": b""}}


@pytest.mark.parametrize(
    "raw",
    ["Zoë".encode(), unicodedata.normalize("NFD", "Zoë").encode(), "Zoë".encode("cp437")],
)
def test_accents_however_the_zip_spells_them(raw, tmp_path):
    stand_in = "Q" * len(raw)
    data = zipped({f"{stand_in}_7302_assignsubmission_file/ball.py": ""})
    (tmp_path / "d.zip").write_bytes(data.replace(stand_in.encode(), raw))
    assert summary(tmp_path / "d.zip")[0].students[0].name == "Zoë"


METADATA = """---
submission_1:
  :submitters:
  - {":name": Ada Quill, ":sid": 0017, ":email": ada@example.edu}
  - :name: !binary |-
      Wm/Dqw==
    :sid:
    :email: zoe@example.edu
  :created_at: &1 2031-03-04 21:07:55.000000000 Z
  :history:
  - :created_at: *1
    :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess {score: 1}
submission_2:
  :submitters:
  - {":name": Bo Reed, ":sid": '5', ":email": bo@example.edu}
submission_3:
  :submitters:
  - {":name": Cy Moss, ":sid": '5', ":email": cy@example.edu}
"""


def test_gradescope_groups_shared_ids_and_unlisted_folders(tmp_path):
    sent = {f"submission_{n}/ball.py": str(n) for n in (1, 2, 3, 4)}
    path = write(sent | {"submission_metadata.yml": METADATA}, tmp_path / "d.zip")
    download, files = summary(path)
    assert {student: sent["ball.py"] for student, sent in files.items()} == {
        "0017": b"1",
        "zoe@example.edu": b"1",
        "5 (bo@example.edu)": b"2",
        "5 (cy@example.edu)": b"3",
        "submission_4": b"4",
    }
    assert [s.name for s in download.students if not s.problems] == ["Ada Quill", "Zoë"]


def test_folders_that_could_be_one_student_stay_apart(tmp_path):
    sent = {
        "ada/ball.py": "",
        "ada.zip": zipped(work(1)),
        "bo.rar": "",
        "Zoë/a": "",
        "Zoe\u0308/b": "",
    }
    download, files = summary(write(sent, tmp_path / "d.zip"))
    assert len(files) == 5
    assert [s.student for s in download.students if not s.problems] == ["bo"]


def test_a_file_for_each_student(tmp_path):
    path = write({"class/ada.py": "", "class/bo.py": ""}, tmp_path / "d.zip")
    assert list(summary(path, ["click_button.py"])[1]) == ["ada", "bo"]


def test_github_logins(tmp_path):
    pupils = [Pupil("", "101", work(1)), Pupil("", "102", work(2))]
    path = pack("github", pupils, tmp_path / "d") / "boxball-submissions"
    students = summary(path)[0].students
    assert [s.identifiers["username"] for s in students] == ["s_101", "s_102"]


def test_a_folder_that_holds_only_the_download(tmp_path):
    pack("canvas", [Pupil("A B", "101", work(1))], tmp_path / "d" / "submissions.zip")
    assert list(summary(tmp_path / "d")[1]) == ["101"]


def test_one_students_excess_does_not_touch_another(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MAX_TOTAL_BYTES", 100)
    sent = {"ada/ball.py": bytes(101), "ada/../bo/ball.py": "planted", "bo/ball.py": "own"}
    with open_download(write(sent, tmp_path / "d.zip")) as download:
        ada, bo = (s.gather(["ball.py"], tmp_path / "raw" / s.student) for s in download.students)
    assert "outside its own folder" in ada.problems[0]
    assert "over the limit" in ada.problems[1]
    assert (bo.problems, read(tmp_path / "raw")) == ([], {"bo/ball.py": b"own"})


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.txt": ""}, "Found no students"),
        (work(1), "one student's submission"),
        ({"submission_metadata.yml": "a: [", "submission_1/a": ""}, "Export the submissions"),
    ],
)
def test_what_is_not_a_class(files, message, tmp_path):
    with pytest.raises(CourseError, match=message):
        summary(write(files, tmp_path / "d"))


def test_a_download_that_was_cut_short(tmp_path):
    (tmp_path / "d.zip").write_bytes(zipped(work(1))[:50])
    with pytest.raises(CourseError, match="Download it again"):
        summary(tmp_path / "d.zip")
