"""The picture of an inventory and a recipe. This file is given."""

import textwrap
from typing import NamedTuple

from items import draw_icon, name_of

from objectdraw import Color, DrawingCanvas, FilledRoundedRect, Shape, Text

WIDTH, HEIGHT = 700, 430

_BENCH = Color(62, 52, 48)
_PAPER = Color(250, 244, 230)
_SLOT = Color(238, 228, 206)
_GAINED = Color(208, 234, 190)
_INK = Color(54, 46, 42)
_FAINT = Color(118, 104, 90)
_ENOUGH = Color(34, 116, 56)
_SHORT = Color(184, 48, 40)

_MARGIN = 14
_CARD_HEIGHT = 336
_RECIPE_LEFT = 426
_COLUMNS, _SLOTS, _SLOT_SIZE = 4, 12, 86
_RECIPE_LINES, _LINE_HEIGHT = 5, 44
_BOOK_ENTRIES, _ENTRY_WIDTH = 5, 130


class Contents(NamedTuple):
    """What there is to show. The player or item is None while its field holds no number."""

    player: int | None
    item: int | None
    inventory: dict[int, int]  # The quantity of each item that the player has.
    recipes: dict[int, dict[int, int]]  # For each item, the quantity of each ingredient.


class Workbench:
    def __init__(self, canvas: DrawingCanvas) -> None:
        self.canvas = canvas
        self.shapes: list[Shape] = []
        self._shown: Contents | str | None = None
        canvas.set_background(_BENCH)

    def show(self, contents: Contents | str) -> None:
        """Draw the database's contents, or else the words that say why they cannot be read."""
        if contents == self._shown:
            return
        old_shapes, self.shapes = self.shapes, []
        if isinstance(contents, str):
            self._box(_MARGIN, _MARGIN, WIDTH - 2 * _MARGIN, HEIGHT - 2 * _MARGIN, _PAPER)
            self._write(textwrap.fill(contents, width=76, max_lines=12), 36, 36, 14, _SHORT)
        else:
            self._draw_inventory(contents)
            self._draw_recipe(contents)
            self._draw_recipe_book(contents)
        for shape in old_shapes:
            shape.remove_from_canvas()
        self._shown = contents

    def _draw_inventory(self, contents: Contents) -> None:
        self._box(_MARGIN, _MARGIN, _RECIPE_LEFT - 2 * _MARGIN, _CARD_HEIGHT, _PAPER)
        left, top = _MARGIN + 15, _MARGIN + 46
        if contents.player is None:
            self._write("Type a player's number", left, 27, 16, _FAINT)
        else:
            self._write(f"Player {contents.player}'s inventory", left, 27, 16, bold=True)
        items, left_out = _fit(sorted(contents.inventory), _SLOTS)
        for slot in range(_SLOTS):
            row, column = divmod(slot, _COLUMNS)
            x, y = left + column * (_SLOT_SIZE + 8), top + row * (_SLOT_SIZE + 8)
            if slot < len(items):
                self._draw_slot(items[slot], contents, x, y)
            else:
                self._box(x, y, _SLOT_SIZE, _SLOT_SIZE, _SLOT)
                if left_out:
                    self._write(left_out, x + _SLOT_SIZE / 2, y + 36, 12, _FAINT, align=0.5)

    def _draw_slot(self, item: int, contents: Contents, x: float, y: float) -> None:
        color = _GAINED if self._has_gained(item, contents) else _SLOT
        self._box(x, y, _SLOT_SIZE, _SLOT_SIZE, color)
        self.shapes += draw_icon(item, x + 23, y + 22, 5, self.canvas)
        self._write(f"#{item}", x + 6, y + 5, 11, _FAINT)
        quantity = f"\N{MULTIPLICATION SIGN}{contents.inventory[item]}"
        self._write(quantity, x + _SLOT_SIZE - 6, y + 4, 13, bold=True, align=1)
        self._write(name_of(item), x + _SLOT_SIZE / 2, y + 66, 12, align=0.5)

    def _has_gained(self, item: int, contents: Contents) -> bool:
        """Has the player more of this item than in the last picture?"""
        before = self._shown
        if not isinstance(before, Contents) or before.player != contents.player:
            return False
        return contents.inventory[item] > before.inventory.get(item, 0)

    def _draw_recipe(self, contents: Contents) -> None:
        self._box(_RECIPE_LEFT, _MARGIN, WIDTH - _RECIPE_LEFT - _MARGIN, _CARD_HEIGHT, _PAPER)
        left, right = _RECIPE_LEFT + 16, WIDTH - _MARGIN - 16
        if contents.item is None:
            self._write("Type an item's number", left, 27, 16, _FAINT)
            return
        recipe = contents.recipes.get(contents.item, {})
        self.shapes += draw_icon(contents.item, left, 30, 6, self.canvas)
        self._write(name_of(contents.item), left + 62, 34, 18, bold=True)
        self._write("is made from" if recipe else "has no recipe", left + 62, 60, 13, _FAINT)
        if recipe:
            self._write("have / need", right - 10, 90, 11, _FAINT, align=1)
        ingredients, left_out = _fit(list(recipe), _RECIPE_LINES)
        y = 110
        for ingredient in ingredients:
            have, need = contents.inventory.get(ingredient, 0), recipe[ingredient]
            color = _ENOUGH if have >= need else _SHORT
            self._box(left, y, right - left, _LINE_HEIGHT - 6, _SLOT)
            self.shapes += draw_icon(ingredient, left + 8, y + 7, 3, self.canvas)
            self._write(name_of(ingredient), left + 42, y + 11, 13)
            self._write(f"{have} / {need}", right - 10, y + 11, 14, color, bold=True, align=1)
            y += _LINE_HEIGHT
        self._write(left_out, left, y + 11, 12, _FAINT)

    def _draw_recipe_book(self, contents: Contents) -> None:
        top = 2 * _MARGIN + _CARD_HEIGHT
        self._box(_MARGIN, top, WIDTH - 2 * _MARGIN, HEIGHT - _MARGIN - top, _PAPER)
        items, left_out = _fit(list(contents.recipes), _BOOK_ENTRIES)
        x = _MARGIN + 12
        for item in items:
            if item == contents.item:
                self._box(x - 4, top + 6, _ENTRY_WIDTH - 4, 40, _SLOT)
            self.shapes += draw_icon(item, x + 4, top + 14, 3, self.canvas)
            self._write(name_of(item), x + 38, top + 11, 13)
            self._write(f"recipe #{item}", x + 38, top + 28, 11, _FAINT)
            x += _ENTRY_WIDTH
        self._write(left_out, x, top + 19, 12, _FAINT)

    def _box(self, x: float, y: float, width: float, height: float, color: Color) -> None:
        box = FilledRoundedRect(x, y, width, height, 14, 14, self.canvas)
        box.set_color(color)
        self.shapes.append(box)

    def _write(
        self,
        words: str,
        x: float,
        y: float,
        size: int,
        color: Color = _INK,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """With `align` 0 the text starts at x, with 0.5 it is centred there, and with 1 it ends."""
        text = Text(words, x, y, self.canvas)
        text.set_font_size(size)
        text.set_bold(bold)
        text.set_color(color)
        text.move(-align * text.get_width(), 0)
        self.shapes.append(text)


def _fit(items: list[int], places: int) -> tuple[list[int], str]:
    """The items that fit in so many places, and "and 3 more" for the last place if needed."""
    if len(items) <= places:
        return items, ""
    return items[: places - 1], f"and {len(items) - places + 1} more"
