"""The banner that shows a crash. It lies over a window and is no shape, so no check sees it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from objectdraw.coaching.blame import places_of, summary_of
from objectdraw.scene.window import Window

if TYPE_CHECKING:
    import tkinter

BACKGROUND = "#a4161a"
_INK = "#ffffff"
_MARGIN = 8
_LONGEST_SUMMARY = 200
_FONT = ("Helvetica", -13)


class Banners:
    """A window shows one error at a time: the first, since later ones often follow from it."""

    def __init__(self) -> None:
        self._latest: dict[Window, Banner] = {}
        # Each shows once, or an error in on_mouse_move could never be dismissed.
        self._shown: set[tuple[Window, str]] = set()

    def show(self, windows: Iterable[Window], who: str, error: BaseException) -> None:
        """Any thread may call this. The banner is drawn with the next frame."""
        where = places[-1] if (places := places_of(error)) else who
        heading = f"Error in {where}"
        for window in windows:
            is_free = window not in self._latest or self._latest[window].is_dismissed
            if is_free and (window, heading) not in self._shown:
                self._shown.add((window, heading))
                window.overlay = self._latest[window] = Banner(heading, summary_of(error))


class Banner:
    def __init__(self, heading: str, summary: str) -> None:
        self.is_dismissed = False
        self._heading = _drawable(heading)
        self._summary = _drawable(summary)
        self._frame: tkinter.Frame | None = None

    def __call__(self, top: tkinter.Toplevel) -> None:
        """Lie across the top of a real window, above any widget that was added since last time."""
        if not self.is_dismissed:
            if self._frame is None or self._frame.master is not top:
                self._frame = self._build(top)
            self._frame.lift()

    def _build(self, top: tkinter.Toplevel) -> tkinter.Frame:
        import tkinter

        frame = tkinter.Frame(top, background=BACKGROUND, padx=_MARGIN, pady=_MARGIN)
        frame.place(x=0, y=0, relwidth=1)
        frame.columnconfigure(0, weight=1)
        button = tkinter.Button(frame, text="Dismiss", font=_FONT, command=self._dismiss, pady=1)
        button.configure(highlightbackground=BACKGROUND)
        button.grid(row=0, column=1, sticky="ne")
        texts = self._heading, f"{self._summary}\nThe console has the whole message."
        for row, text in enumerate(texts):
            label = tkinter.Label(frame, text=text, anchor="w", justify="left", padx=0, width=1)
            label.configure(font=(*_FONT, "normal" if row else "bold"))
            label.configure(background=BACKGROUND, foreground=_INK, borderwidth=0)
            label.grid(row=row, column=0, columnspan=1 + row, sticky="ew")
            label.bind("<Configure>", lambda event: event.widget.configure(wraplength=event.width))
        top.bind("<KeyRelease>", self._dismiss_on_escape, add=True)
        return frame

    def _dismiss_on_escape(self, event: tkinter.Event[tkinter.Misc]) -> None:
        if event.keysym == "Escape":
            self._dismiss()

    def _dismiss(self) -> None:
        self.is_dismissed = True
        if self._frame is not None:
            self._frame.destroy()
            self._frame = None


def _drawable(text: str) -> str:
    """One short line, without the control characters and emoji that some builds of Tk die of."""
    text = " ".join(text.split())
    if len(text) > _LONGEST_SUMMARY:
        text = text[:_LONGEST_SUMMARY] + "..."
    return "".join(c if c.isprintable() and c <= "\uffff" else "\ufffd" for c in text)
