"""What everything that can be drawn in a GraphWin has in common."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from objectdraw.coaching.arguments import wrong_type
from objectdraw.graphics.drawing import Drawing
from objectdraw.graphics.errors import OBJ_ALREADY_DRAWN, UNSUPPORTED_METHOD, GraphicsError, advised
from objectdraw.graphics.raw_tk import needs_tk, no_attribute

if TYPE_CHECKING:
    from typing_extensions import Self

    from objectdraw.graphics.shapes import Point
    from objectdraw.graphics.window import GraphWin

DEFAULT_CONFIG: dict[str, Any] = {
    "fill": "",
    "outline": "black",
    "width": "1",
    "arrow": "none",
    "text": "",
    "justify": "center",
    "font": ("helvetica", 12, "normal"),
}

Alike = TypeVar("Alike", bound="GraphicsObject")

_ids = itertools.count(1)


class GraphicsObject:
    """A shape, which is in no window until draw() is called.

    Programs subclass these freely, so our own names on them are ones that a student will not pick.
    """

    _tk_attributes: ClassVar[tuple[str, ...]] = ()  # Where the original keeps a piece of Tk.
    _on_canvas: Drawing | None = None

    def __init__(self, options: Iterable[str]) -> None:
        self.canvas: GraphWin | None = None
        self.id: int | None = None
        self.config = {option: DEFAULT_CONFIG[option] for option in options}

    def setFill(self, color: str) -> None:
        """Colour the inside. The colour "" is see-through."""
        self._reconfig("fill", color)

    def setOutline(self, color: str) -> None:
        self._reconfig("outline", color)

    def setWidth(self, width: float) -> None:
        """Set the outline's thickness in pixels."""
        self._reconfig("width", width)

    def draw(self, graphwin: GraphWin) -> Self:
        """Put this in a window, in front of what is there."""
        if not hasattr(graphwin, "_graph_listener"):
            raise wrong_type("draw", "graphwin", "a GraphWin", graphwin)
        if self.canvas and not self.canvas._graph_listener.clicks.closed:
            advice = "A shape is drawn once. Call undraw() first, or draw its clone()."
            raise advised(GraphicsError(OBJ_ALREADY_DRAWN), advice)
        graphwin._graph_listener.require_open("Can't draw to closed window")
        self.canvas = graphwin
        try:
            self._draw(graphwin, self.config)
        except Exception:
            self._take_off_canvas()
            raise
        self.id = next(_ids)
        graphwin.addItem(self)
        graphwin._plots.start_layer()
        graphwin._graph_listener.changed(autoflush=graphwin.autoflush)
        return self

    def undraw(self) -> None:
        """Take this out of its window, if it is in one. It can be drawn again."""
        window = self.canvas
        if window is None:
            return
        if window._graph_listener.clicks.closed:
            self._on_canvas = self.canvas = self.id = None
            return
        self._take_off_canvas()
        window.delItem(self)
        window._graph_listener.changed(autoflush=window.autoflush)

    def move(self, dx: float, dy: float) -> None:
        """Slide this by dx and dy, in the window's coordinates."""
        self._move(dx, dy)
        if window := self.canvas:
            if window.trans:
                dx, dy = dx / window.trans.xscale, -dy / window.trans.yscale
            if self._on_canvas and not window._graph_listener.clicks.closed:
                self._on_canvas.move(dx + 0.0, dy + 0.0)
            window._graph_listener.changed(autoflush=window.autoflush, moved=True)

    # The original has these three too, and programs call and override them.

    def _draw(self, canvas: GraphWin, options: dict[str, Any]) -> None:
        points = [canvas.toScreen(point.x, point.y) for point in self._defining_points()]
        self._on_canvas = self._make_drawing(canvas, points)
        self._make_parts(self._on_canvas)
        self._style_parts(self._on_canvas)

    def _move(self, dx: float, dy: float) -> None:
        for point in self._defining_points():
            point.x += dx
            point.y += dy

    def _reconfig(self, option: str, setting: object) -> None:
        if option not in self.config:
            advice = f"This {type(self).__name__} has no {option} to set."
            raise advised(GraphicsError(UNSUPPORTED_METHOD), advice)
        self.config[option] = setting
        if setting is not None:  # Tk takes None to mean no change.
            self._show_new_style()

    # What each kind of shape supplies

    def _defining_points(self) -> list[Point]:
        return []

    def _make_drawing(self, window: GraphWin, points: list[tuple[float, float]]) -> Drawing:
        return Drawing(window._graph_listener.window.canvas, points)

    def _make_parts(self, drawing: Drawing) -> None:
        """Put objectdraw shapes at the drawing's points."""

    def _style_parts(self, drawing: Drawing) -> None:
        """Make them look as self.config says."""

    # Inside

    def _show_new_style(self) -> None:
        if window := self.canvas:
            if self._on_canvas and not window._graph_listener.clicks.closed:
                self._style_parts(self._on_canvas)
            window._graph_listener.changed(autoflush=window.autoflush)

    def _take_off_canvas(self) -> None:
        if self._on_canvas:
            self._on_canvas.remove()
        self._on_canvas = self.canvas = self.id = None

    def _styled_alike(self, other: Alike) -> Alike:
        other.config = dict(self.config)
        return other

    if not TYPE_CHECKING:  # A type checker should go on reporting unknown names itself.

        def __getattr__(self, name: str) -> Any:
            if name in self._tk_attributes:
                raise needs_tk(f"{type(self).__name__}.{name}")
            raise no_attribute(self, name)


def copy_of(point: Point, call: str) -> Point:
    """A shape keeps points of its own, so that moving it moves nothing else."""
    if not hasattr(point, "clone") or isinstance(point, type):
        raise wrong_type(call, "each position", "a Point", point, "Make one: Point(10, 20).")
    return point.clone()
