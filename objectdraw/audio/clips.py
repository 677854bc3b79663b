"""The sounds that a program loads and plays."""

from __future__ import annotations

import os

from objectdraw.coaching.arguments import number_between
from objectdraw.coaching.files import FileName, find_file
from objectdraw.coaching.twins import BothSpellings
from objectdraw.program.base import Program
from objectdraw.program.running import running_program

# How sound files start: WAV, Ogg, FLAC, AIFF, and MP3 with and without tags.
_SOUND_FILE_STARTS = (b"RIFF", b"OggS", b"fLaC", b"FORM", b"ID3", b"\xff")


def get_audio(file_name: FileName) -> AudioClip:
    """Load a WAV, Ogg or MP3 file that is beside your program."""
    path = find_file(file_name, "get_audio")
    with open(path, "rb") as file:
        if not file.read(4).startswith(_SOUND_FILE_STARTS):
            raise ValueError(
                f"The sound {os.path.basename(path)} cannot be read: it is not a WAV, Ogg or MP3 "
                "file. Open it in a sound editor and save it as one."
            )
    return AudioClip(path)


class AudioClip(BothSpellings):
    """A sound from get_audio. Playing it does not hold up the program."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._volume = 1.0

    def play(self) -> None:
        """Play it once, from the start."""
        running_program().sound(self._path, "play", self._volume)

    def loop(self) -> None:
        """Play it over and over, until stop() is called or the program ends."""
        running_program().sound(self._path, "loop", self._volume)

    def stop(self) -> None:
        self._adjust("stop")

    def get_volume(self) -> float:
        return self._volume

    def set_volume(self, volume: float) -> None:
        """Set how loud it is, from 0 for silent to 1 for full, even while it plays."""
        self._volume = number_between(0, 1, volume, "set_volume", "volume")
        self._adjust("volume")

    def __repr__(self) -> str:
        return f"get_audio({os.path.basename(self._path)!r})"

    def _adjust(self, command: str) -> None:
        if Program.current is not None:
            Program.current.sound(self._path, command, self._volume)
