"""The hero's sword."""

from __future__ import annotations

import art

from objectdraw import DrawingCanvas, Location, Sprite
from world.grid import LEFT, RIGHT, TILE, UP, Direction

SWING_TICKS = 8
REST_TICKS = 14  # Between one swing and the next.
ARM = 10  # Pixels from the hero's middle to the hilt.


class Sword:
    """A sprite that shows beside the hero during a swing.

    Its sheet has two frames of a swing to the right, then two of a swing downwards. A sprite flips
    about its reference point, so that is put at the hero's middle: then flipping the sword gives
    the swings to the left and upwards.
    """

    def __init__(self, canvas: DrawingCanvas) -> None:
        self.sprite = art.sprite("sword", 0, 0, canvas)
        self.sprite.hide()
        self._ticks_left = 0

    def swing(self) -> bool:
        """Start a swing, unless it is too soon after the last. Says whether one started."""
        if self._ticks_left:
            return False
        self._ticks_left = SWING_TICKS + REST_TICKS
        return True

    def hits(self, target: Sprite) -> bool:
        return not self.sprite.is_hidden() and self.sprite.collides_with(target)

    def tick(self, hand: Location, facing: Direction) -> None:
        if self._ticks_left > REST_TICKS:
            self._hold_out(hand, facing)
        else:
            self.sprite.hide()
        self._ticks_left = max(self._ticks_left - 1, 0)

    def _hold_out(self, hand: Location, facing: Direction) -> None:
        is_ending = self._ticks_left <= REST_TICKS + SWING_TICKS // 2
        if facing in (LEFT, RIGHT):
            self.sprite.set_frame(1 if is_ending else 0)
            self.sprite.set_reference_point(-ARM, TILE / 2)
        else:
            self.sprite.set_frame(3 if is_ending else 2)
            self.sprite.set_reference_point(TILE / 2, -ARM)
        self.sprite.set_flipped(facing == LEFT, facing == UP)
        self.sprite.move_reference_to(hand)
        self.sprite.show()
