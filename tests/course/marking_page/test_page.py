"""The marking page, in a real browser."""

from dataclasses import replace

from support.browser import assert_accessible, assert_fits
from support.classes import read_grades
from support.desktop import eventually
from support.downloads import Pupil, pack
from support.marking import expect, marking, press, saved, shows
from support.shell import objectdraw

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.bundled import TEMPLATES
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.cli import main
from objectdraw.course.verify.attempts import read_attempt

MISCHIEF = "</script></div><img src=x onerror=alert(1)>"


def test_a_class_is_marked_by_keyboard_alone(page, out):
    page.keyboard.type("2,5\n1")
    page.keyboard.type("l")
    press(page, *["ArrowDown"] * 4)
    page.keyboard.type("\nJust return, not 'bad'.\n")
    expect(page.locator(".line[data-line='5'] + .remark")).to_contain_text("Just return")
    page.keyboard.type("oNearly")
    press(page, "Tab", "1", "Enter")
    expect(page.locator("#score b")).to_have_text("9.5 of 12")
    press(page, "n")
    shows(page, "Bo Brook")
    page.keyboard.type("3\n2\n")
    shows(page, "Cy Crane")
    page.keyboard.type("fcNo name")
    press(page, "Tab", "-", "1", "Enter")
    expect(page.locator("#progress")).to_contain_text("3 of 3 marked")
    press(page, "k")
    shows(page, "Bo Brook")
    page.keyboard.type("cname")
    expect(page.locator(".earlier button")).to_contain_text("No name")
    press(page, "ArrowDown", "Enter", "Enter")
    assert saved(page, out / "marks.csv") == [
        "101,Ada Alden,2.5,1",
        "102,Bo Brook,3,2",
        "103,Cy Crane,3,2",
    ]
    assert saved(page, out / "adjustments.csv") == [
        "101,work.py:5,,\"Just return, not 'bad'.\"",
        "101,test_middle,1,Nearly",
        "103,,-1,No name",
        "102,,-1,No name",
    ]
    eventually(lambda: [row["score"] for row in read_grades(out).values()] == ["9.5", "10", "9"])


def test_the_editor_and_each_dialog_are_accessible(page):
    page.keyboard.type("cGood\nc")
    expect(page.locator("#editor")).to_be_visible()
    assert_accessible(page)
    press(page, "Escape")
    for name in ("history", "outputs", "keys"):
        page.click(f"#show-{name}")
        assert_accessible(page)
        press(page, "Escape")


def test_a_mistyped_mark_leaves_nothing_behind_and_a_draft_is_kept(page, out):
    page.keyboard.type("12\n")
    expect(page.locator("#toast")).to_contain_text("from 0 to 3")
    page.keyboard.type("cHalf a thou")
    page.click("#next")
    shows(page, "Bo Brook")
    assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,,"
    assert saved(page, out / "adjustments.csv") == ["101,,,Half a thou"]


def test_a_group_a_late_penalty_and_the_mouse(page, out):
    page.click("#together")
    expect(page.locator("#list h2").first).to_have_text("2 lost “The check in the middle.”")
    page.locator(".failure").get_by_role("button", name="Override").click()
    page.keyboard.type("Our mistake")
    page.get_by_role("button", name="Save for all 2").click()
    page.click("#next")
    shows(page, "Cy Crane")
    expect(page.locator(".failure .remark")).to_contain_text("The check gave 0.Our mistake")
    page.locator(".failure").get_by_role("button", name="Remove").click()
    assert len(saved(page, out / "adjustments.csv")) == 1
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".failure .remark")).to_be_visible()
    page.locator(".item").first.get_by_role("button", name="2").click()
    page.select_option("#filter", "late")
    page.click("#list button")
    page.get_by_role("button", name="Change").click()
    page.keyboard.type("Ill\n")
    assert saved(page, out / "marks.csv")[2] == "103,Cy Crane,2,"
    assert saved(page, out / "adjustments.csv") == [
        "101,test_middle,2,Our mistake",
        "103,test_middle,2,Our mistake",
        "102,late,0,Ill",
    ]
    page.select_option("#filter", "all")
    page.locator("#list button").first.click()
    page.get_by_role("button", name="Remove for all").click()
    assert saved(page, out / "adjustments.csv") == ["102,late,0,Ill"]


def test_changes_wait_while_a_spreadsheet_has_the_file(page, out):
    (out / "~$marks.csv").touch()
    page.keyboard.type("2\n1\n")
    shows(page, "Bo Brook")
    page.keyboard.type("3cFine\n")
    expect(page.locator("#banners")).to_contain_text("Names 1 for Ada Alden; Style 3 for Bo Brook")
    expect(page.locator("#status")).to_have_text("Not saved")
    eventually(lambda: "Fine" in (out / "adjustments.csv").read_text("utf-8"))
    marks = out / "marks.csv"
    marks.write_bytes(marks.read_bytes().replace(b"Bo Brook,", b"Bo Brook,0.5"))
    (out / "~$marks.csv").unlink()
    expect(page.locator("#banners")).to_contain_text("Bo Brook. It has been set to 0.5 elsewhere.")
    page.get_by_role("button", name="Dismiss").click()
    assert saved(page, marks)[:2] == ["101,Ada Alden,2,1", "102,Bo Brook,0.5,"]
    expect(page.get_by_label("Style")).to_have_value("0.5")


def test_a_change_from_elsewhere_appears_and_a_stopped_server_is_named(page, server):
    server.change("101", "mark", item="Names", new=1.5)
    expect(page.get_by_label("Names", exact=True)).to_have_value("1.5")
    server.process.kill()
    expect(page.locator("#banners")).to_contain_text("objectdraw mark has stopped")


def test_text_stays_text_and_replays_and_programs_run(blank, tmp_path):
    lab, page = find_lab(str(TEMPLATES / "lab")), blank
    code = read_attempt(lab, "wrong/off-centre").files["bubbles.py"]
    code += f"# {MISCHIEF}\n".encode()
    code = code.replace(b"SIZE = 30", f"SIZE = 30; print({MISCHIEF!r})".encode())
    broken = f"raise ValueError({MISCHIEF!r})"
    pupils = [
        Pupil(MISCHIEF, "101", {"bubbles.py": code}),
        Pupil("Z", "102", {"bubbles.py": broken}),
    ]
    download, out = pack("gradescope", pupils, tmp_path / "all.zip"), tmp_path / "out"
    assert main(["grade", str(lab.folder), str(download), "--class", "--out", str(out)]) == 0
    with marking(out) as server:
        page.goto(server.address)
        shows(page, MISCHIEF)
        expect(page.locator(".line .comment").last).to_have_text(f"# {MISCHIEF}")
        page.keyboard.type(f"c{MISCHIEF}\np")
        expect(page.locator("#remarks p")).to_have_text(MISCHIEF)
        expect(page.locator(".replay .model canvas").first).to_be_visible()
        assert_accessible(page)

        press(page, "r")
        expect(page.locator("#play .output")).to_have_text(MISCHIEF)
        assert_accessible(page)
        press(page, "Escape")
        assert page.locator("img").count() == 0
        page.fill("#search", "Z")  # The list cuts a long name short, on purpose.
        for width in (390, 800, 1280):
            assert_fits(page, width)
            assert page.evaluate("work.scrollWidth <= work.clientWidth")

        page.click("#next")
        expect(page.locator(".message").first).to_contain_text(MISCHIEF)
        page.get_by_role("link", name="bubbles.py, line 1").first.click()
        expect(page.locator(".line:target")).to_have_text(broken)
        assert page.locator("img").count() == 0


def test_one_key_settles_a_flag_and_lets_the_score_into_the_gradebook(page, out):
    def entered():
        return "Ada Alden,101,A,10" in (out / "gradebook.csv").read_text("utf-8").splitlines()

    with (out / "adjustments.csv").open("a") as file:
        file.write("101,work.py:99,,Where?\n")
    expect(page.locator("#flags")).to_contain_text("this work has no such line")
    press(page, "f")
    eventually(lambda: read_grades(out)["101"]["score"] == "10")
    assert not entered()
    press(page, "s")
    eventually(entered, "the score")
    expect(page.locator("#flags")).to_contain_text("Settled")
    expect(page.locator("#remarks .remark")).to_have_count(1)
    press(page, "u")
    eventually(lambda: not entered(), "the score to go")


def test_unfinished_grading_is_named_and_nothing_is_published(page, server, out):
    server.wait_for_outputs()
    lab = GradedClass.open(out).lab
    replace(lab, is_finished=False).save(out)
    page.keyboard.type("2")
    expect(page.locator("#banner-waiting")).to_contain_text("Grading is unfinished")
    refused = objectdraw("mark", out, "--no-browser")
    assert refused.returncode == 2 and "Grading is unfinished" in refused.stderr
    assert read_grades(out)["101"]["score"] == "5"
    lab.save(out)
    eventually(lambda: read_grades(out)["101"]["score"] == "7", "the mark that waited")
