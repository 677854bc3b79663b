"""Picture files, read and written with the standard library alone.

Each format has a module with decode(data) and encode(pixels). Both raise ValueError with a short
reason, worded to follow something like "cat.png cannot be opened: ".
"""

from collections.abc import Sequence

from objectdraw.scene.image import Pixels

MAX_PIXELS = 25_000_000
CUT_SHORT = "it is cut short"
OPAQUE = 255


class Reader:
    """Hands out a file's bytes in order, and complains if they run out."""

    def __init__(self, data: bytes, start: int) -> None:
        self._data = data
        self._position = start

    def take(self, count: int) -> bytes:
        start = self._position
        self._position += count
        if self._position > len(self._data):
            raise ValueError(CUT_SHORT)
        return self._data[start : self._position]

    def byte(self) -> int:
        return self.take(1)[0]


def check_size(width: int, height: int) -> None:
    """Refuse an empty or enormous picture, before any memory is set aside for it."""
    if width < 1 or height < 1:
        raise ValueError(f"it is {width} by {height} pixels, so there is nothing to show")
    if width * height > MAX_PIXELS:
        raise ValueError(
            f"it is {width} by {height} pixels, and the limit is {MAX_PIXELS:,} pixels in all"
        )


def check_pixels(pixels: Pixels) -> None:
    """Refuse to write a file that could not be read back."""
    check_size(pixels.width, pixels.height)
    needed = pixels.width * pixels.height * 4
    if len(pixels.rgba) != needed:
        raise ValueError(f"it has {len(pixels.rgba)} bytes of pixels, and its size needs {needed}")


def interleave(*channels: bytes) -> bytes:
    """Take a byte from each channel in turn: b"rr" and b"gg" give b"rgrg"."""
    mixed = bytearray(len(channels[0]) * len(channels))
    for place, channel in enumerate(channels):
        mixed[place :: len(channels)] = channel
    return bytes(mixed)


def samples_to_rgba(samples: bytes, channels: int) -> bytes:
    """Widen pixels of 1 byte (grey), 2 (grey and opacity) or 3 (colour) to the full 4."""
    planes = [samples[place::channels] for place in range(channels)]
    opacity = planes.pop() if channels in (2, 4) else bytes([OPAQUE]) * len(planes[0])
    colors = planes * 3 if len(planes) == 1 else planes
    return interleave(*colors, opacity)


def indexes_to_rgba(indexes: bytes, palette: bytes, opacities: Sequence[int]) -> bytes:
    """Look each pixel up in a palette of red, green, blue triples. Past its end is black."""
    tables = [palette[place::3].ljust(256, b"\0") for place in range(3)]
    tables.append(bytes(opacities).ljust(256, bytes([OPAQUE])))
    return interleave(*(indexes.translate(table[:256]) for table in tables))
