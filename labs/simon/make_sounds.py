"""Writes the lab's five WAV files into solution/. Run it after you change a pitch."""

import wave
from pathlib import Path

RATE = 11_025  # Samples a second, of one byte each.
LENGTH = 3_300  # Samples in a sound: about 0.3 seconds.
NOTES = {"note1": 392.0, "note2": 493.9, "note3": 587.3, "note4": 784.0}  # G, B, D and G, in hertz.
BUZZ = 110.0


def write(name: str, heights: list[float]) -> None:
    """Save a wave whose heights are from -1 to 1."""
    samples = bytearray()
    for index, height in enumerate(heights):
        swell = min(index / 40, 1 - index / LENGTH)  # A sudden start or end would click.
        samples.append(128 + round(60 * swell * height))
    with wave.open(str(Path(__file__).parent / "solution" / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(1)
        file.setframerate(RATE)
        file.writeframes(samples)


def phases(hertz: float) -> list[float]:
    """How far through its cycle a wave is at each sample, from 0 to 1."""
    return [index * hertz / RATE % 1 for index in range(LENGTH)]


if __name__ == "__main__":
    for name, hertz in NOTES.items():
        write(name, [4 * abs(phase - 0.5) - 1 for phase in phases(hertz)])  # A soft triangle.
    write("buzz", [2 * phase - 1 for phase in phases(BUZZ)])  # A harsh sawtooth.
