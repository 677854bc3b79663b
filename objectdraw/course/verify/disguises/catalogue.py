"""Every disguise, by the name that lab.ini knows it by."""

from __future__ import annotations

from typing import NamedTuple

from objectdraw.course.verify.disguises import decorations, restyling
from objectdraw.course.verify.disguises.base import Disguise


class Listing(NamedTuple):
    description: str
    disguise: type[Disguise] | None  # None for the one that edits the source instead.


DISGUISES = {
    "colours": Listing("every colour is another", restyling.Colours),
    "names": Listing("names that the handout and skeleton do not give are others", None),
    "order": Listing("shapes that do not overlap are drawn in another order", restyling.Order),
    "outlines": Listing("shapes have outlines", decorations.Outlines),
    "shadows": Listing("shapes and words cast shadows", decorations.Shadows),
    "trails": Listing("what moves leaves a short trail", decorations.Trails),
    "labels": Listing("small shapes carry a name, and the window a caption", decorations.Labels),
    "scenery": Listing("there is a sun, a tree and grass", decorations.Scenery),
    "decorations": Listing("a cloud drifts and a star twinkles", decorations.Decorations),
    "hiding": Listing("shapes are hidden instead of removed", restyling.Hiding),
    "removing": Listing("shapes are removed instead of hidden", restyling.Removing),
    "redrawing": Listing("shapes are drawn anew instead of moved", restyling.Redrawing),
    "pieces": Listing("one thing is drawn from several shapes", decorations.InPieces),
    "late": Listing("what input makes is drawn a frame late", restyling.Late),
}


def use(name: str, submitted: list[str]) -> None:
    """Called before each check, in the process where the solution runs."""
    if Disguise.in_use is None and (disguise := DISGUISES[name].disguise):
        disguise(submitted).apply()
