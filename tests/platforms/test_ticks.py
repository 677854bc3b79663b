"""Windows charges processor time in ticks of 15.6 ms, to whatever is running as one falls."""

import itertools
from unittest import mock

import pytest

from objectdraw.program import frame_loop
from objectdraw.runtime.clocks import MILLISECOND, SECOND
from objectdraw.testing.repeatable.idleness import Idleness

TICK = 15_625_000


def rest_after_painting(monkeypatch, *, took, charged):
    """The milliseconds from the end of a frame to the start of the next."""
    clock, screen = mock.Mock(), mock.Mock()
    clock.now.return_value = 0
    screen.paint.side_effect = lambda _: setattr(clock.now, "return_value", took)
    monkeypatch.setattr(frame_loop, "thread_time_ns", itertools.count(0, charged).__next__)
    frames = frame_loop.FrameLoop({"a window": None}, clock, None, lambda: False, print)
    frames.screen = screen
    return round(frames.refresh() * 1000)


def test_a_quick_frame_that_is_charged_a_whole_tick_causes_no_stutter(monkeypatch):
    assert rest_after_painting(monkeypatch, took=MILLISECOND, charged=TICK) == 16


def test_a_slow_frame_still_gives_way(monkeypatch):
    assert rest_after_painting(monkeypatch, took=10 * MILLISECOND, charged=TICK) == 40


@pytest.mark.parametrize(
    ("share", "is_idle"), [(0, True), (0.005, True), (0.05, False), (1, False)]
)
def test_a_waiting_program_is_told_from_a_working_one(share, is_idle):
    idleness, tick = Idleness(0.05, 0), TICK / SECOND
    for look in range(300):
        idleness.look((share * look * 0.05 // tick + look % 2) * tick)
    assert idleness.seconds > 14.9 if is_idle else idleness.seconds < 2
