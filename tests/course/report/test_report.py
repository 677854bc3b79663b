"""The report, in a real browser."""

import ast
import csv
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.browser import assert_accessible, assert_fits
from support.classes import BOXBALL, checks, full_marks, known
from support.downloads import Pupil, pack
from support.labs import folder_of, small_lab, work_with
from support.shell import objectdraw

from objectdraw.course.report.pages import distribution

MISCHIEF = "</script></pre><img src=x onerror=alert(1)>"


@given(st.lists(st.floats(0, 500)), st.floats(0, 400))
def test_every_score_is_in_one_of_a_few_bars(scores, max_score):
    bars = distribution(scores, max_score)
    assert sum(bar.students for bar in bars) == len(scores)
    assert len(bars) <= 14


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """A Canvas class with its gradebook."""
    folder = tmp_path_factory.mktemp("report")
    overlap = dict(known("wrong/any-overlap")[0])
    overlap["ball.py"] = overlap["ball.py"].replace(b"got it!", f"got it! {MISCHIEF}".encode())
    plain = known("right/java-style")[0]
    copy = {name: ast.unparse(ast.parse(data)) + f"\n# {MISCHIEF}" for name, data in plain.items()}
    pupils = [
        Pupil(f"Mo {MISCHIEF}", "4100", overlap),
        Pupil("Zoë Brontë", "4101", BOXBALL.model()),
        Pupil("Ada Quill", "4102", plain),
        Pupil("Ada Quill", "4103", copy),
        Pupil("Li Wei", "4104", known("wrong/syntax-error")[0]),
        Pupil("Noor Haddad", "4105", known("wrong/box-never-pauses")[0]),
        Pupil("Bo Marsh", "4106", {"notes.txt": "Sorry"}),
    ]
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Boxball (77)"]]
    for pupil in pupils:
        first, last = pupil.name.split(" ", 1)
        rows.append([f"{last}, {first}", pupil.id, "", "", "A", ""])
    with (folder / "export.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    pupils[0] = Pupil("Mo Script", "4100", overlap)  # Canvas puts only letters in a file's name.
    pack("canvas", pupils, folder / "download.zip")
    grade(folder / "out")
    return folder / "out"


def grade(out):
    options = ("--class", "--out", out, "--gradebook", out.with_name("export.csv"))
    result = objectdraw("grade", "boxball", out.with_name("download.zip"), *options)
    assert result.returncode == 0, result.stderr


@pytest.fixture
def page(tab, out):
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.goto((out / "index.html").as_uri())
    return tab


def column(page, table, number):
    cells = page.locator(f"#{table} td:nth-child({number})").all_inner_texts()
    return [cell.strip() for cell in cells]


def test_the_report_fetches_nothing_fits_a_phone_and_students_text_stays_text(page, out):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    assert sum(map(int, filter(None, page.locator(".histogram .count").all_inner_texts()))) == 7
    assert_fits(page, 390)
    assert_accessible(page)

    page.locator("#students").get_by_text(MISCHIEF).click()
    assert page.locator("h1").inner_text() == f"{MISCHIEF}, Mo"
    assert MISCHIEF in page.locator(".file").first.inner_text()
    assert "not yet marked" in page.locator("#by-hand").inner_text()
    assert page.locator("img").count() == 0

    page.locator(".replay").first.scroll_into_view_if_needed()
    page.locator(".replay .model canvas").first.wait_for()
    assert_fits(page, 390)
    assert_accessible(page)
    assert all(url.startswith(out.as_uri()) for url in requests)


def test_every_failed_check_is_listed_with_who_failed_it(page):
    rows = page.locator("#failures tr:has(details)")
    assert rows.count() == len(checks())  # One student handed in no code.
    assert "(extra credit)" in rows.last.inner_text()
    row = rows.filter(has_text="sticks out").first
    row.locator("summary").click()
    names = row.get_by_role("link").all_inner_texts()
    assert len(names) == int(row.locator(".number").inner_text())
    assert f"{MISCHIEF}, Mo" in names and "Brontë, Zoë" not in names


def test_work_that_crashes_or_will_not_load_needs_a_look(page):
    names, reasons = (column(page, "needs-a-look", number) for number in (1, 2))
    why = dict(zip(names, reasons, strict=True))
    assert why.keys() == {"Haddad, Noor", "Marsh, Bo", "Wei, Li"}
    assert "SyntaxError" in why["Wei, Li"]
    assert "never pauses" in why["Haddad, Noor"]
    assert "events.py was not found" in why["Marsh, Bo"]


def test_the_table_sorts_by_numbers_and_by_words(page):
    def scores():
        return [float(cell.split()[0]) for cell in column(page, "students", 3)]

    before = scores()
    assert before != sorted(before)
    page.get_by_role("button", name="Score").press("Enter")
    assert scores() == sorted(before)
    page.get_by_role("button", name="Score").click()
    assert scores() == sorted(before, reverse=True)
    page.get_by_role("button", name="Name").click()
    assert column(page, "students", 1)[1:3] == ["Brontë, Zoë", "Haddad, Noor"]


def test_names_are_the_gradebook_s_and_namesakes_have_their_ids(page, out):
    page.locator("#failures summary").last.click()
    failing = page.locator("#failures details p").last.inner_text()
    assert "Quill, Ada 4102; Quill, Ada 4103; Wei, Li" in failing
    for name in ("index.html", "grades.csv", "marks.csv", "students/4101/feedback.txt"):
        text = (out / name).read_text("utf-8-sig")
        assert "Brontë, Zoë" in text and "brontëzoë" not in text


def test_a_score_above_the_maximum_is_explained(page):
    row = page.locator("#students tr", has_text="Brontë")
    extra = sum(check.points for check in checks() if check.extra_credit)
    assert f"{full_marks():g} of {full_marks() - extra:g}" in row.inner_text()
    assert f"Includes {extra:g} for extra credit." in row.inner_text()
    row.get_by_role("link").click()
    assert f"Includes {extra:g} for extra credit." in page.locator("main").inner_text()


def test_a_student_s_page_leads_to_nobody_else(page, out):
    page.goto((out / "students" / "4102" / "index.html").as_uri())
    links = page.locator("[href]").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links and all(link.startswith("#") for link in links)
    with zipfile.ZipFile(out / "feedback.zip") as returned:
        sent = [returned.read(name) for name in returned.namelist() if "4102" in name]
    for text in [page.content(), *(data.decode() for data in sent)]:
        assert not any(word in text for word in ("Brontë", "4103", "similar", "% alike"))
    assert sent


def test_similar_work_is_shown_side_by_side(page):
    row = page.locator("#matches tr", has_text="4103")
    assert " ".join(row.inner_text().split()) == "Quill, Ada 4102 Quill, Ada 4103 100% Side by side"
    assert "the model solution" in page.locator("#matches tr", has_text="Brontë").inner_text()
    row.get_by_role("link", name="Side by side").click()
    left, right = page.locator("#pair tr", has_text="class Ball").locator("mark").all()
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    assert left.bounding_box()["x"] < 640 < right.bounding_box()["x"]
    assert MISCHIEF in page.locator("#pair").inner_text()
    assert_fits(page, 1280)
    assert_accessible(page)


def test_an_unchanged_class_is_not_compared_again(out):
    before = {path: path.stat().st_mtime_ns for path in (out / "similar").iterdir()}
    grade(out)
    assert {path: path.stat().st_mtime_ns for path in (out / "similar").iterdir()} == before


def test_dropped_work_leaves_no_pair_behind(tmp_path):
    work = known("right/java-style")[0]["events.py"] + work_with("pass").encode()
    lab, out = small_lab(tmp_path / "lab").folder, tmp_path / "out"
    for name in ("ada", "bo"):
        folder_of(tmp_path / f"from-{name}", {f"{name}/work.py": work})
    objectdraw("grade", lab, tmp_path / "from-ada", "--class", "--out", out)
    objectdraw("grade", lab, tmp_path / "from-bo", "--class", "--out", out, "--add")
    assert "similar/pair-1.html" in (out / "index.html").read_text("utf-8")
    objectdraw("grade", lab, "--class", "--out", out, "--drop", tmp_path / "from-bo")
    assert "This lab is so short" in (out / "index.html").read_text("utf-8")
    assert not list(out.glob("similar/*.html"))
