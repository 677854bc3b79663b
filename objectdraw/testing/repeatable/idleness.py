"""Telling that a program is only waiting, from how little processor time it uses."""

_IDLE_SHARE = 0.01
# Windows charges time in ticks of 15.6 ms, now and then to a thread that has hardly run. So one
# look says little, and it is the whole stretch of looks that is judged.
_LEEWAY_SECONDS = 0.04


class Idleness:
    def __init__(self, look_seconds: float, cpu: float) -> None:
        """`cpu` is the processor time that has been used so far."""
        self._look_seconds = look_seconds
        self.restart(cpu)

    def restart(self, cpu: float) -> None:
        self.seconds = 0.0  # For how long it has been idle.
        self._cpu_before = cpu

    def look(self, cpu: float) -> None:
        self.seconds += self._look_seconds
        if cpu - self._cpu_before > _LEEWAY_SECONDS + _IDLE_SHARE * self.seconds:
            self.restart(cpu)
