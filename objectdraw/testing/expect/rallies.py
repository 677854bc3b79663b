"""Playing with a paddle that follows the pointer from side to side."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import cycle
from typing import TYPE_CHECKING

from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds, shift_between

if TYPE_CHECKING:
    from objectdraw.testing.expect.playing import Play

_FRAME = 40  # In milliseconds.
_LONGEST_FLIGHT = 40_000  # From one return to the next.
_BREAK = 2500  # For a ball to leave, or a message to come.
_MOST_RETURNS = 150
# A paddle may steer, so each return is off another part of it. These are shares of its width.
_OFFSETS = (0.1, -0.3, 0.25, -0.15, 0.33, -0.05, -0.22)


def knock_down(run: Play, targets: Role, ball: Role, paddle: Role, has_miss: bool) -> bool:
    """False if it is given up, as the miss has spoilt it."""

    def serve() -> None:
        run.wait(_BREAK)
        run.click(paddle)

    serve()
    if has_miss:
        catch(run, ball, paddle, times=2)
        dodge(run, ball, paddle)
        standing = len(run.now.all(targets))
        serve()
        run.until(lambda: run.now.all(ball), within=_BREAK)
        if not run.actions[-1].made(ball) or len(run.now.all(targets)) != standing:
            return False
    before = None
    for _ in range(_MOST_RETURNS // 10):
        if not (standing := len(run.now.all(targets))):
            break
        if not run.now.all(ball):
            serve()
        elif standing == before:  # A late catch may get it out of its rut.
            dodge(run, ball, paddle)
        before = standing
        catch(run, ball, paddle, times=10)
    run.wait(_BREAK)
    return True


def catch(run: Play, ball: Role, paddle: Role, times: int) -> None:
    bat = run.start[paddle]
    x, lead = run.window.center_x, 0.0
    _point_at(run, x, bat)
    run.wait(_FRAME / 2)
    if abs(abs(error := x - run.now[paddle].center_x) - bat.width / 2) < 3:
        lead = error  # Its end follows the pointer. That should not cost the bounces too.
    offsets = cycle(_OFFSETS)
    for _ in range(times):
        offset, has_come = next(offsets) * bat.width, False
        for place, is_falling in _flight(run, ball, bat.top):
            if is_falling and place.bottom > bat.top - 150:
                _point_at(run, place.center_x + lead + offset, bat)
                has_come = True
            elif has_come:
                break
        else:
            return


def dodge(run: Play, ball: Role, paddle: Role) -> None:
    bat, window = run.start[paddle], run.window
    for place, is_falling in _flight(run, ball, bat.top):
        if is_falling and place.center_y >= bat.top:
            return
        _point_at(run, 0 if place.center_x > window.center_x else window.right - 1, bat)


def _flight(run: Play, ball: Role, level: float) -> Iterator[tuple[Bounds, bool]]:
    """Where it is, and whether it is falling: seldom when high up, and at each step when low."""
    deadline = run.time + _LONGEST_FLIGHT
    run.until(lambda: run.now.all(ball), within=3000)
    places = run.now.all(ball)
    drawing = places[-1].actor.drawing_at(run.time) if places else None
    while drawing and run.time < deadline and not run.is_racing:
        times, (*_, old, new) = drawing.main.times, [None, *drawing.main.boxes[-2:]]
        if not new or run.time - times[-1] > 3000:
            return
        place = Bounds(*new)
        if not place.overlaps(run.window, 2 * place.width):
            return
        dx, dy = shift_between(old, new) if old else (0, 0)
        yield place, dy > 0
        if not (dx or dy) or not (delay := times[-1] - times[-2]):
            run.wait(_FRAME)
            continue
        steps = 0.7 * (level - place.bottom) / math.hypot(dx, dy)
        run.wait(min(delay, 100) * max(int(steps), 1 if dy > 0 else 3))


def _point_at(run: Play, x: float, paddle: Bounds) -> None:
    run.app.move(min(max(round(x), 0), int(run.window.right) - 1), paddle.center[1])
