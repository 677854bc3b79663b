import importlib

import pytest
from support.fortress import FORTRESS

GOOD = (FORTRESS / "levels" / "1.txt").read_text(encoding="utf-8")
LAST_ROWS = "#$$s.###>.$.s.#.$$.#\n####################\n"


@pytest.fixture
def level(modules):
    return importlib.import_module("world.level")


@pytest.fixture
def read(level, tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "1.txt").write_bytes(text.encode(encoding))
        return level.read_level(tmp_path / "1.txt")

    return read_text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "line 1: format must be 1, not '2'"),
        ("title: The Gatehouse", "", "line 1: the title is missing"),
        ("hint:", "hnit:", "line 3: hnit is not one of the settings"),
        ("stone: grey", "stone: pink", "line 4: stone must be grey or moss or ember"),
        ("#.@...#", "#.@..#", "line 8: a row needs 20 symbols, and this has 19"),
        ("#.@...#", "#.@ ..#", "line 8: ' ' is not one of the symbols"),
        ("#.@...#", "..@...#", "line 8: the outer wall has a gap"),
        ("+", "@", "line 21: this is a second @"),
        ("@", ".", "line 6: the map has no start"),
        (">", ".", "line 6: the map has no way out"),
        ("..g..", ".....", "line 20: the gold door has no key"),
        (LAST_ROWS, "", "line 21: the map needs 18 rows, and it has 16"),
        (LAST_ROWS, LAST_ROWS * 2, "line 24: the map needs 18 rows, and it has 20"),
        (LAST_ROWS, LAST_ROWS * 300, "line 1: a level has at most 10,000 bytes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_names_its_file_and_line(level, read, old, new, message):
    with pytest.raises(level.LevelError, match=f"^1.txt, {message}"):
        read(GOOD.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    text = GOOD.replace("Gatehouse", "Château")
    assert read(text.replace("\n", " \r\n") + "\r\n", encoding) == read(text)


def test_levels_are_played_in_the_order_of_their_numbers(level, tmp_path):
    with pytest.raises(level.LevelError, match="There are no levels"):
        level.read_levels(tmp_path)
    for name in ("10", "2", "2 copy"):
        (tmp_path / f"{name}.txt").write_text(GOOD.replace("The Gatehouse", name), encoding="utf-8")
    assert [each.title for each in level.read_levels(tmp_path)] == ["2", "10"]
