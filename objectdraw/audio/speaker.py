"""Playing sounds through pygame's mixer. Without it, or without a device, all is silent."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from objectdraw.coaching.packages import missing_package

_CHANNELS = 32


class Speaker:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._mixer: Any = None
        self._has_tried = False
        self._sounds: dict[str, Any] = {}

    def obey(self, path: str, command: str, volume: float) -> None:
        """Play, loop or stop a file. Any other command just sets its volume."""
        if path not in self._sounds and command in ("play", "loop"):
            self._sounds[path] = self._load(path)
        if (sound := self._sounds.get(path)) is None:
            return
        sound.set_volume(volume)
        if command in ("play", "loop", "stop"):
            sound.stop()
        if command in ("play", "loop"):
            sound.play(loops=-1 if command == "loop" else 0)

    def fall_silent(self) -> None:
        if self._mixer is not None:
            self._sounds.clear()
            self._mixer.quit()
            self._mixer = None

    def _load(self, path: str) -> Any:
        if not self._has_tried:
            self._has_tried = True
            self._mixer = self._open_mixer()
        try:
            return self._mixer and self._mixer.Sound(path)
        except (RuntimeError, OSError) as error:
            self._notify(f"{os.path.basename(path)} cannot be played, so it is silent: {error}")
            return None

    def _open_mixer(self) -> Any:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        try:
            from pygame import mixer
        except ImportError:
            self._notify(f"The program will be silent. {missing_package('Sound', 'pygame-ce')}")
            return None
        try:
            _without_driver_chatter(mixer.init)
        except RuntimeError:
            self._notify("The program will be silent, as this computer has no sound device.")
            return None
        mixer.set_num_channels(_CHANNELS)
        return mixer


def _without_driver_chatter(action: Callable[[], object]) -> None:
    """On Linux, a search for a device that is not there prints a screenful from C."""
    try:
        errors = os.dup(2)
    except OSError:  # There is no console to print on.
        action()
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        action()
    finally:
        os.dup2(errors, 2)
        os.close(errors)
