"""PPM (colour) and PGM (grey) files, both binary and plain."""

import re
import struct
from collections.abc import Sequence

from objectdraw.images.codecs import (
    CUT_SHORT,
    check_pixels,
    check_size,
    interleave,
    samples_to_rgba,
)
from objectdraw.scene.image import Pixels

_PLAIN_GREY, _PLAIN_COLOR, _BINARY_GREY, _BINARY_COLOR = SIGNATURES = b"P2", b"P3", b"P5", b"P6"

_COMMENT = rb"#[^\r\n]*"
_GAP = rb"(?:\s|%s[\r\n])" % _COMMENT
_HEADER = re.compile(rb"P\d" + (_GAP + rb"+(\d{1,10})") * 3 + _GAP)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"  # Notepad may put one in front of a file typed by hand.


def decode(data: bytes) -> Pixels:
    """Read the contents of a PPM or PGM file."""
    data = data.removeprefix(_BYTE_ORDER_MARK)
    kind = data[:2]
    if kind not in SIGNATURES:
        raise ValueError("it is not a PPM or PGM file")
    header = _HEADER.match(data)
    if header is None:
        raise ValueError("its header does not give a width, a height and a brightest value")
    width, height, brightest = map(int, header.groups())
    check_size(width, height)
    if not 1 <= brightest <= 65535:
        raise ValueError(f"its brightest value is {brightest}, and must be from 1 to 65535")

    channels = 1 if kind in (_PLAIN_GREY, _BINARY_GREY) else 3
    body, count = data[header.end() :], width * height * channels
    if kind in (_PLAIN_GREY, _PLAIN_COLOR):
        samples = _read_plain(body, count)
    else:
        samples = _read_binary(body, count, brightest)
    return Pixels(width, height, samples_to_rgba(_to_eight_bits(samples, brightest), channels))


def encode(pixels: Pixels) -> bytes:
    """Make the contents of a binary PPM file, which has no way to keep opacity."""
    check_pixels(pixels)
    width, height, rgba = pixels
    header = b"%s\n%d %d\n255\n" % (_BINARY_COLOR, width, height)
    return header + interleave(rgba[0::4], rgba[1::4], rgba[2::4])


def _read_plain(body: bytes, count: int) -> Sequence[int]:
    words = re.sub(_COMMENT, b"", body).split()[:count]
    if len(words) < count:
        raise ValueError(CUT_SHORT)
    if not all(word.isdigit() and len(word) <= 10 for word in words):
        raise ValueError("its pixels are not all whole numbers from 0 to its brightest value")
    return [int(word) for word in words]


def _read_binary(body: bytes, count: int, brightest: int) -> Sequence[int]:
    sample_size = 1 if brightest < 256 else 2
    if len(body) < count * sample_size:
        raise ValueError(CUT_SHORT)
    return body[:count] if sample_size == 1 else struct.unpack_from(f">{count}H", body)


def _to_eight_bits(samples: Sequence[int], brightest: int) -> bytes:
    if max(samples) > brightest:
        raise ValueError(f"it has a value of {max(samples)}, above its brightest of {brightest}")
    if brightest == 255:
        return bytes(samples)
    levels = [round(level / brightest * 255) for level in range(brightest + 1)]
    return bytes(levels[sample] for sample in samples)
