import os
from pathlib import Path

import chardet
import safer
from PIL import Image
from support.desktop import eventually
from support.fortress import FORTRESS, TILE
from support.shell import ROOT


def test_the_game_plays_in_a_real_window_without_pillow_or_pygame(desktop, data, tmp_path):
    def shows(sheet, frame, column, row):
        with Image.open(FORTRESS / "assets" / sheet) as whole:
            tile = whole.crop((frame * TILE, 0, (frame + 1) * TILE, TILE))
        x, y = column * TILE, row * TILE
        seen = window.screenshot().crop((x, y, x + TILE, y + TILE))
        expected = seen.copy()
        expected.paste(tile, mask=tile)
        return seen == expected

    # -S leaves out site-packages. Only what reads and writes the game's files is put back.
    (packages := tmp_path / "packages").mkdir()
    for package in (chardet, safer):
        for part in Path(package.__path__[0]).parent.glob(f"*{package.__name__}*"):
            (packages / part.name).symlink_to(part)
    for compiled in Path(chardet.__path__[0]).parent.glob("*__mypyc*"):
        (packages / compiled.name).symlink_to(compiled)
    settings = {"FORTRESS_DATA": str(data), "PYTHONPATH": f"{ROOT}{os.pathsep}{packages}"}
    game = desktop.start("-SB", FORTRESS / "main.py", cwd=tmp_path, **settings)
    window = desktop.window("Fortress")
    window.move(5, 5)
    gold_door, hero_facing_up = ("grey-tiles.png", 13, 13, 14), ("hero.png", 4, 2, 0.875)
    eventually(lambda: window.key("Return") or shows(*gold_door), "the first level")
    desktop.xdotool("keydown", "Up")
    try:
        eventually(lambda: shows(*hero_facing_up), "the hero to reach the wall")
    finally:
        desktop.xdotool("keyup", "Up")
    window.key("Escape", "Up", "Return")
    assert game.wait() == 0
    assert "error" not in game.err.lower()
