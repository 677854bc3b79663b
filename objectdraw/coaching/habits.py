"""Names that people bring from Java and from other libraries, and what they are called here."""

from __future__ import annotations

from collections.abc import Collection

# Each of our names, and the words that people try for it. Spelling alone would mislead:
# the method that looks most like `remove` is `move`.
_SYNONYMS = {
    "FilledOval": "circle ellipse filledcircle filledellipse oval",
    "FilledRect": "rect rectangle square",
    "FramedOval": "framedcircle framedellipse",
    "FrameCanvas": "graphwin jframe",
    "Location": "point",
    "Shape": "drawable drawableinterface",
    "Shape2D": "drawable2d drawable2dinterface resizable2d resizable2dinterface",
    "WindowController": "controller",
    "close": "exit quit",
    "get_height": "getdoubleheight",
    "get_location": "getposition",
    "get_name": "getfamily getfontname",
    "get_start": "getlocation getx gety x y",
    "get_width": "getdoublewidth",
    "get_x": "getdoublex getleft",
    "get_y": "getdoubley gettop",
    "move_to": "goto setlocation setposition setx sety",
    "next_value": "next nextdouble nextint",
    "overlaps": "collides collideswith intersects touches",
    "pause": "sleep",
    "remove_from_canvas": "delete destroy erase remove undraw",
    "resize": "setsize",
    "send_to_front": "bringtofront tofront",
    "set_color": "fill setfill setoutline",
    "set_font_size": "setsize",
    "set_size": "resize",
    "start_controller": "mainloop run start",
    "translate": "move",
}

# What has no counterpart, and what to do about it.
_ADVICE = {
    "Give the widget its action when you make it: Button('Go', self.go).": (
        "addactionlistener addchangelistener additemlistener"
    ),
    "Leave that line out: a controller's handlers hear the mouse and keys already.": (
        "addkeylistener addmouselistener addmousemotionlistener requestfocus requestfocusinwindow "
        "setfocusable"
    ),
    "Leave that line out: the window keeps itself up to date.": (
        "disableautorepaint enableautorepaint validate"
    ),
    "Put a widget beside the canvas like this: self.add(widget, 'south').": (
        "getcontentpane setlayout"
    ),
    "To keep the user from typing in it, call set_enabled(False).": "seteditable",
    "Leave that line out: a TextArea always wraps between words.": "setlinewrap setwrapstyleword",
    "Leave that line out: words and widgets are always lined up in the same way.": (
        "sethorizontalalignment setorientation setverticalalignment"
    ),
    "An active object stops when its run() ends. Return from run(), or have its loop test a "
    "variable that you set to False.": "interrupt stop",
    "To wait for an active object, write: while other.is_alive(): self.pause(10)": "join",
    "Loop over the canvas itself: for shape in canvas.": "getdrawableiterator",
    "Python's way to write that is str(thing).": "tostring",
    "A shape is drawn as soon as it is made.": "add draw",
    "Ask the shape to go: shape.remove_from_canvas().": "remove",
    "Work it out from a shape's get_x(), get_y(), get_width() and get_height().": (
        "getbottom getbounds getcenter getright"
    ),
}


def plain(name: str) -> str:
    """A name without its capitals, underscores or spaces."""
    return name.lower().replace("_", "").replace(" ", "")


def synonym(name: str, choices: Collection[str]) -> str | None:
    """The choice that means what the name means elsewhere."""
    matches = (ours for ours, theirs in _SYNONYMS.items() if plain(name) in theirs.split())
    return next((ours for ours in matches if ours in choices), None)


def advice_on(name: str) -> str | None:
    return next((advice for advice, names in _ADVICE.items() if plain(name) in names.split()), None)
