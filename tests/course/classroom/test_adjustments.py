import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import Check
from objectdraw.course.classroom.typed.adjustments import Adjustment, AdjustmentsFile

HEADER = "student,item,points,comment"
FALLS = Check("test_ball.py::test_falls", "The ball's falling.", "Ball", 2)
SIZES = [Check(f"test_ball.py::test_size[{size}]", f"Size {size}", "Ball", 1) for size in "ab"]
STUDENTS = {"0101": "Ada Quill", "102": "Bo", "123456789012": "Cy"}


def opened(path):
    return AdjustmentsFile(path, STUDENTS, [FALLS, *SIZES], ["Style"])


@pytest.fixture
def typed(tmp_path):
    def typed(*lines, encoding="utf-8"):
        path = tmp_path / "adjustments.csv"
        path.write_bytes("".join(f"{line}\r\n" for line in lines).encode(encoding))
        return path

    return typed


@pytest.mark.parametrize(
    "item", ["test_falls", "the ball\u2019s falling", "Ball: The ball's falling.", FALLS.id]
)
def test_a_check_by_any_of_its_names(typed, item):
    (found,) = opened(typed(HEADER, f"102,{item},1.5,")).given["102"]
    assert (found.check, found.points) == (FALLS, 1.5)


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        ([HEADER, '0101,,-1.5,"Zoë, see me"'], "utf-8-sig"),
        ([HEADER, "101,,\u22121.5,Zoë, see me", ",,,", "102,,,"], "utf-8"),
        (["Lab 5;;;", "Student;Item;Points;Comment", "101;;-1,5;Zoë, see me"], "cp1252"),
        (["comment\tpoints\tstudent\titem\tby", "Zoë, see me\t-1.50\t101\t\tme"], "utf-16"),
    ],
)
def test_every_way_of_saving_reads_the_same(typed, lines, encoding):
    found = opened(typed(*lines, encoding=encoding)).given
    assert (found["0101"], found["102"]) == ([Adjustment("0101", "", -1.5, "Zoë, see me")], [])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("103,,1,", "no student has this id"),
        (",,1,", "no student has this id"),
        ("Ada Quill,,1,", "it may be 0101"),
        ("1.23457E+11,,1,", "no student has this id"),
        ("102,test_fals,1,", "no check.*test_falls"),
        ("102,test_size,1,", r"fits 2 checks.*test_size\[a\]"),
        ("102,test_falls,20,", "enter 0 to 2"),
        ("102,test_falls,-1,", "enter 0 to 2"),
        ("102,test_falls,2,", "row 2 gives this other points"),
        ("102,,10%,", 'the points are "10%"'),
        ("102,,45778,", 'the points are "45778"'),
        ("102,,1,5", "Write 1.5"),
        ("102,,-1,5,Late", "Write -1.5"),
        ("102,Style,1,", "belongs in marks.csv"),
        ("102,flag 3fa9c2,-1,", "has no points"),
        ("102,late,2,", "0 or less"),
    ],
)
def test_a_mistake_names_its_row_and_loses_nothing(typed, row, message):
    path = typed(HEADER, "102,test_falls,1,", "", row)
    before = path.read_bytes()
    with pytest.raises(CourseError, match=f"Row 4 .*{message}"):
        opened(path)
    assert path.read_bytes() == before


def test_a_missing_column(typed):
    with pytest.raises(CourseError, match='no columns headed "points"'):
        opened(typed("student,item,comment"))


def test_a_change_keeps_what_else_was_typed(typed):
    path = typed("student;item;points;comment;by", "102;;1;Nice;Sam", "101;;2;Good;Al")
    opened(path).change((Adjustment("102", "", 1, "Nice"), Adjustment("102", "", 0.5, "=Nice")))
    opened(path).change((None, Adjustment("0101", "ball.py:3", None, "Why?")))
    opened(path).change((Adjustment("0101", "", 2, "Good"), None))
    assert path.read_text("utf-8-sig").splitlines()[1:] == [
        "102;;0,5;'=Nice;Sam",
        "101;;;;Al",
        "0101;ball.py:3;;Why?;",
    ]


def test_a_stale_or_bad_change_is_refused(typed):
    path = typed(HEADER, "102,,1,Nice")
    before = path.read_bytes()
    with pytest.raises(CourseError, match="has been changed since"):
        opened(path).change((Adjustment("102", "", 2, "Nice"), None))
    with pytest.raises(CourseError, match="no check"):
        opened(path).change((None, Adjustment("102", "test_nothing", 1)))
    assert path.read_bytes() == before


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text("=+-@' \n\",;aë李", min_size=1).map(str.strip).filter(bool))
def test_any_comment_comes_back_and_can_be_removed(tmp_path_factory, comment):
    path = tmp_path_factory.mktemp("class") / "adjustments.csv"
    new = Adjustment("102", "", -1, comment)
    opened(path).change((None, new))
    assert opened(path).given["102"] == [new]
    opened(path).change((new, None))
    assert path.read_text("utf-8-sig").splitlines() == [HEADER]


def test_several_changes_are_saved_together_or_not_at_all(typed):
    path = typed(HEADER, "102,test_falls,1,")
    before, file = path.read_bytes(), opened(path)
    both = [(None, Adjustment(student, "test_falls", 2)) for student in ("0101", "102")]
    with pytest.raises(CourseError, match="other points"):
        opened(path).change(*both)
    assert path.read_bytes() == before
    file.change(both[0], (file.given["102"][0], both[1][1]))
    assert file.given == opened(path).given
    assert [each.points for each in file.given["0101"] + file.given["102"]] == [2, 2]


def test_a_comment_that_may_have_been_misread_is_pointed_out(typed):
    (note,) = opened(typed(HEADER, "102,,,Świetna", encoding="cp1250")).notes
    assert 'will read "Œwietna"' in note
    assert opened(typed(HEADER, "102,,,Świetna", encoding="utf-8")).notes == []
