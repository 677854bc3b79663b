"""A handout's page in a real browser: on a phone, on a laptop and on paper."""

import functools

import pytest
from support.browser import assert_accessible
from support.labs import small_lab

from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.publishing.handout_page import as_page

# The last is A4, less its margins.
READERS = {"phone": (390, "screen"), "laptop": (1280, "screen"), "paper": (657, "print")}
CLIPPED = """() => [...document.querySelectorAll("body, body *")].filter(each =>
    each.getBoundingClientRect().right > document.body.getBoundingClientRect().right + 1
    || (each.clientWidth && each.scrollWidth > each.clientWidth + 1)
).map(each => each.outerHTML.slice(0, 100))"""
SHRUNKEN = """() => [...document.images].filter(each =>
    !each.naturalWidth || each.width < 0.7 * Math.min(each.naturalWidth, 350)
).map(each => each.alt)"""
AWKWARD = """
# Sums

See https://example.com/a_very_long_address_that_has_no_place_at_which_to_break_it_in_two.

| One | Two | Three | Four | Five | Six |
|---|---|---|---|---|---|
| "Quoted" <b>words</b> | several words | | `a_long_name` | several words | several words |

| Name | Meaning |
|---|---|
| `a_name_that_is_longer_than_the_whole_width_of_a_phone_screen()` | a number |
"""
CODE = 'def f():\n\n    if a < b & c:\n        print("</pre>", "' + "long " * 30 + '")\n'


@functools.cache
def page_of(name):
    return handout_files(find_lab(name))["handout.html"].decode()


def show(tab, source, reader):
    width, media = READERS[reader]
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(media=media)
    tab.set_content(source)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("name", bundled.labs())
def test_all_of_a_handout_can_be_read(tab, name, reader):
    show(tab, page_of(name), reader)
    assert tab.evaluate("document.documentElement.scrollWidth") <= READERS[reader][0]
    assert tab.evaluate(CLIPPED) == []
    assert tab.evaluate(SHRUNKEN) == []
    assert "python check.py --zip hand-in.zip" in tab.inner_text("body")


@pytest.mark.parametrize("name", bundled.labs())
def test_a_handout_is_accessible(tab, name):
    show(tab, page_of(name), "laptop")
    assert_accessible(tab)


def test_awkward_text_fits_a_phone_and_each_cell_keeps_its_heading(tab, tmp_path):
    show(tab, as_page(AWKWARD, small_lab(tmp_path)), "phone")
    assert tab.evaluate(CLIPPED) == []
    assert_accessible(tab)
    cell = tab.locator("td").nth(3)
    shown = cell.evaluate("td => getComputedStyle(td, '::before').content")
    # Firefox gives the rule, and Chromium its result.
    assert (
        shown.replace("attr(data-heading)", f'"{cell.get_attribute("data-heading")}"') == '"Four"'
    )


def test_code_that_wraps_is_copied_as_it_was_written(tab, tmp_path):
    show(tab, as_page(f"```python\n{CODE}```\n", small_lab(tmp_path)), "phone")
    assert tab.evaluate(CLIPPED) == []
    tab.locator("pre").select_text()
    assert tab.evaluate("String(getSelection())").rstrip() == CODE.rstrip()
