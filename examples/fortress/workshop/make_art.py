"""Turns pictures.txt into the game's PNG files. Run it after you change a picture; it needs Pillow.

In pictures.txt, a line of names stands above the pictures that they name, side by side. Each
letter is one pixel: a colour from PALETTE, a shade of the level's stone from 1 to 6, or a dot.
"""

from __future__ import annotations

import random
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

HERE = Path(__file__).parent
SIZE = 16  # A frame's side, before it is doubled.
PALETTE = {
    ".": "#00000000", "k": "#14101f", "w": "#fff8ec", "s": "#b8c4d8", "S": "#76839f",
    "r": "#ee4b4b", "R": "#9c2440", "o": "#ff8c2e", "y": "#ffd84a", "Y": "#c98a1e",
    "l": "#c4f58a", "g": "#63c74d", "G": "#2f8547", "c": "#8ff0ff", "b": "#3f9bf0",
    "B": "#2757b0", "p": "#b072e0", "P": "#643a99", "f": "#ffc9a0", "n": "#a5683a",
    "N": "#633a28",
}  # fmt: skip
STONES = {
    "grey": ["#20233a", "#2b3049", "#3a4160", "#525c80", "#7480a5", "#a3aecb"],
    "moss": ["#142424", "#1c3230", "#2a4640", "#3d6352", "#5a8868", "#8fb884"],
    "ember": ["#22121e", "#331b29", "#4a2634", "#6b3842", "#955450", "#c98569"],
}
METALS = {"gold": "yY", "blue": "bB", "red": "rR"}


def read_pictures() -> dict[str, list[str]]:
    pictures = {}
    for block in (HERE / "pictures.txt").read_text(encoding="utf-8").strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for index, name in enumerate(names):
            pictures[name] = [row[index] for row in rows]
            if len(set(map(len, pictures[name]))) > 1:
                raise SystemExit(f"In pictures.txt, the rows of {name} differ in length.")
    return pictures


PICTURES = read_pictures()


def paint(*names: str, stone: str = "grey", metal: str = "gold") -> Image.Image:
    """Pictures laid one over another, each lined up with the bottom of the frame."""
    colors = PALETTE | dict(zip("123456", STONES[stone], strict=True))
    colors["y"], colors["Y"] = (PALETTE[letter] for letter in METALS[metal])
    frame = Image.new("RGBA", (SIZE, SIZE))
    pen = ImageDraw.Draw(frame)
    for name in names:
        for y, row in enumerate(PICTURES[name], SIZE - len(PICTURES[name])):
            for x, letter in enumerate(row):
                if letter != ".":
                    pen.point((x, y), colors[letter])
    return frame


def outlined(picture: Image.Image) -> Image.Image:
    backing = Image.new("RGBA", picture.size)
    backing.paste(PALETTE["k"], mask=picture.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    return Image.alpha_composite(backing, picture)


def figure(*names: str, metal: str = "gold") -> Image.Image:
    return outlined(paint(*names, metal=metal))


def enlarged(picture: Image.Image, times: int) -> Image.Image:
    return picture.resize((picture.width * times, picture.height * times), Image.Resampling.NEAREST)


def hero() -> list[Image.Image]:
    """Four steps of a walk towards us, four away from us, and four to the right."""
    facing = [paint("legs"), paint("legs-step"), paint("legs"), ImageOps.mirror(paint("legs-step"))]
    sideways = [paint("legs-side"), paint("legs-stride")] * 2
    walks = {"knight-front": facing, "knight-back": facing, "knight-side": sideways}
    return [
        outlined(Image.alpha_composite(legs, paint(body)))
        for body, steps in walks.items()
        for legs in steps
    ]


def tiles(stone: str) -> list[Image.Image]:
    """In the order of Tile in world/maze.py."""

    def tile(*names: str) -> Image.Image:
        return paint(*names, stone=stone)

    return [
        *(tile("floor"), tile("floor-cracked"), tile("floor", "shadow"), tile("stairs")),
        *(tile("floor", f"spikes-{pose}") for pose in ("down", "stirring", "up")),
        *(tile("lava"), tile("lava").rotate(180)),
        *(tile("wall-top"), tile("wall-face"), tile("wall-face", "torch")),
        Image.alpha_composite(tile("wall-face"), ImageOps.mirror(tile("torch"))),
        *(paint("door", stone=stone, metal=metal) for metal in METALS),
    ]


def sheets() -> dict[str, list[Image.Image]]:
    def glinting(name: str, metal: str = "gold") -> list[Image.Image]:
        plain = figure(name, metal=metal)
        return [plain, plain, plain, Image.alpha_composite(plain, paint("glint"))]

    slashes = [paint("slash"), paint("slash-ending")]
    return {
        "hero": hero(),
        "sword": slashes + [slash.transpose(Image.Transpose.TRANSPOSE) for slash in slashes],
        "puff": [paint("puff"), paint("puff-fading")],
        "slime": [figure("slime"), figure("slime-squashed")],
        "bat": [figure("bat"), figure("bat-flapping")],
        "skeleton": [figure("skeleton"), figure("skeleton-step")],
        "warden": [figure("warden"), figure("warden-step")],
        "coin": [figure(name) for name in ("coin", "coin-turning", "coin-edge", "coin-turning")],
        **{name: glinting(name) for name in ("gem", "heart", "crown")},
        **{f"{metal}-key": glinting("key", metal) for metal in METALS},
        **{f"{stone}-tiles": tiles(stone) for stone in STONES},
    }


def side_by_side(frames: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGBA", (SIZE * len(frames), SIZE))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (SIZE * index, 0))
    return sheet


def logo() -> Image.Image:
    word, x = Image.new("RGBA", (66, 12)), 1
    for letter in "FORTRESS":
        word.alpha_composite(paint(letter), (x, 1), (0, SIZE - len(PICTURES[letter])))
        x += len(PICTURES[letter][0]) + 1
    return outlined(word)


def landscape(sky: list[str], light: str) -> Image.Image:
    """The fortress on its hill, under a sky that shades through some colours."""
    picture = Image.new("RGB", (160, 156))
    pen, chance = ImageDraw.Draw(picture), random.Random(1)
    for y in range(picture.height):
        for x in range(picture.width):
            speckle = 4 * ((x + y) % 2)  # A chequered strip blends each band with the next.
            pen.point((x, y), sky[min((y + speckle) // 22, len(sky) - 1)])
    for _ in range(60):
        pen.point((chance.randrange(160), chance.randrange(80)), chance.choice([light, sky[-2]]))
    pen.ellipse((122, 42, 146, 66), light)
    pen.polygon([(0, 120), (22, 102), (48, 122), (110, 126), (140, 104), (160, 118), (160, 156),
                 (0, 156)], sky[2])  # fmt: skip
    for left, top, width in [
        (22, 112, 116),
        (52, 88, 57),
        (12, 80, 21),
        (127, 80, 21),
        (68, 62, 25),
    ]:
        draw_tower(pen, left, top, width)
    pen.line((80, 48, 80, 60), PALETTE["s"])
    pen.polygon([(81, 48), (90, 51), (81, 54)], PALETTE["r"])
    pen.rounded_rectangle((72, 126, 88, 152), 8, PALETTE["o"])
    for x in range(74, 88, 3):
        pen.line((x, 126, x, 146), STONES["grey"][0])
    pen.ellipse((-60, 142, 220, 190), PALETTE["k"])
    return picture


def draw_tower(pen: ImageDraw.ImageDraw, left: int, top: int, width: int) -> None:
    dark, stone, brick, lit = STONES["grey"][:4]
    right = left + width - 1
    pen.rectangle((left, top, right, 156), stone, outline=dark)
    pen.line((right, top, right, 156), lit)
    for x in range(left, right, 6):
        pen.rectangle((x, top - 3, x + 2, top), brick)
    for y in range(top + 4, 156, 4):
        for x in range(left + 2 + y % 8 // 2, right - 3, 7):
            pen.line((x, y, x + 2, y), brick)
    for x in range(left + width // 2 % 18 - 1, right - 3, 18):
        pen.rectangle((x, top + 9, x + 2, top + 14), PALETTE["y"])
        pen.line((x, top + 14, x + 2, top + 14), PALETTE["o"])


def main(folder: Path) -> None:
    night = ["#0d0b1e", "#15123a", "#221a52", "#35226a", "#532c7c", "#7d3a80"]
    dawn = ["#27306e", "#4a3f8f", "#84509c", "#cc6a94", "#f79478", "#ffc878"]
    images = {name: enlarged(side_by_side(frames), 2) for name, frames in sheets().items()}
    images["logo"] = enlarged(logo(), 8)
    images["night"] = enlarged(landscape(night, PALETTE["w"]), 4).quantize()
    images["dawn"] = enlarged(landscape(dawn, PALETTE["y"]), 4).quantize()
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE.parent / "assets")
