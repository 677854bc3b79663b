"""Rows and grids of widgets."""

from __future__ import annotations

from collections.abc import Iterator

from objectdraw.coaching.arguments import wrong_type
from objectdraw.scene.figure import PixelBox
from objectdraw.scene.shape import Shape
from objectdraw.widgets.base import Widget, count_of

GAP = 6


class Panel(Widget):
    """Widgets side by side, or with `columns` a grid that is filled row by row.

    Panels can hold panels: Panel(Panel(a, b), Panel(c, d, e), columns=1) is two rows.
    """

    def __init__(self, *widgets: Widget, columns: int | None = None) -> None:
        super().__init__()
        self._columns = None if columns is None else count_of(columns, "Panel", "columns")
        self._widgets: list[Widget] = []
        for widget in widgets:
            self._add(widget, "Panel")

    def add(self, widget: Widget) -> None:
        self._add(widget, "add")

    def set_enabled(self, enabled: bool) -> None:
        """Grey out, or bring back, every widget in this panel."""
        super().set_enabled(enabled)
        for widget in self._widgets:
            widget.set_enabled(enabled)

    def __repr__(self) -> str:
        return f"Panel({', '.join(map(repr, self._widgets))})"

    def _add(self, widget: Widget, call: str) -> None:
        if not isinstance(widget, Widget):
            raise wrong_type(call, "widget", "a widget", widget, _tip(widget))
        if widget._placed or (isinstance(widget, Panel) and widget._holds(self)):
            raise RuntimeError(
                f"This {type(widget).__name__} has been added already. "
                "A widget can stand in one place only: make a second one."
            )
        widget._placed = True
        self._widgets.append(widget)
        Widget._revision += 1

    def _holds(self, panel: Panel) -> bool:
        inner = (widget for widget in self._widgets if isinstance(widget, Panel))
        return panel is self or any(widget._holds(panel) for widget in inner)

    def _grid(self) -> tuple[list[int], list[int]]:
        """The width of each column and the height of each row."""
        sizes = [widget._size() for widget in self._widgets]
        columns = min(self._columns or len(sizes), len(sizes))
        widths = [max(width for width, _ in sizes[column::columns]) for column in range(columns)]
        rows = [sizes[start : start + columns] for start in range(0, len(sizes), columns or 1)]
        return widths, [max(height for _, height in row) for row in rows]

    def _size(self) -> tuple[int, int]:
        widths, heights = self._grid()
        return _span(widths), _span(heights)

    def _boxes(self, left: int, top: int) -> Iterator[tuple[Widget, PixelBox]]:
        """Where each widget goes: as wide as its column, and in the middle of its row."""
        widths, heights = self._grid()
        for index, widget in enumerate(self._widgets[: len(widths) * len(heights)]):
            row, column = divmod(index, len(widths))
            width, height = widget._size()
            x = left + sum(widths[:column]) + GAP * column
            y = top + sum(heights[:row]) + GAP * row + (heights[row] - height) // 2
            if isinstance(widget, Panel):
                yield from widget._boxes(x + (widths[column] - width) // 2, y)
            else:
                yield widget, (x, y, widths[column], height)


def _tip(not_a_widget: object) -> str:
    if isinstance(not_a_widget, Shape):
        return "Shapes need no adding: making one draws it."
    if isinstance(not_a_widget, (list, tuple)):
        return "For a whole list, put a star in front: Panel(*buttons)."
    return "For words, make a Label." if isinstance(not_a_widget, str) else ""


def _span(lengths: list[int]) -> int:
    return sum(lengths) + GAP * max(len(lengths) - 1, 0)
