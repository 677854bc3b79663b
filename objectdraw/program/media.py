"""Sounds, and finding the files that a program keeps beside its own."""

from __future__ import annotations

import os
import sys

from objectdraw.coaching.arguments import number_between, wrong_type
from objectdraw.coaching.blame import student_frames
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.coaching.twins import Spelled
from objectdraw.program.base import Program
from objectdraw.program.running import running_program

FileName = str | os.PathLike[str]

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


class AudioClip(Spelled):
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


def find_file(file_name: FileName, call: str) -> str:
    """Look beside the file that asked, then beside its callers, then in the current folder."""
    if not isinstance(file_name, (str, os.PathLike)):
        raise wrong_type(call, "file_name", "the name of a file", file_name, "Put it in quotes.")
    name = os.fspath(file_name)
    scripts = [frame.f_code.co_filename for frame in student_frames(sys._getframe())]
    folders = [os.path.dirname(os.path.abspath(script)) for script in scripts] + [os.getcwd()]
    candidates = [os.path.join(folder, name) for folder in folders]
    for path in candidates:
        if os.path.isfile(path):
            return path
    for folder in folders:
        if found := _find_as_windows_does(folder, name):
            return found
    folder, wanted = os.path.split(candidates[0])
    neighbours = os.listdir(folder) if os.path.isdir(folder) else []
    advice = did_you_mean(wanted, neighbours) or " Put it in the same folder as your program."
    raise FileNotFoundError(f"{call}() cannot find {name!r} in {folder}.{advice}")


def _find_as_windows_does(folder: str, name: str) -> str | None:
    """Ignore letter case and take backslashes for slashes, so that a program runs anywhere."""
    name = name.replace("\\", "/")
    paths = [os.sep if name.startswith("/") else folder]
    for part in filter(None, name.split("/")):
        paths = [os.path.join(path, match) for path in paths for match in _names_like(part, path)]
    return next(filter(os.path.isfile, paths), None)


def _names_like(part: str, folder: str) -> list[str]:
    """The names in a folder that differ from `part` only in case, after `part` itself."""
    try:
        names = sorted(os.listdir(folder))
    except (OSError, ValueError):
        names = []
    return [part, *(name for name in names if name != part and name.lower() == part.lower())]
