"""A real window and app.picture() agree, for every shape and widget, even on a dark desktop."""

import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat
from support.desktop import Desktop, eventually

from objectdraw import CheckBox, Slider
from objectdraw.testing import launch

# How far, in pixels, any ink in one may be from ink in the other.
EXACT, CURVED, LETTERED, WIDGET = 0, 2, 3, 5
OFF_CENTER = 2  # How far the middle of a centred Text's ink may be from the true middle.
WIDGET_SHADE = 8  # How far a widget's average red, green or blue may differ, out of 255.

DARK_THEME = "*background: #202020\n*foreground: #f0f0f0\n"


@pytest.fixture(scope="module")
def gallery(display, tmp_path_factory):
    """For each shape's name and each widget: its part of the screenshot, and of the picture."""
    folder = tmp_path_factory.mktemp("gallery")
    path = shutil.copy(Path(__file__).with_name("gallery.py"), folder)
    swatch = Image.new("RGBA", (40, 30), "red")
    swatch.paste((0, 0, 255, 128), (20, 0, 40, 15))
    swatch.paste((0, 0, 0, 0), (20, 15, 30, 30))
    swatch.save(folder / "swatch.png")
    (folder / ".Xdefaults").write_text(DARK_THEME, encoding="utf-8")
    with launch(path) as app:
        picture, boxes = app.picture(), dict(app.controller.tiles)
        for widget, (x, y, width, height) in app._window().widgets.boxes().items():
            boxes[widget] = (x, y, x + width, y + height)
    screenshot = screenshot_of(path, Desktop(display), picture.size, boxes.values())
    return {name: (screenshot.crop(box), picture.crop(box)) for name, box in boxes.items()}


def screenshot_of(path, desktop, size, boxes):
    def fully_drawn():
        earlier, shot = window.screenshot(), window.screenshot()
        steady = shot == earlier and shot.size == size
        return steady and all(shot.crop(box).getcolors(1) is None for box in boxes) and shot

    try:
        desktop.xdotool("mousemove", 1200, 1000)
        desktop.start(path, HOME=str(Path(path).parent))
        window = desktop.window("Gallery")
        return eventually(fully_drawn)
    finally:
        desktop.clear()


def ink(picture):
    return picture.convert("L").point(lambda shade: 255 * (shade < 160))


def agree(first, second, distance):
    def strays(one, other):
        spread = ink(other).filter(ImageFilter.MaxFilter(2 * distance + 1))
        return ImageChops.subtract(ink(one), spread).getbbox()

    if distance == EXACT:  # Half-clear pixels may be rounded either way.
        return max(high for _, high in ImageChops.difference(first, second).getextrema()) <= 1
    return not strays(first, second) and not strays(second, first)


def tolerance_for(name):
    if name.endswith(("FilledRect", "FramedRect", "Image")):
        return EXACT
    return LETTERED if name.endswith("Text") else CURVED


def test_each_shape_agrees(gallery):
    shapes = {name: pair for name, pair in gallery.items() if isinstance(name, str)}
    assert len(shapes) == 24
    assert [name for name, pair in shapes.items() if not agree(*pair, tolerance_for(name))] == []
    for name, (window, picture) in shapes.items():
        if tolerance_for(name) == CURVED:
            colors = [{color for _, color in each.getcolors()} for each in (window, picture)]
            assert colors == [{(255, 255, 255), (0, 0, 128)}] * 2, name


def test_the_comparison_notices_a_shape_that_is_out_of_place(gallery):
    window, picture = gallery["FramedOval"]
    assert not agree(window, ImageChops.offset(picture, CURVED + 1, 0), CURVED)


@pytest.mark.parametrize("font", ["plain", "big", "serif", "monospaced", "two-line"])
def test_a_centred_text_is_centred_in_both(gallery, font):
    for picture in gallery[f"{font} Text"]:
        left, top, right, bottom = ink(picture).getbbox()
        middle = (picture.width / 2, picture.height / 2)
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(middle, abs=OFF_CENTER)


def test_each_widget_agrees(gallery):
    widgets = {widget: pair for widget, pair in gallery.items() if not isinstance(widget, str)}
    assert len({type(widget) for widget in widgets}) == 7
    for widget, (window, picture) in widgets.items():
        assert agree(window, picture, WIDGET), widget
        shades = [ImageStat.Stat(each).mean for each in (window, picture)]
        assert shades[0] == pytest.approx(shades[1], abs=WIDGET_SHADE), widget


def test_a_check_box_shows_a_tick(gallery):
    window, _ = next(pair for each, pair in gallery.items() if isinstance(each, CheckBox))
    mark = window.crop((0, 0, 15, window.height)).convert("L").point(lambda shade: shade < 80)
    mark = mark.crop(mark.getbbox())
    tops = [mark.crop((x, 0, x + 1, mark.height)).getbbox()[1] for x in range(mark.width)]
    assert tops[-1] < tops[0] < max(tops)  # A cross starts as high on the left as on the right.


def test_a_sliders_knob_is_in_the_same_place(gallery):
    def knob(picture):
        row = [sum(picture.getpixel((x, 3))) for x in range(picture.width)]
        trough = row[-10]
        return next(x for x in range(4, picture.width) if row[x] != trough)

    window, picture = next(pair for each, pair in gallery.items() if isinstance(each, Slider))
    assert knob(window) == pytest.approx(knob(picture), abs=CURVED)
