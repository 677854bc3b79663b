"""The marking page in Chromium, with a class of 300 and one of 30."""

import contextlib
import copy
import shutil
import statistics
import tempfile
from pathlib import Path

from support import marking as command
from support.browser import Browsers
from support.classes import made_up_class
from support.downloads import pack
from support.shell import objectdraw

from objectdraw.course.classroom.downloads import Downloads
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.typed.adjustments import Adjustment

SIZES = (300, 30)
DIFFERENT_WORKS = 6
STEPS = 24  # The same students are visited in both classes.
COMMENTS_EACH = 3

# Milliseconds from a key to the page being laid out, with the mark saved or the student on show.
TIME_KEY = """async (key) => {
    const start = performance.now();
    work.focus();
    work.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const isDone = () => state.student && !unsaved.length;
    await new Promise((done) => {
        const watcher = new MutationObserver(() => isDone() && done(watcher.disconnect()));
        watcher.observe(document.body, { subtree: true, childList: true });
    });
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""


def enlarged(graded, size, out):
    """A class made of copies of a few graded students, each with some comments."""
    small = GradedClass.open(graded)
    lab, (download,) = small.lab, small.downloads.kept
    shutil.copytree(graded, out, ignore=shutil.ignore_patterns("students", "*.csv"))
    lab.names = {str(5000 + number): f"Student {number:03}" for number in range(size)}
    downloads, versions = Downloads(out), []
    for number, (student, name) in enumerate(lab.names.items()):
        version = copy.deepcopy(download.versions[number % len(download.versions)])
        shutil.copytree(small.folder(version.student.student), out / "students" / student)
        version.student.student, version.student.name = student, name
        version.student.feedback_name = f"{student}.py"
        versions.append(version)
    downloads.kept[0].versions = versions
    downloads.save()
    lab.save(out)
    comments = [
        Adjustment(student, f"ball.py:{line + 1}", comment=f"Remark {line} for {student}")
        for student in lab.names
        for line in range(COMMENTS_EACH)
    ]
    GradedClass.open(out).adjust(*((None, comment) for comment in comments))
    return out


def marking():
    """Give a Boxball student a mark and move on, in each class by turns."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pupils = [pupil for pupil, _ in made_up_class(DIFFERENT_WORKS)]
        download, graded = pack("canvas", pupils, folder / "all.zip"), folder / "graded"
        assert objectdraw("grade", "boxball", download, "--class", "--out", graded).returncode == 0
        browsers = stack.enter_context(Browsers())
        pages = {size: stack.enter_context(browsers.page("chromium")) for size in SIZES}
        for size, page in pages.items():
            server = stack.enter_context(
                command.marking(enlarged(graded, size, folder / f"{size}"))
            )
            server.wait_for_outputs()
            page.goto(server.address)
            page.locator(".line").first.wait_for()
        times = {(key, size): [] for key in "fj" for size in SIZES}
        for _ in range(STEPS):
            for size, page in pages.items():
                for key in "fj":
                    times[key, size].append(page.evaluate(TIME_KEY, key))
                    page.wait_for_timeout(100)  # For painting, which would slow the next key.
    for key, action in (("j", "next student"), ("f", "saving a mark")):
        many, few = (statistics.median(times[key, size]) for size in SIZES)
        yield f"{action}: {many:.0f} ms against {few:.0f} ms: {many / few:.2f} times"
