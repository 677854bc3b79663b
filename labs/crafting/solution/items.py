"""What the sample's items are called and how they look. This file is given."""

import re

from objectdraw import Color, DrawingCanvas, FilledRect

_NAMES = {
    1: "Glass",
    2: "Iron",
    3: "Wood",
    4: "Candle",
    5: "Rope",
    6: "Herb",
    11: "Lantern",
    12: "Pickaxe",
    13: "Potion",
    14: "Ladder",
    15: "Mine cart",
}

# An icon for each name, in the same order, and last a crate that stands for any other item.
# Each letter is one dot, in its colour from _PAINTS. A full stop is a gap.
_SHEETS = """
.bbbbbb.  ........  ........  ....y...  ..toto..  ....gg..
.bccwcb.  ........  .dddddtt  ...yy...  .o....t.  ...ggg..
.bcwccb.  ..sssss.  .oooootd  ...yr...  t..to..o  gg.ggg..
.bwccwb.  .ssssssk  .dddddtt  ...k....  o.o..t.t  ggg.e.gg
.bccwcb.  .iiiiiik  ........  ..ttt...  t.t....o  .ggee.gg
.bccccb.  iiiiiiik  dddddtt.  ..ttt...  .o.tot..  ...eegg.
.bccccb.  iiiiiiik  oooootd.  ..ttt...  ..t.....  ...e....
.bbbbbb.  ........  dddddtt.  .iiiii..  ...otot.  ...e....

...kk...  ..ssss..  ...oo...  .d....d.  ...yy...  dddddddd
..k..k..  .siiiis.  ...bb...  .dooood.  .yyyyry.  dottttod
.kkkkkk.  si.od.is  ..bccb..  .d....d.  kkkkkkkk  dtottotd
.kyyyyk.  i..od..i  .bccccb.  .dooood.  iiiiiiii  dttoottd
.kywyyk.  ...od...  bppwpppb  .d....d.  .isssii.  dttoottd
.kyrryk.  ...od...  bppppppb  .dooood.  .iiiiii.  dtottotd
.kyrryk.  ...od...  bppppppb  .d....d.  .kk..kk.  dottttod
kkkkkkkk  ...od...  .bbbbbb.  .d....d.  .kk..kk.  dddddddd
"""
_PAINTS = {
    "b": Color(88, 150, 200),
    "c": Color(190, 226, 245),
    "d": Color(116, 76, 42),
    "e": Color(46, 110, 58),
    "g": Color(92, 172, 84),
    "i": Color(122, 132, 146),
    "k": Color(58, 62, 72),
    "o": Color(170, 118, 66),
    "p": Color(176, 74, 170),
    "r": Color(236, 122, 44),
    "s": Color(176, 186, 198),
    "t": Color(222, 186, 128),
    "w": Color(255, 255, 255),
    "y": Color(250, 204, 72),
}


def _read_icons() -> list[list[str]]:
    """Cut _SHEETS into icons, each a list of its rows."""
    icons = []
    for sheet in _SHEETS.strip().split("\n\n"):
        lines = [line.split() for line in sheet.splitlines()]
        for column in range(len(lines[0])):
            icons.append([line[column] for line in lines])
    return icons


*_NAMED_ICONS, _CRATE = _read_icons()
_ICONS = dict(zip(_NAMES, _NAMED_ICONS, strict=True))


def name_of(item: int) -> str:
    """Such as "Lantern", or "Item 37" for an item that has no name."""
    return _NAMES.get(item, f"Item {item}")


def draw_icon(item: int, x: float, y: float, dot: int, canvas: DrawingCanvas) -> list[FilledRect]:
    """Draw an item as 8 by 8 dots, each `dot` pixels wide, and return the shapes."""
    shapes = []
    for row, letters in enumerate(_ICONS.get(item, _CRATE)):
        # Neighbouring dots of one colour are drawn as one rectangle.
        for run in re.finditer(r"(\w)\1*", letters):
            shape = FilledRect(x + run.start() * dot, y + row * dot, len(run[0]) * dot, dot, canvas)
            shape.set_color(_PAINTS[run[1]])
            shapes.append(shape)
    return shapes
