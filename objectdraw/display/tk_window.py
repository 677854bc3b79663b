"""One real window, kept in step with its Window."""

from __future__ import annotations

import contextlib
import sys
import tkinter
from collections import deque

from objectdraw.display import look
from objectdraw.display.input import Input
from objectdraw.display.screen import HoldStill
from objectdraw.display.tk_canvas import CanvasPainter
from objectdraw.display.tk_input import TkInput
from objectdraw.scene.font import lines_of
from objectdraw.scene.frame import Observer
from objectdraw.scene.window import Window


class TkWindow:
    def __init__(self, root: tkinter.Tk, window: Window, window_input: Input) -> None:
        self._window = window
        self._input = window_input
        self.top = tkinter.Toplevel(root, background=look.PANEL)
        self.canvas = tkinter.Canvas(self.top, highlightthickness=0, borderwidth=0)
        self.painter = CanvasPainter(self.canvas)
        self._observer = Observer(window.canvas)
        system = root.tk.call("tk", "windowingsystem")
        self._tk_input = TkInput(self.top, self.canvas, window_input, system)
        self._shown: tuple[object, ...] = ()
        # Tk tells us of our own resizing too, and late. That must not be taken for the user's.
        self._sizes_asked: deque[tuple[int, int]] = deque([(1, 1)], maxlen=8)
        self._size = (1, 1)
        self._size_reported: tuple[int, int] | None = None

        self.top.protocol("WM_DELETE_WINDOW", window_input.close)
        self.top.resizable(window.resizable, window.resizable)
        self.top.bind("<Configure>", self._note_size)
        self.canvas.bind("<Map>", self._come_forward)
        if window.has_menu:
            self._add_menu()

    def refresh(self, hold_still: HoldStill = contextlib.nullcontext) -> None:
        self._follow_size()
        if self._window.state() != self._shown:
            with hold_still():
                self._shown = self._window.state()
                self.top.title(lines_of(self._window.title)[0])
                self.canvas.configure(background=self._window.background())
                self._arrange()
        if self._observer.has_changes():
            with hold_still():  # Only for this: the program runs on while Tk draws.
                changes = self._observer.take_changes()
            self.painter.paint(changes)
        self._tk_input.settle_releases()

    def ask_to_close(self) -> None:
        self._input.close()

    def destroy(self) -> None:
        self._observer.close()
        self.painter.close()
        self.top.destroy()

    def _arrange(self) -> None:
        size, (x, y, width, height) = self._window.layout()
        if size != self._size:
            self._size = size
            self._sizes_asked.append(size)
            self.top.geometry("{}x{}".format(*size))
        self.canvas.place(x=x, y=y, width=width, height=height)
        self._window.widgets.show_in(self.top, self._input)
        if self._window.overlay:
            self._window.overlay(self.top)

    def _note_size(self, event: tkinter.Event[tkinter.Misc]) -> None:
        """Only a frame's last size counts: Windows passes through another as it adds the menu."""
        if event.widget is self.top:
            self._size_reported = (event.width, event.height)

    def _follow_size(self) -> None:
        """Fit the canvas to the window, if it is the user who has changed its size."""
        size, self._size_reported = self._size_reported, None
        if size is None or size == self._size or size in self._sizes_asked:
            return
        # Windows widens a small window, to make room for the buttons in its title bar.
        is_forced = size == tuple(map(max, self._size, self.top.minsize()))
        if not is_forced and self._window.layout()[0] == self._size:
            self._sizes_asked.clear()
            self._size = size
            self._input.resize(*size)

    def _come_forward(self, event: object) -> None:
        """Without this, macOS opens the window behind the editor that ran the program."""
        self.canvas.unbind("<Map>")
        self.top.lift()
        if sys.platform == "darwin":
            self.top.attributes("-topmost", True)
            self.top.after_idle(self.top.attributes, "-topmost", False)
        chosen = self.top.focus_lastfor()  # A field may have asked for the focus already.
        (chosen if chosen and chosen is not self.top else self.canvas).focus_force()

    def _add_menu(self) -> None:
        bar, file = tkinter.Menu(self.top), tkinter.Menu(self.top, tearoff=False)
        for menu in (bar, file):
            menu.configure(background=look.PANEL, foreground=look.INK, borderwidth=0)
        file.add_command(label="Quit", command=self._input.close)
        bar.add_cascade(label="File", menu=file)
        self.top.configure(menu=bar)
