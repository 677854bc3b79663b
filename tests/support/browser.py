"""Real browsers, and what every page must be like in them."""

import contextlib

import pytest
from support.needs import require_program

ENGINES = ("chromium", "firefox")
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


class Browsers(contextlib.ExitStack):
    """Each is started when it is first needed, and then shared."""

    def __init__(self):
        super().__init__()
        self._driver, self._started = None, {}

    @contextlib.contextmanager
    def page(self, engine, **options):
        """A page with storage of its own. A script's error, or a dialog, fails the test."""
        if engine not in self._started:
            self._started[engine] = self._start(engine)
        mishaps = []
        with self._started[engine].new_context(**options) as context:
            page = context.new_page()
            page.on("dialog", lambda dialog: (mishaps.append(dialog.message), dialog.dismiss()))
            page.on("pageerror", lambda error: mishaps.append(error))
            yield page
        assert mishaps == [], mishaps

    def _start(self, engine):
        if self._driver is None:
            playwright = pytest.importorskip("playwright.sync_api")
            self._driver = self.enter_context(playwright.sync_playwright())
        if engine == "firefox":  # This channel drives an ordinary Firefox, by WebDriver BiDi.
            path = require_program("firefox-esr", "firefox")
            return self._driver.firefox.launch(executable_path=path, channel="moz-firefox")
        path = require_program("chromium", "chromium-browser", "google-chrome")
        return self._driver.chromium.launch(executable_path=path, args=QUIET)


def assert_fits(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert (broken := page.evaluate(BROKEN_WORDS)) == [], broken


def assert_accessible(page):
    """By axe-core's rules for WCAG A and AA, and its best practices."""
    results = pytest.importorskip("axe_playwright_python.sync_playwright").Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
