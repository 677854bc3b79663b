import csv
import io
from pathlib import Path

import openpyxl
import pytest

from objectdraw.checking.errors import CourseError
from objectdraw.course.gradebook.filling import fill_gradebook
from objectdraw.course.gradebook.matching import Score

# In each, {} is the cell that Zoë's score belongs in. Her namesake's must stay empty.
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 5: Boxball (6120)
    Points Possible,,,,,20.00
"Quill, Zoë",4101,0017,zquill,A,{}
"Quill, Zoë",4102,0018,zquill2,A,
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID",\
"Boxball [Total Pts: 20 Score] |4802"
"Quill","Zoë","zquill","0017","{}"
"Quill","Zoë","zquill2","0018",""
"""
MOODLE = """First name,Last name,ID number,Email address,Assignment: Boxball (Real)
Zoë,Quill,17,zquill@example.edu,{}
Zoë,Quill,18,zquill2@example.edu,-
"""
WORKSHEET = """Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
Participant 7302,Zoë Quill,Red,{},20.00,-
Participant 7303,Zoë Quill,Red,,20.00,-
"""
SAMPLES = Path(__file__).with_name("samples")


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
    assert out.decode("cp1252") == "Student;ID;Section;Boxball (1)\r\nQuill, Zoë;1;A;17,5\r\n"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_blackboard_gets_quoted_cells_between_commas(fill, delimiter, encoding):
    text = BLACKBOARD.replace('"', "").replace(",", delimiter)
    _, out = fill(text, zoe(username="zquill"), encoding=encoding)
    assert out.decode("utf-8-sig") == BLACKBOARD.format("17.5")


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


def test_a_column_with_another_total_needs_a_decision(fill):
    score = zoe(canvas_id="4101")
    with pytest.raises(CourseError, match=r"out of 20, but the lab is out of 25.* --scale"):
        fill(CANVAS, score, max_score=25)
    assert fill(CANVAS, score, max_score=25, scale=True)[1] == CANVAS.format("14").encode()
    assert fill(CANVAS, score, max_score=25, scale=False)[1] == CANVAS.format("17.5").encode()


def test_a_withheld_score_still_claims_its_row(fill):
    rival = Score("y", "", 5, {"folder": "4101"})
    filled, out = fill(CANVAS, zoe(canvas_id="4101"), rival, withheld={"z"})
    assert (list(filled.unmatched), out) == (["y"], CANVAS.format("").encode())


def test_surprises_are_noted(fill):
    text = CANVAS.format("EX").replace("A,\n", "A,3\n")
    other = Score("y", "", 5, {"canvas_id": "4102"})
    filled, out = fill(text, zoe(canvas_id="4101"), other)
    assert out == text.replace("A,3", "A,5").encode()
    assert filled.notes == [
        "Quill, Zoë (4101) is excused, and was left so.",
        "Quill, Zoë (4102) had 3, and now has 5.",
    ]


def test_an_unclear_column_lists_the_choices(fill):
    text = CANVAS.replace("(6120)", "(6120),Boxball design (7)")
    with pytest.raises(CourseError, match=r"(?s)2 columns.*Lab 5: Boxball.*Boxball design"):
        fill(text)
    with pytest.raises(CourseError, match=r'(?s)no column for "Chess".*Lab 5: Boxball'):
        fill(text, title="Chess")
    assert fill(text, column="boxball design")[0].column == "Boxball design (7)"


def test_some_other_table(fill):
    with pytest.raises(CourseError, match="does not look like a gradebook"):
        fill("item,price\npen,2\n")


def test_canvas_without_its_ids_is_not_taken_for_moodle(fill):
    with pytest.raises(CourseError, match="lacks its Student or ID column"):
        fill("Student,SIS User ID,SIS Login ID,Section,Boxball (6120)\nZoë,17,zquill,A,\n")


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def sample(name):
    return (SAMPLES / f"{name}.csv").read_text()


@pytest.mark.parametrize(
    ("text", "others", "score"),
    [
        (CANVAS, "Quiz (7),Boxball Final Score", zoe(canvas_id="4101")),
        (BLACKBOARD, '"Quiz [Total Pts: 5 Score] |4803"', zoe(username="zquill")),
        (MOODLE, "Assignment: Boxball (Feedback),Quiz: One (Real)", zoe(sid="17")),
    ],
    ids=["Canvas", "Blackboard", "Moodle"],
)
def test_other_columns_are_left_out_so_that_an_import_cannot_revert_them(fill, text, others, score):
    header, *rows = text.splitlines()
    wider = "".join([f"{header},{others}\n", *(f"{row},3\n" for row in rows)])
    assert fill(wider, score)[1] == text.format("17.5").encode()


def test_canvas_with_names_in_two_columns(fill):
    filled, out = fill(sample("canvas-split-names"), zoe(canvas_id="4101"), max_score=50)
    assert (filled.system, filled.notes, filled.without_score) == ("Canvas", [], [])
    assert rows_of(out)[-1] == ["Quill", "Ada", "4101", "S1", "aquill", "A", "17.5"]


def test_canvas_with_grading_periods(fill):
    filled, out = fill(sample("canvas-grading-period"), zoe(canvas_id="4101"))
    assert filled.column == "Lab 5: Boxball (6120)"
    assert [row[5:] for row in rows_of(out)[1:]] == [["Manual Posting"], ["50.00"], ["17.5"]]


@pytest.mark.parametrize(
    ("team", "grades"),
    [("Team 1", ["", "9"]), ("Team AB", ["9", ""]), ("Team A B", ["9", ""]), ("Gone", ["", ""])],
)
def test_a_teams_number_is_never_taken_for_a_students(fill, team, grades):
    filled, out = fill(sample("moodle-teams"), Score("7302", team, 9, {"moodle_id": "7302"}))
    assert [row[5] for row in rows_of(out)[1:]] == grades
    assert bool(filled.unmatched) == (team == "Gone")


def test_teams_whose_folders_look_alike_get_nothing(fill):
    text = sample("moodle-teams").replace("Team A/B", "Team 1")
    filled, _ = fill(text, Score("7302", "Team 1", 9, {"moodle_id": "7302"}))
    assert (filled.entered, list(filled.unmatched)) == (0, ["7302"])


def test_blind_marking_goes_by_the_number(fill):
    text = "Identifier,Grade\nParticipant 7302,{}\n"
    score = Score("7302", "Participant", 9, {"moodle_id": "7302"})
    assert fill(text, score)[1] == text.format(9).encode()


def test_ids_that_point_at_two_people(fill):
    filled, _ = fill(MOODLE, zoe(sid="17", email="zquill2@example.edu"))
    assert (filled.entered, list(filled.unmatched)) == (0, ["z"])


def test_rows_that_moodle_would_skip_are_named(fill):
    text = WORKSHEET.replace("Last modified (grade)", "Grade can be changed")
    text = text.replace(",-", ",No", 1).replace(",-", ",Yes")
    over = Score("y", "Zoë Quill", 21, {"moodle_id": "7303"})
    told = "\n".join(fill(text, zoe(moodle_id="7302"), over)[0].refusals)
    assert "skip Zoë Quill (7302): their grade is locked" in told
    assert "skip Zoë Quill (7303): 21 is above the maximum of 20" in told
    assert 'without "Last modified (grade)"' in told


def test_the_worksheets_comments_are_text_and_join_those_typed_in_moodle(fill):
    text = "Identifier,Full name,Grade,Feedback comments\nParticipant 1,Bo,,See me\n"
    for comment in ("First try", "<b> & co"):
        text = fill(text, Score("1", "Bo", 9, {"moodle_id": "1"}, [comment]))[1].decode()
    assert rows_of(text.encode())[1][3] == "See me<br>Feedback on Boxball:<br>&lt;b&gt; &amp; co"


def test_a_workbook_comes_back_as_csv(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["My notes", "on this term"])
    sheet = book.create_sheet()
    sheet.append(["Student", "ID", "Section", "Boxball (1)"])
    sheet.append(["Quill, Zoë", 4101.0, "A"])
    book.save(tmp_path / "in.xlsx")
    out = tmp_path / "out.csv"
    fill_gradebook(tmp_path / "in.xlsx", [zoe(canvas_id="4101")], out, title="Boxball")
    assert rows_of(out.read_bytes())[1] == ["Quill, Zoë", "4101", "A", "17.5"]
