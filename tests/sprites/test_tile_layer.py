import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image as Pillow

from objectdraw import DrawingCanvas, FrameCanvas, Location, Sprite, TileLayer, get_image
from objectdraw.testing import launch

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
TILES = [[0, None, 1], [None, 1, 0]]


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    """A red tile and a blue one, each 10 by 8."""
    path = tmp_path_factory.mktemp("tiles") / "tiles.png"
    picture = Pillow.new("RGB", (20, 8), RED)
    picture.paste(BLUE, (10, 0, 20, 8))
    picture.save(path)
    return get_image(path)


@pytest.fixture
def layer(sheet):
    return TileLayer(sheet, 10, 8, TILES, 5, 7, DrawingCanvas())


def test_each_cell_shows_its_tile_and_follows_changes(sheet):
    def colors():
        picture = app.picture()
        return [[picture.getpixel((x, y)) for x in (5, 15, 34)] for y in (7, 22)]

    with launch(lambda: TileLayer(sheet, 10, 8, TILES, Location(5, 7), FrameCanvas(50, 50))) as app:
        assert colors() == [[RED, WHITE, BLUE], [WHITE, BLUE, RED]]
        [layer] = app.shapes(TileLayer)
        layer.set_tile(0, 0, None)
        layer.set_tile(0, 1, 1)
        assert colors() == [[WHITE, WHITE, BLUE], [BLUE, BLUE, RED]]
    assert TILES == [[0, None, 1], [None, 1, 0]], "The layer keeps a copy of its own."


def test_it_knows_its_size_and_tiles(layer):
    assert (layer.get_column_count(), layer.get_row_count()) == (3, 2)
    assert (layer.get_width(), layer.get_height()) == (30, 16)
    assert [layer.get_tile(column, 0) for column in range(3)] == TILES[0]


def test_only_tiles_contain_points(layer):
    points = [(5, 7), (15, 7), (34.9, 22.9), (35, 22), (4, 7)]
    inside = [layer.contains(Location(*point)) for point in points]
    assert inside == [True, False, True, False, False]


def test_a_sprite_fits_an_empty_cell_exactly(sheet, layer):
    sprite = Sprite(sheet, 10, 8, 15, 7, layer.get_canvas())
    assert not sprite.collides_with(layer)
    for dx, dy in [(-0.5, 0), (0.5, 0), (0, 0.5)]:
        sprite.move_to(15 + dx, 7 + dy)
        assert sprite.collides_with(layer)


@given(box=st.tuples(*[st.integers(-5, 40)] * 4))
def test_cells_in_a_box_are_those_that_hold_one_of_its_pixels(sheet, box):
    layer = TileLayer(sheet, 10, 8, TILES, 5, 7, DrawingCanvas())
    x, y, width, height = box
    covered = {
        ((across - 5) // 10, (down - 7) // 8)
        for across in range(x, x + width)
        for down in range(y, y + height)
    }
    filled = [(0, 0), (2, 0), (1, 1), (2, 1)]
    assert layer.get_cells_in(*box) == [cell for cell in filled if cell in covered]


def test_a_vast_box_covers_every_tile(layer):
    assert len(layer.get_cells_in(-1e300, -1e300, 1e308, 1e308)) == 4


@pytest.mark.parametrize(
    ("tiles", "error", "words"),
    [
        (["01", "10"], TypeError, "a list of rows"),
        ([0, 1], TypeError, "a list of rows"),
        ([], ValueError, "at least one row"),
        ([[0, 1], [0]], ValueError, "row 0 has 2 cells and row 1 has 1"),
        ([[0, 1], [0, 2]], ValueError, r"tiles\[1\]\[1\] to be from 0 to 1"),
        ([[0] * 1000] * 1000, ValueError, "40,000 cells at most"),
    ],
)
def test_a_bad_grid_is_explained(sheet, tiles, error, words):
    with pytest.raises(error, match=words):
        TileLayer(sheet, 10, 8, tiles, 0, 0, DrawingCanvas())


@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, 2)])
def test_a_cell_outside_the_grid_is_explained(layer, cell):
    with pytest.raises(IndexError, match="columns 0 to 2 and rows 0 to 1"):
        layer.set_tile(*cell, 0)
