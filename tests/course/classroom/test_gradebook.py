import pytest

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.gradebook import Score, fill_gradebook

# In each, {} is the cell that Zoë's score belongs in. Her namesake's must stay empty.
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 5: Boxball (6120),Boxball Final Score
    Points Possible,,,,,20.00,(read only)
"Quill, Zoë",4101,0017,zquill,A,{},88.50
"Quill, Zoë",4102,0018,zquill2,A,,70.00
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID",\
"Boxball [Total Pts: 20 Score] |4802"
"Quill","Zoë","zquill","0017","{}"
"Quill","Zoë","zquill2","0018",""
"""
MOODLE = """First name,Last name,ID number,Email address,Assignment: Boxball (Real),\
Assignment: Boxball (Feedback)
Zoë,Quill,17,zquill@example.edu,{},Good
Zoë,Quill,18,zquill2@example.edu,-,
"""
WORKSHEET = """Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
Participant 7302,Zoë Quill,Red,{},20.00,-
Participant 7303,Zoë Quill,Red,,20.00,-
"""


@pytest.fixture
def fill(tmp_path):
    def fill(text, *scores, encoding="utf-8", **options):
        source, out = tmp_path / "in.csv", tmp_path / "out.csv"
        source.write_bytes(text.format("").encode(encoding))
        filled = fill_gradebook(source, scores, out, **{"title": "Boxball"} | options)
        return filled, out.read_bytes()

    return fill


def zoe(**identifiers):
    return Score("z", "Zoë Quill", 17.5, identifiers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(
    ("text", "score"),
    [
        (CANVAS, zoe(canvas_id="4101")),
        (CANVAS, zoe(sid="0017", email="other@example.edu")),
        (CANVAS, zoe(folder="ZQuill")),
        (BLACKBOARD, zoe(username="zquill")),
        (MOODLE, zoe(sid="0017")),
        (MOODLE, zoe(username="zquill")),
        (WORKSHEET, zoe(moodle_id="7302")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_only_the_one_cell_changes(fill, text, score, encoding):
    filled, out = fill(text, score, encoding=encoding, max_score=20)
    assert out == text.format("17.5").encode(encoding)
    assert (filled.entered, filled.unmatched, filled.notes) == (1, {}, [])
    assert len(filled.without_score) == 1


def test_what_excel_did_is_undone_where_it_would_stop_the_import(fill):
    text = "sep=;\r\nStudent;ID;Section;Boxball (1);Quiz (2)\r\n;;;;\r\nQuill, Zoë;1;A;{};2,5\r\n"
    _, out = fill(text, zoe(canvas_id="1"), encoding="cp1252")
    assert out.decode("utf-8-sig") == (
        "Student;ID;Section;Boxball (1);Quiz (2)\r\nQuill, Zoë;1;A;17,5;2,5\r\n"
    )


def test_blackboards_own_xls_stays_as_it_is(fill):
    text = BLACKBOARD.replace(",", "\t")
    _, out = fill(text, zoe(username="zquill"), encoding="utf-16")
    assert out.decode("utf-16") == text.format("17.5")


def test_a_name_is_enough_only_when_nobody_shares_it(fill):
    alone = MOODLE.replace("Zoë,Quill,18", "Bo,Reed,18")
    assert fill(alone, zoe(moodle_id="1"))[1] == alone.format("17.5").encode()
    filled, out = fill(MOODLE, zoe(moodle_id="1"))
    assert (list(filled.unmatched), out) == (["z"], MOODLE.format("").encode())
    filled, _ = fill(alone, zoe(moodle_id="1"), Score("y", "Zoe Quill", 3, {"moodle_id": "2"}))
    assert (sorted(filled.unmatched), filled.entered) == (["y", "z"], 0)


def test_a_name_does_not_outweigh_a_different_id(fill):
    filled, _ = fill(CANVAS.replace('Quill, Zoë",4102', 'Reed, Bo",4102'), zoe(canvas_id="9"))
    assert filled.unmatched == {"z": "no row of the gradebook fits"}
    assert filled.without_score == ["Quill, Zoë (4101)", "Reed, Bo (4102)"]


def test_a_moodle_team_shares_its_grade(fill):
    assert fill(WORKSHEET, Score("7302", "Red", 9, {"moodle_id": "7302"}))[0].entered == 2


def test_a_worksheet_in_another_language(fill):
    text = "ID,Vollständiger Name,Bewertung\nTeilnehmer/in7302,Zoë Quill,{}\n"
    assert fill(text, zoe(moodle_id="7302"), column="Bewertung")[1] == text.format(17.5).encode()


def test_surprises_are_noted(fill):
    text = CANVAS.format("EX").replace("A,,", "A,3,")
    other = Score("y", "", 5, {"canvas_id": "4102"})
    filled, out = fill(text, zoe(canvas_id="4101"), other, max_score=25)
    assert out == text.replace("A,3,", "A,5,").encode()
    assert filled.notes == [
        "Quill, Zoë (4101) is excused, and was left so.",
        "Quill, Zoë (4102) had 3, and now has 5.",
        "The column is out of 20 but the lab is out of 25. The scores were not scaled.",
    ]


def test_an_unclear_column_lists_the_choices(fill):
    text = CANVAS.replace("Boxball Final Score", "Boxball design (7)")
    with pytest.raises(CourseError, match=r"(?s)2 columns.*Lab 5: Boxball.*Boxball design"):
        fill(text)
    with pytest.raises(CourseError, match=r'(?s)no column for "Chess".*Lab 5: Boxball'):
        fill(text, title="Chess")
    assert fill(text, column="boxball design")[0].column == "Boxball design (7)"


def test_some_other_table(fill):
    with pytest.raises(CourseError, match="does not look like a gradebook"):
        fill("item,price\npen,2\n")
