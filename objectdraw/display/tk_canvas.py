"""Turning a canvas's changes into commands for a Tk canvas."""

from __future__ import annotations

import tkinter
from typing import Any

from objectdraw.display.tk_fonts import tk_font
from objectdraw.display.tk_photos import Photos
from objectdraw.scene.figure import Figure
from objectdraw.scene.frame import Changes, FiguresById

Command = tuple[Any, ...]

# Runs a list of commands in one call. Each is a list of words, so text is never taken for Tcl.
_RUN_ALL = ("commands", "lmap command $commands {{*}$command}")
_SLIDE_ALL = ("canvas slides", "foreach {item dx dy} $slides {$canvas move $item $dx $dy}")

# Coordinates for a new item of each kind, until it is given its real ones.
_NOWHERE = {
    "rectangle": (0, 0, 0, 0),
    "oval": (0, 0, 0, 0),
    "line": (0, 0, 0, 0),
    "polygon": (0, 0, 0, 0, 0, 0),
    "text": (0, 0),
    "image": (0, 0),
}


class Item:
    """An item on the Tk canvas, and the figure that it was last given; None while it is hidden."""

    __slots__ = ("figure", "has_slid", "kind", "number")

    def __init__(self, number: int, kind: str) -> None:
        self.number = number
        self.kind = kind
        self.figure: Figure | None = None
        self.has_slid = False


class CanvasPainter:
    def __init__(self, tk_canvas: tkinter.Canvas) -> None:
        self._tk = tk_canvas.tk
        self._root = tk_canvas.nametowidget(".")
        self._name = str(tk_canvas)
        self._photos = Photos(tk_canvas)
        # By shape id. Even a hidden shape has one item, to hold its place in the stack.
        self.items: dict[int, list[Item]] = {}

    def paint(self, changes: Changes) -> None:
        slides, gone, redrawn, raised = changes
        if slides:
            self._slide(slides)
        if not (gone or redrawn or raised):
            return
        commands = [self._delete(item) for shape in gone for item in self.items.pop(shape)]
        commands += self._add_items(redrawn)
        for shape, figures in redrawn.items():
            for index, item in enumerate(self.items[shape]):
                self._update(item, figures[index] if index < len(figures) else None, commands)
        for shape in raised:
            commands += [(self._name, "raise", item.number) for item in self.items[shape]]
        self._run(commands)
        self._photos.delete_unused()

    def close(self) -> None:
        self._photos.delete_all()

    def _slide(self, slides: list[tuple[int, int, int]]) -> None:
        words: list[int] = []
        for shape, dx, dy in slides:
            item = self.items[shape][0]
            item.has_slid = True
            words += (item.number, dx, dy)
        self._tk.call("apply", _SLIDE_ALL, self._name, tuple(words))

    def _delete(self, item: Item) -> Command:
        self._photos.forget_item(item.number)
        return self._name, "delete", item.number

    def _add_items(self, redrawn: FiguresById) -> list[Command]:
        """Make the items that are lacking. Returns commands that put each by its shape's others."""
        lacking: list[tuple[int, str]] = []
        for shape, figures in redrawn.items():
            items = self.items.setdefault(shape, [])
            if figures:
                kind = figures[0].kind
                usable = len(items) if items and items[0].kind == kind else 0
                lacking += [(shape, kind)] * (len(figures) - usable)
            elif not items:
                lacking.append((shape, "rectangle"))
        creations = [
            (self._name, "create", kind, _NOWHERE[kind], "-state", "hidden") for _, kind in lacking
        ]
        commands: list[Command] = []
        for (shape, kind), number in zip(lacking, self._run(creations), strict=True):
            items = self.items[shape]
            if items:
                commands.append((self._name, "raise", number, items[-1].number))
                if items[-1].kind != kind:  # It only held the place of a shape that began hidden.
                    commands.append(self._delete(items.pop()))
            items.append(Item(int(number), kind))
        return commands

    def _update(self, item: Item, figure: Figure | None, commands: list[Command]) -> None:
        old, item.figure = item.figure, figure
        if figure == old and not item.has_slid:
            return
        item.has_slid = False
        if figure is None:
            commands.append((self._name, "itemconfigure", item.number, "-state", "hidden"))
            return
        commands.append((self._name, "coords", item.number, self._coordinates(figure)))
        if old is None or old[2:] != figure[2:]:  # More than its points has changed.
            options = ("-state", "normal", *self._options(item, figure))
            commands.append((self._name, "itemconfigure", item.number, *options))

    def _coordinates(self, figure: Figure) -> tuple[int, ...]:
        if figure.font is None:
            return figure.points
        # Held by its middle, text stays centred even if this machine's letters are a bit off.
        left, foot, right, _ = figure.points
        return (left + right) // 2, foot + tk_font(self._root, figure.font)[1]

    def _options(self, item: Item, figure: Figure) -> tuple[Any, ...]:
        if figure.font is not None:
            font = tk_font(self._root, figure.font)[0]
            return "-anchor", "s", "-fill", figure.color, "-font", font, "-text", figure.text
        if figure.image is not None:
            return "-anchor", "nw", "-image", self._photos.name_for(figure.image, item.number)
        if figure.kind == "line":
            return "-fill", figure.color, "-width", figure.line_width
        if figure.line_width:
            return "-fill", "", "-outline", figure.color, "-width", figure.line_width
        return "-fill", figure.color, "-outline", ""

    def _run(self, commands: list[Command]) -> tuple[Any, ...]:
        if not commands:
            return ()
        return tuple(self._tk.splitlist(self._tk.call("apply", _RUN_ALL, tuple(commands))))
