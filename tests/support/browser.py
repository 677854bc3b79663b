"""A real Chromium."""

import contextlib

import pytest
from support.needs import require_program

QUIET = [
    f"--disable-{name}" for name in ("background-networking", "component-update", "quic", "sync")
]
BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (walker.nextNode()) {
        if (walker.currentNode.parentNode.closest("pre, script")) continue;
        for (const word of walker.currentNode.data.matchAll(/[A-Za-z0-9]{2,20}/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


@contextlib.contextmanager
def browser_page(**options):
    """A page on which a script's error, or a dialog, fails the test."""
    chromium = require_program("chromium", "chromium-browser", "google-chrome")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_context(**options).new_page()
        mishaps = []
        page.on("dialog", lambda dialog: (mishaps.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", mishaps.append)
        yield page
    assert mishaps == [], mishaps


def assert_fits(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert (broken := page.evaluate(BROKEN_WORDS)) == [], broken
