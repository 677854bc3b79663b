"""Finding the machine's nearest font to one of ours."""

from __future__ import annotations

import functools
import tkinter

from objectdraw.scene.font import FontSpec, line_width

TkFont = tuple[str, int, str]

# Tk promises these three on every system, in the system's own equivalent.
_FAMILIES = {"sans": "Helvetica", "serif": "Times", "mono": "Courier"}
_SAMPLE = "Sphinx of black quartz, judge my vow: 0123456789"
_WIDTH_TOLERANCE = 1.04


@functools.lru_cache(maxsize=256)
def tk_font(root: tkinter.Misc, font: FontSpec) -> tuple[TkFont, int]:
    """The font for Tk, and how far its lines reach below their baseline.

    Where the machine has only a wider face, it is made smaller, so that text keeps to its box.
    """
    style = " ".join(["bold"] * font.bold + ["italic"] * font.italic)
    found = (_FAMILIES[font.face], -font.size, style)  # A negative size is in pixels.
    too_wide = int(root.tk.call("font", "measure", found, _SAMPLE)) / max(
        line_width(_SAMPLE, font), 1
    )
    if too_wide > _WIDTH_TOLERANCE:
        found = (found[0], -max(round(font.size / too_wide), 1), style)
    return found, int(root.tk.call("font", "metrics", found, "-descent"))
