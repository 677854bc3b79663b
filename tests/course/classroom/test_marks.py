from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.typed.marks import MarksFile

ITEMS = {"Style": 3, "Comments": 1.5}
HEADER = "student,name,Style (max 3),Comments (max 1.5)"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "marks.csv"


def typed(path, *lines, encoding="utf-8"):
    path.write_bytes("".join(f"{line}\r\n" for line in lines).encode(encoding, "replace"))
    return path.read_bytes()


def update_marks(path, students, items, former=None):
    marks = MarksFile(path, students, items, former)
    marks.complete()
    return marks


def lines(path):
    return path.read_text(encoding="utf-8-sig").splitlines()


def test_the_first_run_writes_blank_rows_that_the_second_recognizes(path):
    students = {"1": "Zoë", "=2": "@Bo", "Al": "Al", "al": "al"}
    for _ in range(2):
        assert update_marks(path, students, ITEMS).given == {key: {} for key in students}
        assert lines(path) == [HEADER, "1,Zoë,,", "'=2,'@Bo,,", "Al,Al,,", "al,al,,"]


def test_a_complete_file_is_read_and_not_rewritten(path):
    before = typed(path, HEADER.replace(",", ";"), "1;Zoë;2,5;0", ";;;", encoding="cp1252")
    assert update_marks(path, {"1": "Zoë"}, ITEMS).given == {"1": {"Style": 2.5, "Comments": 0}}
    assert path.read_bytes() == before


def test_nothing_typed_is_lost_when_the_class_and_the_lab_change(path):
    typed(path, "student,name,Style,Mine", "1,Ada,2.0,1,see me", "9,Gone,1", "8,Left,,")
    marks = update_marks(path, {"1": "Ada", "2": "Bo"}, ITEMS, {"9": "Gone", "8": "Left"})
    assert marks.given == {"1": {"Style": 2}, "2": {}, "9": {"Style": 1}, "8": {}}
    assert lines(path) == [
        "student,name,Style (max 3),Mine,,Comments (max 1.5)",
        "1,Ada,2.0,1,see me,",
        "9,Gone,1,,,",
        "2,Bo,,,,",
    ]


@pytest.mark.parametrize("was", ["2", "10"])
def test_only_an_item_with_no_marks_takes_on_a_new_maximum(path, was):
    typed(path, f"student,name,Style (max {was})", "1,Ada,2")
    with pytest.raises(CourseError, match=r'now out of 3\..* to "Style \(max 3\)"'):
        update_marks(path, {"1": "Ada"}, ITEMS)
    typed(path, f"student,name,Style (max {was})", "1,Ada,")
    update_marks(path, {"1": "Ada"}, ITEMS)
    assert lines(path)[0] == HEADER


def test_marks_for_an_item_that_was_renamed_are_refused(path):
    typed(path, "student,name,Neatness (max 3)", "1,Ada,2")
    with pytest.raises(CourseError, match=r'no item "Neatness \(max 3\)". If it was renamed'):
        update_marks(path, {"1": "Ada"}, ITEMS)


@pytest.mark.parametrize("who", ['"4,101",Ada', "4,101,Ada", "4 101,Ada", "4110,Di", ",Ada"])
def test_marks_for_nobody_are_refused_by_their_row(path, who):
    before = typed(path, HEADER, f"{who},2,1")
    with pytest.raises(CourseError, match=r"Row 2 .*no student has this id"):
        update_marks(path, {"4101": "Ada"}, ITEMS)
    assert path.read_bytes() == before


def test_full_width_typing_counts_and_a_retitled_column_is_noticed(path):
    typed(path, "student,name,Style \uff08max 3\uff09,Remarks", "1,Ada,\uff12,1")
    marks = update_marks(path, {"1": "Ada"}, ITEMS)
    assert marks.given == {"1": {"Style": 2}}
    assert '"Remarks" were not counted' in marks.notes[0]


@pytest.mark.parametrize("mark", ["4", "-1", "good", "2/3", "nan"])
def test_a_bad_mark_names_row_value_and_fix(path, mark):
    before = typed(path, HEADER, "", f"1,Ada,{mark},")
    with pytest.raises(CourseError) as error:
        update_marks(path, {"1": "Ada", "2": "Bo"}, ITEMS)
    assert f'Row 3 (1, Ada): "Style" is "{mark}". Enter a number from 0 to 3' in str(error.value)
    assert path.read_bytes() == before


def test_ids_that_excel_respelled(path):
    students = {"007": "Ada", "7": "Bo", "123456789012": "Cy", "123456789013": "Di", "李a": "李"}
    rows = ["7,Ada,1,", "7,Bo,2,", "1.23457E+11,Cy,3,", "1.23457E+11,Di,0,", "李a,李,0.5,"]
    typed(path, HEADER, *rows, encoding="cp1252")
    given = update_marks(path, students, ITEMS).given
    assert [given[student]["Style"] for student in students] == [1, 2, 3, 0, 0.5]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER, "7,Ada,1,", "7,Ada,2,"], "could be 007 or 7"),
        ([HEADER, "007,Ada,1,", "007,Ada,2,"], "an earlier row"),
        (["who,name", "7,Ada"], 'no column headed "student"'),
    ],
)
def test_doubt_is_never_settled_by_guessing(path, rows, message):
    typed(path, *rows)
    with pytest.raises(CourseError, match=message):
        update_marks(path, {"007": "Ada", "7": "Ada"}, ITEMS)


def test_a_decimal_comma_without_quotation_marks(path):
    path.write_bytes(Path(__file__).with_name("marks-unquoted-comma.csv").read_bytes())
    with pytest.raises(CourseError, match=r"(?s)Row 2 \(4101.*Write 1.5.*Row 3 \(4102.*Write 0.5"):
        update_marks(path, {"4101": "quillada", "4102": "nunezjose"}, {"Names and comments": 2})


@pytest.mark.parametrize(
    "rows",
    [[HEADER, "1,Ada,2,1,"], [HEADER, "1,Ada,2,1,1"], [f"{HEADER},", "1,Ada,2,0,5"]],
)
def test_a_split_number_is_found_in_any_column_and_after_excel_has_saved_it(path, rows):
    typed(path, *rows)
    with pytest.raises(CourseError, match=r"Row 2 .* two cells"):
        update_marks(path, {"1": "Ada"}, ITEMS)


def test_an_id_beside_somebody_elses_name(path):
    typed(path, HEADER, "1,Bo,3,", "2,Ada,,")
    with pytest.raises(CourseError, match=r"Row 2 .* could be 1 or 2"):
        update_marks(path, {"1": "Ada", "2": "Bo"}, ITEMS)


def test_one_mark_is_changed_in_the_files_own_style(path):
    typed(path, HEADER.replace(",", ";") + ";mine", "1;Ada;;1;see me")
    MarksFile(path, {"1": "Ada"}, ITEMS).set("1", "Style", 2.5)
    assert lines(path)[1] == "1;Ada;2,5;1;see me"


def test_reading_never_writes(path):
    before = typed(path, HEADER)  # As an editor leaves it for a moment, while saving.
    assert MarksFile(path, {"1": "Ada"}, ITEMS).given == {"1": {}}
    assert path.read_bytes() == before


@settings(max_examples=30)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["007", "7", "=x"]),
            st.sampled_from(list(ITEMS)),
            st.none() | st.floats(0, 1.5),
        )
    )
)
def test_what_is_remembered_is_what_the_file_says(tmp_path_factory, changes):
    path = tmp_path_factory.mktemp("class") / "marks.csv"
    students = {"007": "Ada", "7": "Bo", "=x": "李"}
    marks = MarksFile(path, students, ITEMS)
    for change in changes:
        assert marks.set(*change) == path.read_bytes()
    assert marks.given == MarksFile(path, students, ITEMS).given
