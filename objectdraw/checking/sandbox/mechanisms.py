"""The sandboxes that there are, and how one process tells another which to use."""

from __future__ import annotations

import json
import os
from pathlib import Path

from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.bubblewrap import Bubblewrap
from objectdraw.checking.sandbox.landlock import Landlock
from objectdraw.checking.sandbox.other_user import OtherUser
from objectdraw.checking.sandbox.seatbelt import Seatbelt

MECHANISMS = (Bubblewrap, Landlock, OtherUser, Seatbelt)  # The one that hides most comes first.


def as_text(sandbox: Sandbox) -> str:
    return json.dumps([sandbox.name, *map(str, sandbox.secret)])


def from_text(text: str) -> Sandbox:
    name, *secret = json.loads(text)
    (mechanism,) = (each for each in (Sandbox, *MECHANISMS) if each.name == name)
    return mechanism(tuple(map(Path, secret)))


def enter(sandbox: str, scratch: str) -> None:
    """Confine this process. Until then it keeps out of the folder where a submission may write."""
    from_text(sandbox).enter(Path(scratch))
    os.environ["PWD"] = os.path.join(scratch, "work")
    os.chdir(os.environ["PWD"])
