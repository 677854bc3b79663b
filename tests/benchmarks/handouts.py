"""Building a handout, and a student's check of the work in it."""

import functools
import sys
import venv

import sides
from sides import compared, medians, new_folder, ours, released, seconds_for

from objectdraw.course import bundled

RELEASED_GRAPHICAL = ("click-button", "boxball", "frogger")
WITH_NO_WINDOW = ("chess", "crafting")


def handout():
    """Frogger's. Each build has an empty cache, as the first after a change to the lab has."""

    def building(side):
        command = (sys.executable, "-m", "objectdraw", "handout", "frogger", "handout")
        return lambda: seconds_for(*command, **side | {"XDG_CACHE_HOME": str(new_folder())})

    yield compared(*medians(building(ours()), building(released()), runs=3))


def chess():
    yield compared(*medians(*(_checking("chess", side) for side in (ours(), released())), runs=3))


def selfcheck():
    """Each graphical lab. One that is newer than the release has nothing to be compared with."""
    labs = [lab for lab in bundled.labs() if lab not in WITH_NO_WINDOW]
    for lab in labs[:2] if sides.is_trial else labs:
        if lab in RELEASED_GRAPHICAL:
            checks = (_checking(lab, side) for side in (ours(), released()))
            yield f"{lab}: {compared(*medians(*checks, runs=3))}"
        else:
            yield f"{lab}: {medians(_checking(lab, ours()), runs=3)[0]:.2f} s"


def _checking(lab, side):
    """A measure of check.py on the model solution, with nothing installed."""
    folder = new_folder() / lab
    seconds_for(sys.executable, "-m", "objectdraw", "handout", lab, folder, "--solution", **side)
    bare = side | {"PYTHONPATH": ""}
    measure = functools.partial(seconds_for, _bare_python(), folder / "check.py", **bare)
    measure()  # The first run unpacks and compiles the packages that the handout carries.
    return measure


@functools.cache
def _bare_python():
    venv.create(folder := new_folder(), symlinks=True)
    return folder / "bin" / "python"
