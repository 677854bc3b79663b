"""Real ttk widgets, which show each widget's state and report what the user does to it."""

from __future__ import annotations

import functools
import tkinter
from tkinter import ttk
from typing import Any

from objectdraw.display import look
from objectdraw.display.input import Input
from objectdraw.display.tk_fonts import TkFont, tk_font
from objectdraw.scene.figure import PixelBox
from objectdraw.scene.font import lines_of
from objectdraw.widgets.state import FONT, WidgetState

_TICK = (5, 6, 7, 6, 5, 4, 3, 2)  # The top of its stroke, in each column of pixels.


class TkWidgets:
    """The real widgets of one window, by their ids."""

    def __init__(self, parent: tkinter.Misc, window_input: Input) -> None:
        self.parent = parent
        self.views: dict[int, WidgetView] = {}
        self._input = window_input

    def show(self, states: list[WidgetState]) -> None:
        for gone in self.views.keys() - {state.id for state in states}:
            self.views.pop(gone).tk.destroy()
        for state in states:
            if state.id not in self.views:
                self.views[state.id] = _VIEWS[state.kind](state, self.parent, self._input)
            self.views[state.id].refresh(state)


class WidgetView:
    tk: Any

    def __init__(self, state: WidgetState, parent: tkinter.Misc, window_input: Input) -> None:
        self._first = state  # For what never changes, such as a slider's limits.
        self._input = window_input
        self._value_shown: object = None
        self._box: PixelBox | None = None
        self._font = _set_up_theme(parent.nametowidget("."))
        self.tk = self._make(parent)

    def refresh(self, state: WidgetState) -> None:
        if state.box != self._box:
            self._box = x, y, width, height = state.box
            self.tk.place(x=x, y=y, width=width, height=height)
        if state.value != self._value_shown:
            self._value_shown = state.value
            self._enable(True)  # A disabled widget ignores the program too.
            self._show(state.value)
        self._enable(state.enabled)

    def _make(self, parent: tkinter.Misc) -> Any:
        raise NotImplementedError

    def _show(self, value: Any) -> None:
        self.tk.configure(text=_printable(value))

    def _enable(self, enabled: bool) -> None:
        self.tk.state(["!disabled" if enabled else "disabled"])

    def _user_set(self, value: object) -> None:
        self._value_shown = value
        self._input.edit_widget(self._first.id, value)

    def _user_acted(self, event: object = None) -> None:
        self._input.use_widget(self._first.id)


class _LabelView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Label:
        return ttk.Label(parent, padding=(2, 0, 0, 0))


class _ButtonView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Button:
        # It leaves the focus where it is, so that keys still reach the canvas afterwards.
        return ttk.Button(parent, command=self._user_acted, takefocus=False, padding=0)


class _CheckBoxView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Checkbutton:
        text = _printable(self._first.caption)
        return ttk.Checkbutton(parent, text=text, command=self._toggled, takefocus=False)

    def _show(self, value: bool) -> None:
        self.tk.setvar(str(self.tk["variable"]), int(value))

    def _toggled(self) -> None:
        self._user_set(self.tk.instate(["selected"]))
        self._user_acted()


class _SliderView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Scale:
        low, high = self._first.limits
        return ttk.Scale(parent, from_=low, to=high, command=self._slid, takefocus=False)

    def _show(self, value: int) -> None:
        self.tk.configure(value=value)

    def _slid(self, position: str) -> None:
        if (value := round(float(position))) != self._value_shown:
            self._user_set(value)
            self._user_acted()


class _ComboBoxView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Combobox:
        self._names_shown = 0
        box = ttk.Combobox(parent, state="readonly", font=self._font)
        box.bind("<<ComboboxSelected>>", self._chosen)
        return box

    def refresh(self, state: WidgetState) -> None:
        if len(names := state.items) != self._names_shown:
            self._names_shown = len(names)
            self.tk.tk.call(self.tk, "configure", "-values", tuple(map(_printable, names)))
        super().refresh(state)

    def _show(self, value: int) -> None:
        if 0 <= value < self._names_shown:
            self.tk.current(value)

    def _chosen(self, event: object) -> None:
        self.tk.selection_clear()
        self.tk.master.focus_set()
        self._user_set(self.tk.current())
        self._user_acted()


class _TextFieldView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> ttk.Entry:
        self._showing = False
        self._style_shown: object = None
        edited = (parent.register(self._edited), "%P")
        entry = ttk.Entry(parent, font=self._font, validate="key", validatecommand=edited)
        entry.bind("<Return>", self._user_acted)
        entry.bind("<KP_Enter>", self._user_acted)
        if self._first.takes_focus:
            entry.focus_set()
        return entry

    def refresh(self, state: WidgetState) -> None:
        if (own := state.style) and own != self._style_shown:
            self._style_shown = own
            style, font = f"{own.paper}.TEntry", tk_font(self.tk.nametowidget("."), own.font)[0]
            ttk.Style(self.tk).configure(style, fieldbackground=own.paper)
            self.tk.configure(style=style, foreground=own.ink, font=font)
        super().refresh(state)

    def _show(self, value: str) -> None:
        self._showing = True
        cursor = self.tk.index("insert")
        self.tk.delete(0, "end")
        self.tk.insert(0, _printable(value))
        if self._first.style:  # In graphics.py's Entry, new text leaves the cursor where it was.
            self.tk.icursor(cursor)
        self._showing = False

    def _edited(self, text: str) -> bool:
        if not self._showing:
            self._user_set(text)
        return True


class _TextAreaView(WidgetView):
    def _make(self, parent: tkinter.Misc) -> tkinter.Text:
        area = tkinter.Text(parent, font=self._font, wrap="word", relief="flat", padx=3, pady=3)
        area.configure(background=look.FIELD, insertbackground=look.INK, borderwidth=0)
        area.configure(highlightbackground=look.EDGE, highlightcolor=look.SELECTION)
        area.configure(highlightthickness=1, selectbackground=look.SELECTION)
        area.bind("<<Modified>>", self._edited)
        # That event joins the end of Tk's queue, where a click on a button may be waiting already.
        # So the text is also read at once, by a tag that comes after Tk's own editing.
        own, editing, *rest = area.bindtags()
        area.bindtags((own, editing, tag := f"edited{own}", *rest))
        for sequence in ("<KeyPress>", "<KeyRelease>", "<ButtonRelease>"):
            area.bind_class(tag, sequence, self._edited)
        return area

    def _show(self, value: str) -> None:
        self.tk.replace("1.0", "end", _printable(value))
        self.tk.see("end")
        self.tk.edit_modified(False)

    def _enable(self, enabled: bool) -> None:
        state, ink = ("normal", look.INK) if enabled else ("disabled", look.FADED_INK)
        self.tk.configure(state=state, foreground=ink)

    def _edited(self, event: object) -> None:
        if self.tk.edit_modified():
            self._user_set(self.tk.get("1.0", "end-1c"))
            self.tk.edit_modified(False)


_VIEWS: dict[str, type[WidgetView]] = {
    "Label": _LabelView,
    "Button": _ButtonView,
    "CheckBox": _CheckBoxView,
    "Slider": _SliderView,
    "ComboBox": _ComboBoxView,
    "TextField": _TextFieldView,
    "TextArea": _TextAreaView,
}


def _printable(text: str) -> str:
    return "\n".join(lines_of(text))


@functools.cache
def _set_up_theme(root: tkinter.Tk) -> TkFont:
    font = tk_font(root, FONT)[0]
    style = ttk.Style(root)
    style.theme_use("clam")  # The one theme that takes our colours on every system.
    style.configure(".", background=look.PANEL, foreground=look.INK, font=font)
    style.configure(".", fieldbackground=look.FIELD, insertcolor=look.INK, bordercolor=look.EDGE)
    style.configure(".", troughcolor=look.BUTTON, selectbackground=look.SELECTION)
    style.map(".", background=[], foreground=[("disabled", look.FADED_INK)])
    for name in ("TButton", "TCombobox"):
        style.configure(name, background=look.BUTTON, lightcolor=look.BUTTON, darkcolor=look.BUTTON)
        style.map(name, background=[("active", look.BUTTON_UNDER_POINTER)])
    style.map("TCombobox", fieldbackground=[], foreground=[("disabled", look.FADED_INK)])
    for name in ("TEntry", "TCombobox"):
        style.configure(name, padding=(3, 1))
    for option, value in (("background", look.FIELD), ("foreground", look.INK), ("font", font)):
        root.option_add(f"*TCombobox*Listbox.{option}", value)
    _use_own_tick(root, style)
    return font


def _use_own_tick(root: tkinter.Tk, style: ttk.Style) -> None:
    """The theme's own mark depends on the version of Tk, and in Tk 9 is a cross."""
    for name, ink in (("empty", None), ("ticked", look.INK), ("faded", look.FADED_INK)):
        image = root.tk.call("image", "create", "photo", f"{name}_box", "-width", 16, "-height", 12)
        patches = [(look.EDGE, 0, 0, 12, 12), (look.FIELD, 1, 1, 11, 11)]
        if ink:
            patches += [(ink, x, y, x + 1, y + 3) for x, y in enumerate(_TICK, start=2)]
        for color, *corners in patches:
            root.tk.call(image, "put", color, "-to", *corners)
    marks = ("selected", "disabled", "faded_box"), ("selected", "ticked_box")
    style.element_create("Tick.indicator", "image", "empty_box", *marks, sticky="")
    parts: Any = [("Tick.indicator", {"side": "left"}), ("Checkbutton.label", {"side": "left"})]
    style.layout("TCheckbutton", [("Checkbutton.padding", {"sticky": "nswe", "children": parts})])
