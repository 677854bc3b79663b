"""Loading and showing images, both with Pillow and with the standard library alone."""

import gc
import sys

import pytest
from PIL import Image as Pillow

from objectdraw import Image, Location, VisibleImage, get_image, graphics
from objectdraw.images import files
from objectdraw.scene.image import raster_of

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


@pytest.fixture
def pictures(tmp_path):
    """A folder of 4 by 2 pictures, red on the left and blue on the right."""
    flag = Pillow.new("RGB", (4, 2), RED[:3])
    flag.paste(BLUE[:3], (2, 0, 4, 2))
    for suffix in ("png", "gif", "ppm", "jpg"):
        flag.save(tmp_path / f"flag.{suffix}")
    Pillow.new("RGBA", (1, 1), CLEAR).save(tmp_path / "clear.png")
    Pillow.new("I;16", (1, 1), 0x8080).save(tmp_path / "deep.png")
    return tmp_path


@pytest.fixture
def without_pillow(pictures, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    monkeypatch.setattr(files, "_cache", {})


@pytest.fixture(params=["with Pillow", "alone"])
def folder(request, pictures):
    if request.param == "alone":
        request.getfixturevalue("without_pillow")
    return pictures


def colors(image):
    rgba = (raster_of(image) if isinstance(image, Image) else image).pixels.rgba
    return [tuple(rgba[start : start + 4]) for start in range(0, len(rgba), 4)]


def shown(shape):
    return shape._figures()[0].image


@pytest.mark.parametrize("suffix", ["png", "gif", "ppm"])
def test_a_file_is_read_whatever_it_is_called(folder, suffix):
    image = get_image((folder / f"flag.{suffix}").rename(folder / "café [1].JPG"))
    assert (image.get_width(), image.get_height()) == (4, 2)
    assert colors(image) == [RED, RED, BLUE, BLUE] * 2


def test_transparency_and_sixteen_bit_greys(folder):
    assert colors(get_image(folder / "clear.png")) == [CLEAR]
    assert colors(get_image(folder / "deep.png")) == [(128, 128, 128, 255)]


def test_a_photo_is_turned_upright(pictures):
    sideways = Pillow.Exif()
    sideways[0x0112] = 6
    Pillow.new("RGB", (4, 2)).save(pictures / "photo.jpg", exif=sideways)
    image = get_image(pictures / "photo.jpg")
    assert (image.get_width(), image.get_height()) == (2, 4)


def test_a_jpeg_without_pillow_says_how_to_get_it(pictures, without_pillow):
    with pytest.raises(ValueError) as raised:
        get_image(pictures / "flag.jpg")
    problem, command = str(raised.value).splitlines()
    assert problem == (
        "The image flag.jpg cannot be read: unless you save it as a PNG, a JPEG file needs "
        "Pillow. To install what is missing, run:"
    )
    assert sys.executable in command and command.endswith("-m pip install Pillow")


@pytest.mark.parametrize("name", ["flag.png", "flag.gif", "flag.ppm", "flag.jpg"])
def test_a_damaged_file_is_read_or_refused_by_name(folder, name):
    path = folder / name
    whole = path.read_bytes()
    refusals = 0
    for place in range(0, len(whole), 1 + len(whole) // 50):
        for damaged in (whole[:place], whole[:place] + b"\xfe" + whole[place + 1 :]):
            path.write_bytes(damaged)
            try:
                get_image(path)
            except ValueError as error:
                assert str(error).startswith(f"The image {name} cannot be read: ")
                refusals += 1
    assert refusals >= 20


def test_a_web_page_saved_as_an_image_is_refused(folder):
    (folder / "cat.png").write_text("<html>Not found</html>", encoding="utf-8")
    with pytest.raises(ValueError, match=r"cat\.png cannot be read: .*not a PNG"):
        get_image(folder / "cat.png")


@pytest.mark.parametrize("side", [6000, 10_000, 60_000])
@pytest.mark.filterwarnings("error")
def test_an_enormous_image_is_refused_from_its_header(folder, side):
    (folder / "huge.ppm").write_bytes(b"P6 %d %d 255\n" % (side, side))
    with pytest.raises(ValueError, match="25,000,000 pixels"):
        get_image(folder / "huge.ppm")


def test_a_missing_file_gets_the_nearest_name(pictures):
    with pytest.raises(FileNotFoundError, match=r"Did you mean 'clear\.png'\?"):
        get_image(pictures / "claer.png")
    with pytest.raises(FileNotFoundError, match="Put it in the same folder as your program"):
        get_image(pictures / "art" / "cat.png")


def test_a_visible_image_is_a_box_that_keeps_its_image(folder, canvas):
    shape = VisibleImage(get_image(folder / "flag.png"), Location(10, 20), canvas)
    gc.collect()
    assert shown(shape) is raster_of(shape.get_image())
    assert shape.contains(Location(14, 22)) and not shape.contains(Location(14.25, 22))


def test_resizing_scales_from_the_original_each_time(folder, canvas):
    shape = VisibleImage(get_image(folder / "flag.png"), 0, 0, 1, 1, canvas)
    assert len(colors(shown(shape))) == 1
    shape.set_size(40, 3)
    row = colors(shown(shape))[:40]
    assert (row[0], row[-1]) == (RED, BLUE)
    assert row == [RED] * 20 + [BLUE] * 20


def test_another_image_takes_the_same_place_and_size(folder, canvas):
    shape = VisibleImage(get_image(folder / "flag.png"), 5, 6, canvas)
    shape.set_image(get_image(folder / "clear.png"))
    assert colors(shown(shape)) == [CLEAR] * 8
    assert shape.get_location() == Location(5, 6)


def test_a_size_that_cannot_be_drawn_is_refused_at_the_call(pictures, canvas):
    shape = VisibleImage(get_image(pictures / "flag.png"), 0, 0, canvas)
    with pytest.raises(ValueError, match="cannot be shown at 9000 by 9000"):
        shape.set_size(9000, 9000)
    assert shape.get_width() == 4
    shape.set_size(-9000, -9000)
    assert shape._figures() == []


@pytest.mark.parametrize("name", ["Art/Cat.PNG", "art/cat.png", r"ART\cat.png", r".\art\\CAT.png"])
def test_a_name_that_works_on_windows_works_everywhere(pictures, monkeypatch, name):
    (pictures / "Art").mkdir()
    (pictures / "flag.png").rename(pictures / "Art" / "Cat.PNG")
    monkeypatch.chdir(pictures)
    assert get_image(name).get_width() == 4
    assert graphics.Image(graphics.Point(0, 0), name).getWidth() == 4


def test_an_exact_name_wins(pictures):
    (pictures / "FLAG.png").write_bytes((pictures / "clear.png").read_bytes())
    if len(list(pictures.glob("[fF]*.png"))) == 1:
        pytest.skip("This file system ignores case.")
    assert [get_image(pictures / name).get_width() for name in ("flag.png", "FLAG.png")] == [4, 1]


def test_a_file_is_decoded_once_until_it_changes_or_is_crowded_out(pictures, monkeypatch):
    def pixels(name):
        return raster_of(get_image(pictures / name)).pixels

    monkeypatch.setattr(files, "_cache", {})
    first = pixels("flag.png")
    (pictures / "flag.png").rename(pictures / "same.png")
    assert pixels("same.png") is first
    monkeypatch.setattr(files, "MOST_BYTES_CACHED", 120)
    (pictures / "flag.png").write_bytes((pictures / "clear.png").read_bytes())
    assert pixels("flag.png").width == 1
    assert pixels("same.png") is not first


@pytest.mark.parametrize("suffix", ["jpg", "bmp"])
def test_what_pillow_decodes_is_resized_smoothly(pictures, canvas, suffix):
    Pillow.open(pictures / "flag.png").save(pictures / f"photo.{suffix}")
    shape = VisibleImage(get_image(pictures / f"photo.{suffix}"), 0, 0, 40, 1, canvas)
    assert len(set(colors(shown(shape)))) > 4
