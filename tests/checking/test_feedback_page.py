"""Replays on the student's feedback page, in a real browser."""

import gzip
import shutil
import textwrap

import pytest
from support.browser import assert_fits, browser_page
from support.labs import folder_of
from support.shell import python
from support.sled import SLED, sled_lab

from objectdraw.checking.pages.feedback import Findings
from objectdraw.checking.results import Check, Grade, Outcome
from objectdraw.course.publishing.handout import write_handout

MISCHIEF = "</script></pre><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    """After a self-check of a sled that is too quick."""
    folder = tmp_path_factory.mktemp("replays")
    write_handout(sled_lab(folder / "lab"), folder / "handout")
    source = textwrap.dedent(SLED).replace("move(2, 0)", "move(7, 0)").replace("Snow", MISCHIEF)
    (folder / "handout" / "sled.py").write_text(source)
    said = python("check.py", cwd=folder / "handout", PYTHONPATH="").stdout
    assert said.rstrip().endswith("feedback.html")
    return folder / "handout"


def test_a_handout_has_the_model_s_films_of_visible_checks_and_none_of_its_code(handout):
    packed = gzip.decompress((handout / "checks" / "replays.json.gz").read_bytes()).decode()
    assert "test_place" in packed
    assert not any(word in packed for word in ("unseen", "(77, 66)", "get_x"))


@pytest.fixture(scope="module")
def browser():
    with browser_page(offline=True) as page:
        yield page


@pytest.fixture
def page(browser, handout):
    browser.set_viewport_size({"width": 1280, "height": 800})
    browser.goto((handout / "feedback.html").as_uri())
    browser.locator(".replay .status").nth(1).wait_for()
    return browser


def sled_in(canvas):
    """The x of the middle of all that is the sled's red."""
    return canvas.evaluate(
        """(canvas) => {
        const { width, height } = canvas, xs = [];
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        for (let i = 0; i < data.length; i += 4)
            if (data[i] == 200 && !data[i + 1] && !data[i + 2]) xs.push((i / 4) % width);
        return Math.round(((Math.min(...xs) + Math.max(...xs) + 1) / 2) * (400 / width));
    }"""
    )


def test_the_page_opens_on_the_mistake_beside_the_model(page):
    replay = page.locator(".replay").first
    assert replay.locator("output").inner_text() == "5333 ms"
    assert sled_in(replay.locator(".yours canvas")) == 292
    assert sled_in(replay.locator(".model canvas")) == 176
    key = replay.locator(".key").inner_text()
    assert "“sled” at 5333 ms: x from 282 to 302" in key
    assert "should have been: x from 166 to 186" in key
    assert page.get_by_role("link", name="After 333 ms").first.bounding_box()["y"] < 300


def test_each_failed_check_is_a_heading(page):
    headings = page.get_by_role("heading", level=3).all_inner_texts()
    assert len(headings) == page.locator("td.failed").count() > 0
    assert headings[0].startswith("After 333 ms")


def test_the_player_works_by_keyboard(page):
    replay = page.locator(".replay").first
    clock, slider = replay.locator("output"), replay.get_by_label("Time")
    slider.press("ArrowLeft")
    slider.press("ArrowLeft")
    assert clock.inner_text() == "5250 ms"
    assert sled_in(replay.locator(".yours canvas")) == 285
    assert sled_in(replay.locator(".model canvas")) == 160

    top = page.evaluate("scrollY")
    slider.press("Space")
    replay.get_by_text("7333 ms").wait_for()
    assert page.evaluate("scrollY") == top
    assert "Nothing has moved since 5260 ms" in replay.locator(".status").inner_text()

    replay.get_by_role("button", name="Judged moment").press("Enter")
    assert clock.inner_text() == "5333 ms"
    replay.get_by_role("button", name="Enlarge").press("Space")
    assert replay.locator(".yours canvas").bounding_box()["width"] > 800


def test_the_page_fits_a_phone_and_students_text_stays_text(page):
    for width in (1280, 390):
        assert_fits(page, width)
    assert MISCHIEF in page.locator(".yours canvas").first.get_attribute("aria-label")
    assert MISCHIEF in page.locator(".file").inner_text()
    assert page.locator("img").count() == 0


def self_checked(source, handout, folder):
    folder_of(folder, {"sled.py": source})
    for name in ("checks", "objectdraw"):
        shutil.copytree(handout / name, folder / name)
    python("-m", "objectdraw", "check", cwd=folder, PYTHONPATH="")
    return folder


def test_a_crash_shows_the_student_s_line(browser, handout, tmp_path):
    folder = self_checked(SLED.replace("self.start()", "self.strat()"), handout, tmp_path)
    browser.goto((folder / "feedback.html").as_uri())
    assert browser.locator(".marked").first.inner_text().strip() == "self.strat()"
    browser.get_by_role("link", name="sled.py, line 7").first.click()
    assert browser.locator(":target").inner_text().strip() == "self.strat()"


@pytest.mark.parametrize(
    "place, others",
    [
        ("game.py", {}),
        ("chesslib/game.py", {}),
        ("game.py", {"old/game.py": ["", "pass"], "endgame.py": ["", "turn = trun"]}),
    ],
)
def test_an_error_in_a_package_has_its_excerpt(place, others):
    message = f"Your code raised an error:\n  {place}, line 2\n    turn = trun\nNameError"
    grade = Grade([Outcome(Check("test_turn", "Turns.", "", 1), 0, message)])
    code = {"chesslib/game.py": ["def move():", "    turn = trun"], **others}
    (excerpt,) = Findings(grade, code).failures[0].excerpts
    assert (excerpt.file, excerpt.lines[excerpt.line]) == ("chesslib/game.py", "    turn = trun")


def test_a_window_that_the_program_did_not_open_says_so(browser, handout, tmp_path):
    def heading(folder):
        browser.goto((folder / "feedback.html").as_uri())
        return browser.locator(".yours > b").first.inner_text()

    source = SLED.replace("move(2, 0)", "move(7, 0)").replace("Hill().start_controller()", "")
    folder = self_checked(source, handout, tmp_path)
    assert heading(folder) == "Your program opens no window, so the check opened this one"
    assert heading(handout) == "Your program"
