"""Replays on the student's feedback page, in a real browser."""

import gzip
import shutil
import textwrap

import pytest
from support.browser import assert_accessible, assert_fits
from support.labs import folder_of
from support.marking import expect
from support.shell import python
from support.sled import SLED, sled_lab

from objectdraw.checking.feedback.pages.findings import Findings
from objectdraw.checking.results import Check, Grade, Outcome
from objectdraw.course.publishing.handout import write_handout

MISCHIEF = "</script></pre><img src=x onerror=alert(1)>"
SNOW = 'Text("Snow", 5, 5, self.canvas)'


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


@pytest.fixture
def page(tab, handout):
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.goto((handout / "feedback.html").as_uri())
    tab.locator(".replay .status").nth(1).wait_for()
    return tab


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
    assert replay.locator(".clock").inner_text() == "5333 ms"
    assert sled_in(replay.locator(".yours canvas")) == 292
    assert sled_in(replay.locator(".model canvas")) == 176
    key = replay.locator(".key").inner_text()
    assert "The sled: x from 282 to 302" in key
    assert "should have been: x from 166 to 186" in key
    assert page.get_by_role("link", name="After 333 ms").first.bounding_box()["y"] < 300


def test_each_failed_check_is_a_heading(page):
    headings = page.get_by_role("heading", level=3).all_inner_texts()
    assert len(headings) == page.locator("td.failed").count() > 0
    assert headings[0].startswith("After 333 ms")


def test_the_player_works_by_keyboard(page):
    replay = page.locator(".replay").first
    clock, slider = replay.locator(".clock"), replay.get_by_label("Time")
    slider.press("ArrowLeft")
    slider.press("ArrowLeft")
    assert clock.inner_text() == "5250 ms"
    assert sled_in(replay.locator(".yours canvas")) == 285
    assert sled_in(replay.locator(".model canvas")) == 160

    top = page.evaluate("scrollY")
    slider.press("Space")
    clock.get_by_text("7333 ms").wait_for()
    assert page.evaluate("scrollY") == top
    assert "Nothing has moved since 5260 ms" in replay.locator(".status").inner_text()

    replay.get_by_role("button", name="Judged moment").press("Enter")
    assert clock.inner_text() == "5333 ms"


@pytest.mark.parametrize("size", [(1280, 620), (390, 660), (660, 340)], ids=str)
def test_enlarge_grows_the_picture_and_keeps_the_mark_and_the_controls_in_view(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    replay = page.locator(".replay").first
    canvas = replay.locator(".yours canvas")
    before = canvas.bounding_box()["width"]
    replay.get_by_role("button", name="Enlarge").press("Space")
    box = canvas.bounding_box()
    assert box["width"] >= 1.49 * before
    sled = [box["x"] + box["width"] * 292 / 400, box["y"] + box["height"] / 2]
    assert canvas.evaluate("(canvas, at) => document.elementFromPoint(...at) === canvas", sled)
    for control in replay.locator(".controls :is(button, input, select)").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(replay.get_by_role("button", name="Enlarge")).to_be_focused()
    assert canvas.bounding_box()["width"] == before


def test_a_screen_reader_gets_the_story_and_what_each_step_shows(page):
    assert_accessible(page)
    replay = page.locator(".replay").first
    replay.get_by_text("What happens, in words").click()
    assert replay.locator(".story li").all_inner_texts() == [
        f"2833 ms: The window says “{MISCHIEF}”.",
        "5000 ms: The check pressed at (100, 90).",
        "5000 ms: The sled appears.",
        "5333 ms: The check judges this moment. The sled: x from 282 to 302, y from 90 to 110. "
        "Where it should have been: x from 166 to 186, y from 90 to 110.",
    ]
    replay.get_by_role("button", name="Step back").click()
    spoken = replay.get_by_role("status").text_content()
    assert MISCHIEF in spoken and "The sled: x from 282" in spoken and "check pressed" in spoken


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


def test_a_picture_s_label_has_all_of_its_words(tab, handout, tmp_path):
    words = "[Text(f'word {n}', 20 * n, 150, self.canvas) for n in range(20)]"
    source = SLED.replace("move(2, 0)", "move(7, 0)").replace(SNOW, words)
    tab.goto((self_checked(source, handout, tmp_path) / "feedback.html").as_uri())
    label = tab.locator(".yours canvas").first.get_attribute("aria-label")
    assert all(f"“word {n}”" in label for n in range(20))


def test_a_marked_thing_outside_the_window_is_drawn_beside_it(tab, handout, tmp_path):
    source = SLED.replace("move(2, 0)", "move(100, 0)").replace("< 280", "< 450")
    tab.goto((self_checked(source, handout, tmp_path) / "feedback.html").as_uri())
    canvas = tab.locator(".yours canvas").first
    assert "x from 500 to 520" in canvas.get_attribute("aria-label")
    red, green, _, _ = canvas.evaluate(
        """(canvas, [x, y]) => [...canvas.getContext("2d")
            .getImageData(x * canvas.width, y * canvas.height, 1, 1).data]""",
        [515 / 532, 95 / 200],
    )
    assert red > green + 50


def test_playing_skips_a_long_time_in_which_nothing_happens(page):
    player = "document.querySelector('.replay').player"
    assert page.evaluate(f"[3000, 4500].map((time) => {player}.pastLull(time))") == [3000, 4900]


def test_the_page_of_a_refusal_is_accessible(tab, handout, tmp_path):
    (tmp_path / "check.py").touch()
    tab.goto((self_checked(SLED.encode("utf-16"), handout, tmp_path) / "feedback.html").as_uri())
    assert tab.locator("h1").inner_text() == "Your work was not checked"
    assert_accessible(tab)


def test_a_crash_shows_the_student_s_line(tab, handout, tmp_path):
    folder = self_checked(SLED.replace("self.start()", "self.strat()"), handout, tmp_path)
    tab.goto((folder / "feedback.html").as_uri())
    assert tab.locator(".marked").first.inner_text().strip() == "self.strat()"
    assert_accessible(tab)
    tab.get_by_role("link", name="sled.py, line 7").first.click()
    assert tab.locator(":target").inner_text().strip() == "self.strat()"


@pytest.mark.parametrize(
    "others", [{}, {"old/game.py": ["", "pass"], "endgame.py": ["", "turn = trun"]}]
)
@pytest.mark.parametrize("is_from_a_release", [False, True])
def test_an_error_in_a_package_has_its_excerpt(others, is_from_a_release):
    check, trace = Check("test_turn", "Turns.", "", 1), [("game.py", 2, "turn = trun")]
    stored = Grade([Outcome(check, 0, "Worded in any way.", trace=trace)]).to_json()
    if is_from_a_release:
        (test,) = stored["tests"]
        del test["extra_data"]["trace"]
        test["output"] = "Your code raised an error:\n  game.py, line 2\n    turn = trun\nNameError"
    grade = Grade.from_json(stored)
    code = {"chesslib/game.py": ["def move():", "    turn = trun"], **others}
    (excerpt,) = Findings(grade, code).failures[0].excerpts
    assert (excerpt.file, excerpt.lines[excerpt.line]) == ("chesslib/game.py", "    turn = trun")


def test_a_window_that_the_program_did_not_open_says_so(tab, handout, tmp_path):
    def heading(folder):
        tab.goto((folder / "feedback.html").as_uri())
        return tab.locator(".yours > b").first.inner_text()

    source = SLED.replace("move(2, 0)", "move(7, 0)").replace("Hill().start_controller()", "")
    folder = self_checked(source, handout, tmp_path)
    assert heading(folder) == "Your program opens no window, so the check opened this one"
    assert heading(handout) == "Your program"
