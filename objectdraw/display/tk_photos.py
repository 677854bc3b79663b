"""Tk's own copies of the images on a canvas, which it calls photos."""

from __future__ import annotations

import tkinter
import weakref

from objectdraw.scene.image import Raster


class Photos:
    """A photo lasts while it is shown, or while the program has its image and may show it again."""

    def __init__(self, tk_canvas: tkinter.Canvas) -> None:
        self._tk = tk_canvas.tk
        self._by_raster: weakref.WeakKeyDictionary[Raster, str] = weakref.WeakKeyDictionary()
        self._by_item: dict[int, str] = {}
        self._names: set[str] = set()
        self._has_grown = False

    def name_for(self, raster: Raster, item: int) -> str:
        """The photo for a canvas item to show from now on."""
        if (name := self._by_raster.get(raster)) is None:
            from objectdraw.display.png import as_png  # Most programs have no images.

            data = as_png(raster.pixels)
            name = str(self._tk.call("image", "create", "photo", "-format", "png", "-data", data))
            self._by_raster[raster] = name
            self._names.add(name)
            self._has_grown = True
        self._by_item[item] = name
        return name

    def forget_item(self, item: int) -> None:
        self._by_item.pop(item, None)

    def delete_unused(self) -> None:
        """Look only after new photos were made, which is enough to keep memory from growing."""
        if self._has_grown:
            self._has_grown = False
            self._delete(self._names - {*self._by_raster.values(), *self._by_item.values()})

    def delete_all(self) -> None:
        self._delete(set(self._names))

    def _delete(self, names: set[str]) -> None:
        self._names -= names
        self._tk.call("image", "delete", *names)
