"""Replays, from the failed check to the feedback page in a real browser."""

import gzip
import json
import random
import shutil
import textwrap

import pytest
from support.browser import assert_fits, browser_page
from support.labs import folder_of
from support.shell import python

from objectdraw import FilledOval, FrameCanvas, pause
from objectdraw.checking.replays.camera import Camera
from objectdraw.checking.replays.clips import as_replay, clip_around, cut, upgraded
from objectdraw.checking.runner import Runner
from objectdraw.course.handout import write_handout
from objectdraw.course.lab import find_lab
from objectdraw.course.model import Model
from objectdraw.scene.frame import figures_on
from objectdraw.testing import launch
from objectdraw.testing.monitor import at_each_launch

MISCHIEF = "</script></pre><img src=x onerror=alert(1)>"
SLED = """
from objectdraw import *

class Sled(ActiveObject):
    def __init__(self, point, canvas):
        self.body = FilledRect(point, 20, 20, canvas)
        self.body.set_color(Color(200, 0, 0))
        self.start()

    def run(self):
        # BEGIN SOLUTION
        # STARTER: pass
        while self.body.get_x() < 280:
            self.pause(10)
            self.body.move(2, 0)
        # END SOLUTION

class Hill(FrameWindowController):
    def begin(self):
        self.resize(400, 200)
        Text("Snow", 5, 5, self.canvas)

    def on_mouse_press(self, point):
        Sled(point, self.canvas)

Hill().start_controller()
"""
CHECKS = """
import pytest
from objectdraw.testing import Bounds, launch

@pytest.fixture(scope="session")
def run(submission):
    with launch(submission / "sled.py") as app:
        return app.watch(9000, {5000: lambda: app.press(100, 90)})

@pytest.mark.points(1)
def test_appears(run):
    "A press makes a sled."
    assert run.appeared

@pytest.mark.points(1)
def test_place(run):
    "After 333 ms it is at 166."
    sled = run.appeared[0].path
    expected = Bounds(166, 90, 186, 110)
    assert sled.at(5333) == expected, "It is in the wrong place."

@pytest.mark.points(1)
def test_stops(run):
    "It stops at 280."
    (sled,) = run.appeared
    assert sled.path.extent.right > 0 and sled.path.end.left == 280, "It stops elsewhere."

@pytest.mark.points(1)
def test_sum():
    "Sums need no window."
    assert "SECRET" not in open("sled.py").read()
"""
HIDDEN = """
import pytest

@pytest.mark.points(1)
def test_unseen(launch, submission):
    "A hidden check."
    launch(submission / "sled.py").press(77, 66)
"""


def sled_lab(folder, format=2, checks=CHECKS):
    files = {
        "lab.ini": f"[lab]\nformat = {format}\ntitle = Sled\nsubmit = sled.py\nrun = sled.py\n",
        "handout.md": "# Sled\n",
        "solution/sled.py": SLED,
        "checks/test_sled.py": checks,
        "checks/hidden/test_hidden.py": HIDDEN,
    }
    return find_lab(str(folder_of(folder, files)))


def replays_of(source, folder, format=2, checks=CHECKS):
    lab = sled_lab(folder / "lab", format, checks)
    folder_of(folder / "scratch" / "work", {"sled.py": source})
    outcomes = Runner(lab, folder / "scratch", replays=True).run_checks()
    Model(lab).add_to(outcomes)
    return {each.check.id.partition("::")[2]: each.replay for each in outcomes if not each.passed}


@pytest.mark.parametrize("format", [1, 2])
def test_a_replay_opens_at_the_judged_moment_of_a_run_that_checks_share(tmp_path, format):
    replays = replays_of(SLED.replace("move(2, 0)", "move(7, 0)  # SECRET"), tmp_path, format)
    assert replays["test_sum"] is None
    place = replays["test_place"]
    assert (place["start"], place["moment"], place["end"]) == (2833, 5333, 7333)
    assert place["actions"] == [[5000, "pressed at (100, 90)", 100, 90]]
    assert place["marks"] == [
        {"label": "sled", "places": [[5333, 282, 90, 302, 110]]},
        {"label": "", "places": [[0, 166, 90, 186, 110]], "expected": True},
    ]
    (*_, sled) = cut(place["model"], 5333, 5333)["steps"][0][3]
    assert sled[1][0][1] == [166, 90, 186, 110]
    assert replays["test_stops"]["moment"] == 5260


def test_a_crash_is_the_moment_of_its_replay(tmp_path):
    source = SLED.replace(
        "self.body.move(2, 0)", "self.body.move(2, 0 / (self.body.get_x() - 110))"
    )
    replay = replays_of(source, tmp_path)["test_appears"]
    assert replay["moment"] == replay["crash"] == 5060


@pytest.mark.parametrize("seed", range(5))
def test_a_clip_shows_what_was_on_the_canvas_at_any_time(seed):
    chance = random.Random(seed)

    def program():
        canvas, shapes = FrameCanvas(200, 200), []
        for _ in range(200):
            shapes.append(FilledOval(chance.randrange(200), 9, 10, 10, canvas))
            shape = chance.choice(shapes)
            chance.choice([shape.hide, shape.show, shape.send_to_back, shape.send_to_front])()
            chance.choice(shapes).move(chance.uniform(-9, 9), 3)
            shapes.pop(0).remove_from_canvas() if chance.random() < 0.5 < len(shapes) - 3 else None
            pause(chance.choice([0, 7, 30]))

    cameras, seen = [], {}
    with at_each_launch(lambda app: cameras.append(Camera(app))), launch(program) as app:
        for _ in range(12):
            app.advance(chance.randrange(200))
            figures = [each for shape in figures_on(app.canvas).values() for each in shape]
            seen[app.now] = [list(each.points) for each in figures]
    film = json.loads(json.dumps(cameras[0].film()))
    for time, points in seen.items():
        drawn = cut(clip_around(film, time), time, time)["steps"][0][3]
        assert [figure[1] for _, figures in drawn for figure in figures] == points


@pytest.mark.parametrize("key", ["start", "moment", "launch", "actions", "images", "origin"])
@pytest.mark.parametrize("nonsense", [None, "1", -1, [[]], [["x"]], {}, float("nan")])
def test_a_replay_that_a_submission_has_garbled_is_dropped(key, nonsense):
    sound = {"start": 0, "end": 9, "moment": 4, "launch": 0, "actions_before": 0}
    sound |= {"actions": [[1, "pressed"]], "images": ["AA=="], "origin": ["run"], "model": "forged"}
    assert as_replay(sound) == sound | {"model": None}
    assert as_replay(sound | {key: nonsense}) is None


def test_a_film_shows_when_there_is_no_window():
    def program():
        for _ in range(2):
            canvas = FrameCanvas(100, 100)
            FilledOval(0, 0, 9, 9, canvas)
            pause(100)
            canvas.close()
            pause(100)

    cameras = []
    with at_each_launch(lambda app: cameras.append(Camera(app))), launch(program) as app:
        app.advance(500)
        film = cameras[0].film()
    firsts = [cut(film, time, time)["steps"][0] for time in (50, 150, 250, 350)]
    kinds = [[figures[0][0] for _, figures in drawn] for _, _, _, drawn, _, _ in firsts]
    assert kinds == [["oval"], ["text"], ["oval"], ["text"]]


def test_a_replay_of_the_first_release_becomes_a_clip():
    frame = {"size": [50, 60], "canvas": [0, 10, 50, 50], "background": "#ffffff", "widgets": []}
    ovals = [["oval", [0, y, 9, y + 9], "#000000", 0] for y in (0, 20)]
    frames = [frame | {"time": 40 * n, "shapes": [n]} for n in (0, 1)]
    clip = upgraded({"frames": frames, "figures": ovals, "images": [], "clicks": [[0, 5, 15]]})
    assert (clip["start"], clip["moment"], clip["actions"]) == (0, 40, [[0, "clicked", 5, 5]])
    assert cut(clip, 40, 40)["steps"][0][3] == [[0, [ovals[1]]]]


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


def test_a_crash_shows_the_student_s_line(browser, handout, tmp_path):
    folder = folder_of(tmp_path, {"sled.py": SLED.replace("self.start()", "self.strat()")})
    for name in ("checks", "objectdraw"):
        shutil.copytree(handout / name, folder / name)
    python("-m", "objectdraw", "check", cwd=folder, PYTHONPATH="")
    browser.goto((folder / "feedback.html").as_uri())
    assert browser.locator(".marked").first.inner_text().strip() == "self.strat()"
    browser.get_by_role("link", name="sled.py, line 7").first.click()
    assert browser.locator(":target").inner_text().strip() == "self.strat()"


RETAKEN = """
import pytest
from objectdraw.testing import launch

def watch(submission, x, meddle=lambda app: None):
    with launch(submission / "sled.py") as app:
        meddle(app)
        return app.watch(500, lambda: app.press(x, 90))

@pytest.fixture(scope="session")
def run(submission):
    with open(COUNT, "a") as file:
        file.write("x")
    if not (run := watch(submission, 100)).appeared:
        return watch(submission, 200)
    return run

@pytest.mark.points(1)
def test_shared(run):
    "It uses a fixture's run."
    assert not run.appeared

@pytest.mark.points(1)
def test_own(run, submission):
    "It makes three runs of its own."
    _, second, _ = [watch(submission, x) for x in (30, 60, 90)]
    assert not second.appeared, "The second."

@pytest.mark.points(1)
def test_meddling(submission):
    "It reaches into the program."
    run = watch(submission, 30, lambda app: app.canvas.set_background("yellow"))
    assert not run.appeared, "Meddled."
"""


def retaken(source, folder):
    """Each check's replay, and how often the student's shared run was made."""
    sled_lab(folder / "lab")
    count = folder / "count"
    folder_of(folder / "lab", {"checks/test_sled.py": f"COUNT = {str(count)!r}{RETAKEN}"})
    lab = find_lab(str(folder / "lab"))
    folder_of(folder / "scratch" / "work", {"sled.py": source})
    outcomes = Runner(lab, folder / "scratch", replays=True).run_checks()
    runs = len(count.read_text())
    Model(lab).add_to(outcomes)
    return {each.check.id.partition("::")[2]: each.replay for each in outcomes}, runs


def test_a_launch_filmed_from_its_log_is_as_if_its_check_had_run_again(tmp_path):
    from_log, runs = retaken(SLED, tmp_path / "a")
    assert runs == 1
    again, runs = retaken(f"open('score.txt', 'w').close()\n{SLED}", tmp_path / "b")
    assert runs == 3, "Once a file has been written, no launch can be filmed by itself."
    assert from_log == again
    assert [from_log[name]["actions"][0][2] for name in ("test_shared", "test_own")] == [100, 60]
    assert from_log["test_meddling"]["steps"][0][5][2] == "#ffff00"


def test_the_models_launch_is_found_though_the_students_program_was_launched_more(tmp_path):
    deaf_at_first = SLED.replace("Sled(point, self", "point.get_x() == 100 or Sled(point, self")
    replays, _ = retaken(deaf_at_first, tmp_path)
    assert replays["test_own"]["model"]["actions"] == replays["test_own"]["actions"]


STANDING = """
import pytest

@pytest.mark.points(1)
def test_slides(launch, submission):
    "The sled slides."
    app = launch(submission / "sled.py")
    run = app.watch(3000, lambda: app.press(100, 90))
    sled = run.appeared[0].path
    assert sled.moved, f"After {run.end} ms it has not moved."

@pytest.mark.points(1)
def test_stops(launch, submission):
    "The sled stops at 200."
    app = launch(submission / "sled.py")
    sled = app.watch(3000, lambda: app.press(100, 90)).appeared[0].path
    assert sled.end.left == 200 and sled.moved, "It stops elsewhere."
"""


def test_a_thing_that_never_moves_is_shown_at_the_end_of_the_run(tmp_path):
    source = SLED.replace("self.start()", "pass")
    assert replays_of(source, tmp_path, checks=STANDING)["test_slides"]["moment"] == 3000


def test_a_thing_that_is_named_twice_in_one_place_is_marked_once(tmp_path):
    (mark,) = replays_of(SLED, tmp_path, checks=STANDING)["test_stops"]["marks"]
    assert (mark["label"], mark["follows"]) == ("sled", True)


def test_a_window_that_the_program_did_not_open_says_so(browser, handout, tmp_path):
    def heading(folder):
        browser.goto((folder / "feedback.html").as_uri())
        return browser.locator(".yours > b").first.inner_text()

    source = SLED.replace("move(2, 0)", "move(7, 0)").replace("Hill().start_controller()", "")
    folder = folder_of(tmp_path, {"sled.py": source})
    for name in ("checks", "objectdraw"):
        shutil.copytree(handout / name, folder / name)
    python("-m", "objectdraw", "check", cwd=folder, PYTHONPATH="")
    assert heading(folder) == "Your program opens no window, so the check opened this one"
    assert heading(handout) == "Your program"
