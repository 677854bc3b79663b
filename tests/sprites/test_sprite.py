import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image as Pillow
from PIL import ImageOps

from objectdraw import DrawingCanvas, FilledRect, FrameCanvas, Location, Sprite, get_image
from objectdraw.testing import launch

# Six frames of 4 by 3, in which no two pixels are alike.
SOURCE = Pillow.frombytes(
    "RGB", (12, 6), bytes(part for index in range(72) for part in (index, 2 * index, 200))
)


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    path = tmp_path_factory.mktemp("sprite") / "sheet.png"
    SOURCE.save(path)
    return get_image(path)


@pytest.fixture
def sprite(sheet):
    return Sprite(sheet, 4, 3, 10, 20, DrawingCanvas())


@pytest.mark.parametrize("horizontal", [False, True])
@pytest.mark.parametrize("vertical", [False, True])
def test_the_chosen_frame_is_drawn_flipped_as_asked(sheet, horizontal, vertical):
    def program():
        sprite = Sprite(sheet, 4, 3, Location(10, 20), FrameCanvas(40, 40))
        sprite.set_frame(4)
        sprite.set_flipped(horizontal, vertical)

    expected = SOURCE.crop((4, 3, 8, 6))
    expected = ImageOps.mirror(expected) if horizontal else expected
    expected = ImageOps.flip(expected) if vertical else expected
    with launch(program) as app:
        assert app.picture().crop((10, 20, 14, 23)).tobytes() == expected.tobytes()
        [sprite] = app.shapes(Sprite)
        assert sprite.is_flipped_horizontally() == horizontal
        assert sprite.is_flipped_vertically() == vertical


def test_next_frame_goes_round(sprite):
    seen = []
    for _ in range(sprite.get_frame_count() + 1):
        seen.append(sprite.get_frame())
        sprite.nextFrame()
    assert seen == [0, 1, 2, 3, 4, 5, 0]


def test_sprites_on_one_sheet_share_their_frames(sheet, sprite):
    twin = Sprite(sheet, 4, 3, 0, 0, DrawingCanvas())
    assert twin._figures()[0].image is sprite._figures()[0].image


def test_flipping_swings_the_sprite_about_its_reference_point(sprite):
    sprite.set_reference_point(-2, 1)
    sprite.move_reference_to(100, 50)
    assert (sprite.get_x(), sprite.get_y()) == (102, 49)
    sprite.set_flipped(True, True)
    assert (sprite.get_x(), sprite.get_y()) == (94, 48)


@given(
    reference=st.tuples(st.integers(-9, 9), st.integers(-9, 9)),
    flips=st.lists(st.tuples(st.booleans(), st.booleans())),
)
def test_no_flip_moves_the_reference_point(sheet, reference, flips):
    sprite = Sprite(sheet, 4, 3, 10, 20, DrawingCanvas())
    sprite.set_reference_point(*reference)
    for flip in flips:
        sprite.set_flipped(*flip)
    assert sprite.get_reference_location() == Location(10 + reference[0], 20 + reference[1])


def test_sharing_an_edge_is_no_collision(sprite):
    wall = FilledRect(14, 0, 10, 100, sprite.get_canvas())
    assert not sprite.collides_with(wall)
    sprite.move(0.25, 0)
    assert sprite.collides_with(wall)


def test_the_collision_box_flips_with_the_sprite(sheet, sprite):
    other = Sprite(sheet, 4, 3, 13, 20, sprite.get_canvas())
    sprite.set_collision_box(0, 0, 1, 3)
    assert not sprite.collides_with(other) and not other.collides_with(sprite)
    sprite.set_flipped(True)
    assert sprite.collides_with(other) and other.collides_with(sprite)


def test_a_hidden_sprite_collides_but_a_removed_one_does_not(sheet, sprite):
    other = Sprite(sheet, 4, 3, 10, 20, sprite.get_canvas())
    other.hide()
    assert sprite.collides_with(other)
    other.remove_from_canvas()
    assert not sprite.collides_with(other)
    assert not sprite.collides_with(sprite)


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda sprite: sprite.set_frame(6), ValueError, "from 0 to 5.*sheet.png.*given 6"),
        (lambda sprite: sprite.set_frame(1.5), TypeError, "a whole number for frame"),
        (lambda sprite: sprite.set_flipped("left"), TypeError, "True or False for horizontal"),
        (lambda sprite: sprite.set_reference_point("1", 2), TypeError, "a number for x"),
        (lambda sprite: sprite.set_collision_box(0, 0, -1, 2), ValueError, "width to be from 0"),
        (lambda sprite: sprite.collides_with(Location(0, 0)), TypeError, "given a Location"),
    ],
)
def test_mistakes_are_explained_at_the_call(sprite, mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(sprite)


@pytest.mark.parametrize("size", [(5, 3), (4, 4), (0, 3), (-4, 3), (24, 3)])
def test_frames_must_fit_the_sheet(sheet, size):
    canvas = DrawingCanvas()
    with pytest.raises(ValueError, match=r"cannot cut sheet\.png, which is 12 by 6"):
        Sprite(sheet, *size, 0, 0, canvas)
    assert not list(canvas)
