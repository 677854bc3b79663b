"""Music and sound effects, played as the settings say."""

from __future__ import annotations

from art import ASSETS
from records import LOUDEST, TUNES, Settings

from objectdraw import get_audio


class Jukebox:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._clips = {path.stem: get_audio(path) for path in ASSETS.glob("*.wav")}
        self._tune: str | None = None  # The one that is playing.
        self._set_volume()

    def play(self, effect: str) -> None:
        if self.settings.sound:
            self._clips[effect].play()

    def start_music(self) -> None:
        """Play the chosen tune, if there is one. A tune that is playing is not restarted."""
        wanted = self.settings.music if self.settings.sound else None
        if wanted != self._tune:
            self.stop_music()
            if wanted in TUNES:
                self._tune = wanted
                self._clips[wanted].loop()

    def stop_music(self) -> None:
        if self._tune is not None:
            self._clips[self._tune].stop()
            self._tune = None

    def change(self, settings: Settings) -> None:
        self.settings = settings
        self._set_volume()
        self.start_music()

    def _set_volume(self) -> None:
        for clip in self._clips.values():
            clip.set_volume(self.settings.volume / LOUDEST)
