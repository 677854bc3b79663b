"""Turns the scores below into the game's WAV files. Run it after you change a note.

A score is a note for each beat, such as C4 or F#5. A dash holds the last note; a dot is a rest.
"""

from __future__ import annotations

import re
import sys
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 11_025  # Samples a second. With one byte each, it sounds like an old console.
SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]

# An instrument gives the height of its wave, from -1 to 1, after some number of cycles.
Instrument = Callable[[float], float]


def horn(cycles: float) -> float:
    return 0.6 if cycles % 1 < 0.5 else -0.6


def flute(cycles: float) -> float:
    return 4 * abs(cycles % 1 - 0.5) - 1


def hiss(cycles: float) -> float:
    return pow(int(4 * cycles) + 2, 17, 251) / 125 - 1  # Noise, the same on every run.


# For each file: the seconds in a beat, how loud it is, and the voices that play together.
SOUNDS: dict[str, tuple[float, float, list[tuple[Instrument, str]]]] = {
    "march": (0.17, 0.2, [
        (horn, """A4 - A4 C5 E5 - D5 C5   B4 - G4 B4 D5 - C5 B4   A4 - F4 A4 C5 - B4 A4
                  G#4 - B4 - E5 - - .     A5 - E5 A5 G5 - E5 C5   D5 - B4 D5 G5 - F5 E5
                  F5 E5 D5 C5 B4 - G#4 -  A4 - - - . . E4 G#4"""),
        (flute, """A2 . E3 . A2 . E3 .    G2 . D3 . G2 . D3 .     F2 . C3 . F2 . C3 .
                   E2 . B2 . E3 D3 C3 B2  A2 . E3 . C3 . G3 .     G2 . D3 . B2 . G3 .
                   D3 . A3 . E3 . B2 .    A2 . E3 . A2 - . ."""),
    ]),
    "moonlight": (0.26, 0.25, [
        (flute, """A4 - - D5 - E5   F5 - - E5 - D5   E5 - - C5 - G4   A4 - - - - .
                   A#4 - - D5 - F5  A5 - - G5 - F5   E5 - D5 C#5 - E5 D5 - - - - ."""),
        (flute, """D3 A3 D4 F4 D4 A3   A#2 F3 A#3 D4 A#3 F3   C3 G3 C4 E4 C4 G3
                   F3 A3 C4 F4 C4 A3   G3 A#3 D4 G4 D4 A#3    D3 A3 D4 F4 D4 A3
                   A2 E3 A3 C#4 A3 E3  D3 A3 D4 F4 D4 A3"""),
    ]),
    "select": (0.04, 0.3, [(horn, "E5 A5")]),
    "treasure": (0.05, 0.35, [(horn, "B5 E6 - -")]),
    "prize": (0.06, 0.4, [(horn, "C5 E5 G5 C6 E6 - -")]),
    "door": (0.07, 0.35, [(horn, "C3 . G3 C4 -"), (hiss, "C3 - . . .")]),
    "swing": (0.04, 0.25, [(hiss, "C7 G6 C6")]),
    "strike": (0.04, 0.35, [(horn, "G4 C4 G3 -"), (hiss, "C5 - C4 -")]),
    "hurt": (0.06, 0.5, [(horn, "A#4 E4 C#4 G3 E3 -")]),
    "fanfare": (0.11, 0.3, [
        (horn, "G4 C5 E5 G5 - E5 G5 - - -"),
        (flute, "C3 - G3 C4 - G3 C4 - - -"),
    ]),
    "lament": (0.2, 0.3, [(horn, "E4 D#4 D4 C#4 - - -"), (flute, "A3 G#3 G3 F#3 - - -")]),
}  # fmt: skip


def frequency(note: str) -> float:
    above_a4 = SEMITONES.index(note[:-1]) - SEMITONES.index("A") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (above_a4 / 12)


def perform(instrument: Instrument, score: str, beat_seconds: float) -> list[float]:
    samples = []
    for note, holds in re.findall(r"(\S+)((?:\s+-)*)", score):
        length = round(beat_seconds * RATE) * (1 + holds.count("-"))
        for index in range(length):
            swell = min(index / 40, 1 - index / length)  # A sudden start or end would click.
            samples.append(0 if note == "." else swell * instrument(index * frequency(note) / RATE))
    return samples


def main(folder: Path) -> None:
    for name, (beat_seconds, loudness, voices) in SOUNDS.items():
        parts = [perform(instrument, score, beat_seconds) for instrument, score in voices]
        mixed = [loudness * sum(samples) for samples in zip(*parts, strict=True)]
        mixed += [0] * (len(mixed) % 2)  # A WAV file must hold an even number of bytes.
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(1)
            file.setframerate(RATE)
            file.writeframes(bytes(128 + round(127 * sample) for sample in mixed))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "assets")
