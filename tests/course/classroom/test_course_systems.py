"""Gradebooks as course systems and Excel really write them, in any language."""

import csv
import io

import pytest

from objectdraw.checking.errors import CourseError
from objectdraw.course.gradebook.filling import fill_gradebook
from objectdraw.course.gradebook.matching import Score

# The headings, the word before each id, a status, and the words for yes and no.
MOODLES = {
    "Spanish": (
        "Identificador|Nombre completo|Dirección de correo|Estado|Grupo|Calificación"
        "|Calificación máxima|Estado del flujo|La calificación puede ser cambiada"
        "|Última modificación (entrega)|Última modificación (calificación)|Comentarios",
        *("Participante ", "Enviado", "Sí", "No"),
    ),
    "German": (
        "ID|Vollständiger Name|E-Mail-Adresse|Status|Gruppe|Bewertung|Bestwertung|Workflow"
        "|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)"
        "|Feedback als Kommentar",
        *("Teilnehmer/in", "Zur Bewertung abgegeben - 2 Tage zu spät", "Ja", "Nein"),
    ),
    "French": (
        "Identifiant|Nom complet|Adresse de courriel|Statut|Groupe|Note|Note maximale|Flux"
        "|La note peut être modifiée|Dernière modification (travail remis)"
        "|Dernière modification (note)|Feedback par commentaires",
        *("Participant", "Remis pour évaluation", "Oui", "Non"),
    ),
    "Japanese": (
        "ID|氏名|メールアドレス|ステータス|グループ|評点|最大評点|ワークフロー|評定変更可能"
        "|最終更新日時 (提出)|最終更新日時 (評定)|フィードバックコメント",
        *("参加者", "提出済み", "はい", "いいえ"),
    ),
}
NAME, EMAIL, GROUP, GRADE, WORKFLOW, COMMENTS = 1, 2, 4, 5, 7, 11


def worksheet(language, without=()):
    headings, stock, status, yes, no = MOODLES[language]
    rows = [headings.split("|")]
    for number, name, changeable in ((71, "Ana Ruiz", yes), (72, "Bo Moss", no)):
        person = [f"{stock}{number}", name, f"s{number}@example.org", status, f"Red {name}"]
        rows.append([*person, "", "5,00", status[:3], changeable, "4.3.2031, 21:07", "-", ""])
    kept = [at for at in range(len(rows[0])) if at not in without]
    return [[row[at] for at in kept] for row in rows]


@pytest.fixture
def fill(tmp_path):
    def fill(rows, *scores, encoding="utf-8", **options):
        source, out, text = tmp_path / "in.csv", tmp_path / "out.csv", io.StringIO()
        csv.writer(text).writerows(rows)
        source.write_bytes(text.getvalue().encode(encoding))
        filled = fill_gradebook(source, scores, out, title="Bubbles", **options)
        return filled, list(csv.reader(io.StringIO(out.read_bytes().decode(encoding))))

    return fill


def participant(number, name, score=4, comments=("Good",)):
    return Score(str(number), name, score, {"moodle_id": str(number)}, comments)


@pytest.mark.parametrize("language", MOODLES)
@pytest.mark.parametrize(
    "without", [(), (GROUP, WORKFLOW), (EMAIL, WORKFLOW), (GROUP, COMMENTS), (NAME, EMAIL, GROUP)]
)
def test_a_worksheet_is_filled_alike_in_every_language(fill, language, without):
    rows = worksheet(language, without)
    blind = MOODLES[language][1].strip().replace("/", "")
    names = [blind] * 2 if NAME in without else ["Ana Ruiz", "Bo Moss"]
    filled, out = fill(rows, participant(71, names[0]), participant(72, names[1]))
    rows[1][rows[0].index(worksheet(language)[0][GRADE])] = "4"
    if COMMENTS not in without:
        rows[1][-1] = "Feedback on Bubbles:<br>Good"
    assert (out, filled.entered, filled.unmatched) == (rows, 1, {})
    assert "(72): their grade is locked" in filled.refusals[0]
    assert ("no column for comments" in " ".join(filled.refusals)) == (COMMENTS in without)


@pytest.mark.parametrize("language", MOODLES)
def test_a_worksheets_maximum_and_teams_are_read_in_every_language(fill, language):
    filled, out = fill(worksheet(language), participant(72, "Red Ana Ruiz", 8))
    assert [row[GRADE] for row in out[1:]] == ["8", ""]
    assert "8 is above the maximum of 5" in filled.refusals[0]


@pytest.mark.parametrize("language", MOODLES)
def test_rows_that_were_added_to_a_worksheet_do_not_hide_its_columns(fill, language):
    rows = [["Lab 3, autumn"], [], *worksheet(language), ["Total", "", "", "", "", "12"]]
    rows[3][GRADE + 1] = ""
    filled, out = fill(rows, participant(71, "Ana Ruiz", 8))
    assert (out[1][GRADE], filled.without_score) == ("8", ["Bo Moss (72)"])
    assert "8 is above the maximum of 5" in filled.refusals[0]


@pytest.mark.parametrize("language", MOODLES)
@pytest.mark.parametrize("swapped", [(0, NAME), (GRADE, GRADE + 1), (GRADE, COMMENTS)])
def test_a_worksheet_whose_columns_were_moved_is_refused_for_that(fill, language, swapped):
    rows, (one, other) = worksheet(language), swapped
    for row in rows:
        row[one], row[other] = row[other], row[one]
    with pytest.raises(CourseError, match="its columns were moved"):
        fill(rows, participant(71, "Ana Ruiz"))


def test_a_teams_number_is_not_taken_for_a_hidden_students(fill):
    filled, _ = fill(worksheet("Spanish", (NAME, EMAIL, GROUP)), participant(71, "Rojo"))
    assert (filled.entered, list(filled.unmatched)) == (0, ["71"])


@pytest.mark.parametrize(
    ("encoding", "name", "comment"),
    [
        ("cp1250", "Łucja Wiśniewska", "Świetna robota, dziękuję"),
        ("cp1250", "Jiří Šťastný", "Źle"),
        ("cp1251", "Иван Петров", "Отлично"),
        ("cp1252", "Zoë Núñez", "Très bien"),
        ("cp1253", "Νίκος Παππάς", "Πολύ καλά"),
        ("cp1254", "Ayşe Çağlar", "Teşekkürler"),
        ("cp1257", "Jānis Bērziņš", "Ļoti labi"),
        ("cp932", "山田 太郎", "よくできました"),
        ("gbk", "李 明", "做得很好"),
    ],
)
def test_cells_come_back_intact_in_any_code_page(fill, encoding, name, comment):
    rows = [["Identifier", "Full name", "Grade", "Feedback comments"]]
    rows += [["Participant 71", name, "", comment], ["Participant 72", "Bo", "", comment]]
    filled, out = fill(rows, participant(71, name, comments=["è ✓"]), encoding=encoding)
    rows[1][2:] = "4", f"{comment}<br>Feedback on Bubbles:<br>&#232; &#10003;"
    assert out == rows
    assert "CSV UTF-8" in filled.refusals[-1]

    rows = [["First name", "Last name", "Email address", "Bubbles"], [*name.split(), "a@b.c", ""]]
    assert fill(rows, participant(71, name), encoding=encoding)[1][1] == [*rows[1][:3], "4"]


CANVAS = [
    ["Student", "ID", "Section", "Bubbles (61)", "Labs Current Score"],
    ["    Points Possible", "", "", "10.00", "(read only)"],
]


@pytest.mark.parametrize("cell", ["N/A", " n/a", "EX", "Excused"])
def test_a_cell_that_takes_no_score_is_left_and_listed(fill, cell):
    rows = [*CANVAS, ["Quill, Ada", "4101", "A", cell, ""]]
    filled, out = fill(rows, Score("4101", "quillada", 8, {"canvas_id": "4101"}))
    assert (out[2][3], filled.entered) == (cell, 0)
    assert filled.notes[0].startswith("Quill, Ada (4101)")


@pytest.mark.parametrize(
    "rows", [CANVAS, [["Last Name", "Username", "Total [Total Pts: up to 50 Score] |7"]]]
)
def test_a_column_that_the_system_works_out_is_refused(fill, rows):
    with pytest.raises(CourseError, match="would discard"):
        fill(rows, column=rows[0][-1])
