"""Writing pixels as a PNG, which is the one way to hand Tk an image with see-through parts."""

import struct
import zlib

from objectdraw.scene.image import Pixels

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_SAMPLE, _RGBA, _NO_FILTER = 8, 6, b"\0"


def as_png(pixels: Pixels) -> bytes:
    """The contents of a PNG file, favouring speed over size."""
    width, height, rgba = pixels
    stride = width * 4
    rows = (_NO_FILTER + rgba[at : at + stride] for at in range(0, len(rgba), stride))
    return (
        SIGNATURE
        + _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BITS_A_SAMPLE, _RGBA))
        + _chunk(b"IDAT", zlib.compress(b"".join(rows), zlib.Z_BEST_SPEED))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
