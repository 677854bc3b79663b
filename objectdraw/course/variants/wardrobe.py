"""Every disguise, by the name that lab.ini knows it by."""

from __future__ import annotations

from typing import NamedTuple

from objectdraw.course.variants import decorations, habits
from objectdraw.course.variants.costume import Costume


class Disguise(NamedTuple):
    description: str
    costume: type[Costume] | None  # None for the one that edits the source instead.


DISGUISES = {
    "colours": Disguise("every colour is another", habits.Colours),
    "names": Disguise("names that the handout and skeleton do not give are others", None),
    "order": Disguise("shapes that do not overlap are drawn in another order", habits.Order),
    "outlines": Disguise("shapes have outlines", decorations.Outlines),
    "shadows": Disguise("shapes and words cast shadows", decorations.Shadows),
    "trails": Disguise("what moves leaves a short trail", decorations.Trails),
    "labels": Disguise("small shapes carry a name, and the window a caption", decorations.Labels),
    "scenery": Disguise("there is a sun, a tree and grass", decorations.Scenery),
    "decorations": Disguise("a cloud drifts and a star twinkles", decorations.Decorations),
    "hiding": Disguise("shapes are hidden instead of removed", habits.Hiding),
    "removing": Disguise("shapes are removed instead of hidden", habits.Removing),
    "redrawing": Disguise("shapes are drawn anew instead of moved", habits.Redrawing),
}


def wear(name: str, submitted: list[str]) -> None:
    """Called before each check, in the process where the solution runs."""
    if Costume.worn is None and (costume := DISGUISES[name].costume):
        costume(submitted).put_on()
