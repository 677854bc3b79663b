"""The widgets of one window: a panel on each of its four sides, and any that float over it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from objectdraw.coaching.spelling import did_you_mean
from objectdraw.scene.figure import Figure, PixelBox
from objectdraw.scene.window import Size, WidgetArea, Window
from objectdraw.widgets.base import Widget
from objectdraw.widgets.panel import GAP, Panel
from objectdraw.widgets.state import WidgetState

if TYPE_CHECKING:
    from objectdraw.widgets.tk_views import TkWidgets


class _Arrangement(NamedTuple):
    size: Size
    canvas: PixelBox
    widgets: dict[Widget, PixelBox]


class PanelArea(WidgetArea):
    """It decides where everything goes. A real window and a picture both follow, so they agree."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._sides = {
            "north": Panel(),
            "south": Panel(),
            "west": Panel(columns=1),
            "east": Panel(columns=1),
        }
        self._floating: dict[Widget, tuple[int, int]] = {}
        self._cached: tuple[object, _Arrangement] | None = None
        self.real_widgets: TkWidgets | None = None

    def add(self, widget: Widget, side: str) -> None:
        name = str(side).lower()
        if name not in self._sides:
            raise ValueError(
                f"add() needs 'north', 'south', 'east' or 'west' for side, but it was given "
                f"{side!r}.{did_you_mean(name, self._sides)}"
            )
        self._sides[name].add(widget)

    def float_over_canvas(self, widget: Widget, center: tuple[int, int] | None) -> None:
        """Centre a widget on a point of the canvas, or with None take it away again."""
        if center is None:
            self._floating.pop(widget, None)
        else:
            self._floating[widget] = center
        Widget._revision += 1

    def boxes(self) -> dict[Widget, PixelBox]:
        """Where each widget is: north, south, west, then east, each in the order added."""
        return self._arrangement(self._window.canvas_size()).widgets

    def states(self) -> list[WidgetState]:
        return [widget._snapshot(box) for widget, box in self.boxes().items()]

    # What a Window asks of its WidgetArea

    def revision(self) -> int:
        return Widget._revision

    def layout(self, canvas_size: Size) -> tuple[Size, PixelBox]:
        size, canvas, _ = self._arrangement(canvas_size)
        return size, canvas

    def room_taken(self) -> Size:
        north, south, west, east = map(_padded_size, self._sides.values())
        return west[0] + east[0], north[1] + south[1]

    def figures(self) -> list[Figure]:
        from objectdraw.widgets.figures import figures_of  # Only pictures need it.

        return [figure for state in self.states() for figure in figures_of(state)]

    def show_in(self, parent: Any, window_input: Any) -> None:
        from objectdraw.widgets.tk_views import TkWidgets  # A test must run without tkinter.

        if self.real_widgets is None or self.real_widgets.parent is not parent:
            self.real_widgets = TkWidgets(parent, window_input)
        self.real_widgets.show(self.states())

    def set_value(self, widget_id: int, value: object) -> None:
        if (widget := self._find(widget_id)) is not None:
            widget._value = value

    def action_of(self, widget_id: int) -> Callable[[], object] | None:
        widget = self._find(widget_id)
        return widget._response() if widget is not None and widget._enabled else None

    # Inside

    def _find(self, widget_id: int) -> Widget | None:
        return next((widget for widget in self.boxes() if widget._widget_id == widget_id), None)

    def _arrangement(self, canvas_size: Size) -> _Arrangement:
        key = (canvas_size, Widget._revision)
        if self._cached is None or self._cached[0] != key:
            self._cached = (key, self._arrange(*canvas_size))
        return self._cached[1]

    def _arrange(self, canvas_width: int, canvas_height: int) -> _Arrangement:
        north, south, west, east = map(_padded_size, self._sides.values())
        middle_height = max(canvas_height, west[1], east[1])
        width = max(west[0] + canvas_width + east[0], north[0], south[0])
        left = west[0] + (width - west[0] - east[0] - canvas_width) // 2
        corners = [
            ((width - north[0]) // 2, 0),
            ((width - south[0]) // 2, north[1] + middle_height),
            (0, north[1]),
            (width - east[0], north[1]),
        ]
        widgets: dict[Widget, PixelBox] = {}
        for panel, (x, y) in zip(self._sides.values(), corners, strict=True):
            widgets.update(panel._boxes(x + GAP, y + GAP))
        for widget, (x, y) in list(self._floating.items()):
            across, down = widget._size()
            widgets[widget] = (left + x - across // 2, north[1] + y - down // 2, across, down)
        size = (width, north[1] + middle_height + south[1])
        return _Arrangement(size, (left, north[1], canvas_width, canvas_height), widgets)


def widgets_of(window: Window) -> PanelArea:
    """A window has an empty WidgetArea until this is first called for it."""
    if not isinstance(window.widgets, PanelArea):
        window.widgets = PanelArea(window)
    return window.widgets


def _padded_size(panel: Panel) -> Size:
    width, height = panel._size()
    return (width + 2 * GAP, height + 2 * GAP) if width else (0, 0)
