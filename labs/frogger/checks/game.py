"""The student's game, and its frog, as a player sees them. It does the same on every run."""

from collections import namedtuple
from functools import cached_property

from lab_values import lane_height, ouch, road_top, width

from objectdraw.testing import Bounds, CannotTell, launch

ROAD = Bounds(0, road_top, width, road_top + 4 * lane_height)
WINDOW = Bounds(0, 0, width, ROAD.bottom + 2 * lane_height)
HOME = Bounds.centered(width / 2, ROAD.bottom + lane_height / 2, 40, 40)
GIVEN = ("frog.png", "car_left.png", "car_right.png")
# A slip in one file should not cost the marks for the others.
STAND_INS = {name.lower(): f"class {name}(Idle): pass" for name in ("Frog", "Lane", "Car")}
Hop = namedtuple("Hop", "click before after expected run")


def slack(*things):
    """In pixels. Where exactly a student's own drawing ends is a matter of opinion."""
    return 4 if all(thing.picture in GIVEN for thing in things) else 9


class Game:
    def __init__(self, script, slips=(), unmended=None):
        self.launch = lambda: launch(script, strict=False, stand_ins=STAND_INS, mend=slips)
        with self.launch() as app:
            assert app.canvases, str(app.errors[0]) if app.errors else "No window stays open."
            self.opening = app.watch(400, {1: lambda: app.click(HOME.center_x, road_top)})
        self.window, self.unmended = self.opening.canvas, unmended or self.opening
        self.slips = {error.kind: str(error) for error in self.opening.errors}

    @cached_property
    def frog(self):
        """What hops, or else the frog's picture, or else what is where the frog belongs."""
        things = [it for it in self.opening.sized(40, 40, GIVEN[:1]) if WINDOW.holds(it.bounds)]
        things.sort(key=lambda thing: (thing.picture not in GIVEN, thing.bounds.distance_to(HOME)))
        found = [each for each in things if each.bounds.distance_to(each.path.end) > 35]
        found += [each for each in things if each.picture in GIVEN or each.bounds.overlaps(HOME)]
        assert found, f"No frog, about 40 by 40 pixels, can be seen at {HOME.center}."
        return found[0]

    def click(self, app, frog, dx, dy, expected=None):
        """Click at some distance from the frog, or as near to that as the window allows."""
        x, y = frog.shifted(dx, dy).center
        point = min(max(x, 1), self.window.right - 2), min(max(y, 1), self.window.bottom - 2)
        expected = expected or frog.towards(frog.way_to(frog.shifted(dx, dy)), lane_height)
        run = app.watch(160, lambda: app.click(*point))
        app.advance(1)  # A replay of this moment should not show the next click.
        likely = expected if self.window.holds(expected, 9) else frog
        after = run.locate(self.frog, likely) or run.locate(self.frog, frog)
        if not after or after.distance_to(likely) > 3:  # It may blink, or still be in the air.
            after = app.settle(self.frog, likely) or after
        return Hop(point, frog, after, expected, run)

    def walk(self, *offsets):
        """Click at each offset in a new game, until the frog is hit or has crossed the road."""
        hops, frog = [], self.frog.bounds
        with self.launch() as app:
            for offset in offsets:
                hop = self.click(app, frog, *offset)
                is_hit = hop.run.said(ouch) and ouch not in self.opening.words(0)
                if hops and (is_hit or (not hop.after and frog.top < road_top + lane_height)):
                    break
                if not (frog := hop.after):
                    raise CannotTell(f"After a click at {hop.click}, the frog could not be found.")
                hops.append(hop)
        return hops
