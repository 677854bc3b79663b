"""PNG files of every colour type and bit depth. Sixteen-bit samples keep their top eight bits."""

import itertools
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from objectdraw.display.png import SIGNATURE, as_png
from objectdraw.images.codecs import (
    CUT_SHORT,
    OPAQUE,
    Reader,
    check_pixels,
    check_size,
    indexes_to_rgba,
    samples_to_rgba,
)
from objectdraw.scene.image import Pixels

_HEADER = struct.Struct(">IIBBBBB")
_CLOSING_CHUNK = b"\0\0\0\0IEND"
_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {
    _GREY: (1, 2, 4, 8, 16),
    _RGB: (8, 16),
    _INDEXED: (1, 2, 4, 8),
    _GREY_ALPHA: (8, 16),
    _RGBA: (8, 16),
}
_NO_FILTER, _SUB, _UP, _AVERAGE, _PAETH = range(5)

# A pass holds every so-many-th pixel: (first column, column step, first row, row step).
_ONE_PASS = [(0, 1, 0, 1)]
_INTERLACED_PASSES = [
    (0, 8, 0, 8),
    (4, 8, 0, 8),
    (0, 4, 4, 8),
    (2, 4, 0, 4),
    (0, 2, 2, 4),
    (1, 2, 0, 2),
    (0, 1, 1, 2),
]


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    color_type: int
    interlaced: bool

    def bytes_for(self, pixel_count: int) -> int:
        return (pixel_count * _CHANNELS[self.color_type] * self.depth + 7) // 8

    def passes(self) -> Iterator[tuple[range, range]]:
        """The columns and rows of each pass that has any pixels."""
        for x, x_step, y, y_step in _INTERLACED_PASSES if self.interlaced else _ONE_PASS:
            if x < self.width and y < self.height:
                yield range(x, self.width, x_step), range(y, self.height, y_step)


def decode(data: bytes) -> Pixels:
    """Read the contents of a PNG file."""
    chunks = _read_chunks(data)
    header = _read_header(chunks.get(b"IHDR", b""))
    stream = Reader(_inflate(chunks.get(b"IDAT", b""), header), 0)
    picture = bytearray(header.width * header.height * 4)
    whole_pixels = memoryview(picture).cast("I")
    for columns, rows in header.passes():
        samples = b"".join(_read_rows(stream, header, len(columns), len(rows)))
        rgba = _to_rgba(samples, header, chunks.get(b"PLTE", b""), chunks.get(b"tRNS", b""))
        source = memoryview(rgba).cast("I")
        for count, y in enumerate(rows):
            line = source[count * len(columns) : (count + 1) * len(columns)]
            start = y * header.width
            whole_pixels[start + columns.start : start + header.width : columns.step] = line
    return Pixels(header.width, header.height, bytes(picture))


def encode(pixels: Pixels) -> bytes:
    """Make the contents of a PNG file, favouring speed over size."""
    check_pixels(pixels)
    return as_png(pixels)


def _read_chunks(data: bytes) -> dict[bytes, bytes]:
    """The chunks that make up the picture, with those of one kind joined together."""
    if not data.startswith(SIGNATURE):
        raise ValueError("it is not a PNG file")
    # As in a browser, a file may lack its closing chunk, and the pixels' own checksum will do.
    reader = Reader(data + _CLOSING_CHUNK, len(SIGNATURE))
    bodies: dict[bytes, list[bytes]] = {}
    while True:
        length, kind = struct.unpack(">I4s", reader.take(8))
        if kind == b"IEND":
            return {kind: b"".join(parts) for kind, parts in bodies.items()}
        body = reader.take(length)
        checksum = int.from_bytes(reader.take(4), "big")
        if kind in (b"IHDR", b"PLTE", b"tRNS") and checksum != zlib.crc32(kind + body):
            raise ValueError("it is damaged")
        bodies.setdefault(kind, []).append(body)


def _read_header(body: bytes) -> _Header:
    if len(body) != _HEADER.size:
        raise ValueError("its header is damaged")
    width, height, depth, color_type, compression, filtering, interlace = _HEADER.unpack(body)
    if depth not in _DEPTHS.get(color_type, ()) or compression or filtering or interlace > 1:
        raise ValueError("its header is damaged")
    check_size(width, height)
    return _Header(width, height, depth, color_type, interlace == 1)


def _inflate(compressed: bytes, header: _Header) -> bytes:
    """Unpack no more than the picture needs, so that a small file cannot fill memory."""
    needed = sum(len(ys) * (1 + header.bytes_for(len(xs))) for xs, ys in header.passes())
    try:
        stream = zlib.decompressobj().decompress(compressed, needed)
    except zlib.error:
        raise ValueError("its pixels are damaged") from None
    if len(stream) < needed:
        raise ValueError(CUT_SHORT)
    return stream


def _read_rows(stream: Reader, header: _Header, width: int, height: int) -> Iterator[bytes]:
    """The rows of one pass, with at least a whole byte for each sample."""
    depth = header.depth
    shifts = range(8 - depth, -1, -depth)
    samples_in = [
        bytes(byte >> shift & (1 << depth) - 1 for shift in shifts) for byte in range(256)
    ]
    row = bytes(header.bytes_for(width))
    for _ in range(height):
        method = stream.byte()
        row = _unfilter(method, stream.take(len(row)), row, header.bytes_for(1))
        yield row if depth >= 8 else b"".join(samples_in[byte] for byte in row)[:width]


def _unfilter(method: int, row: bytes, above: bytes, pixel_size: int) -> bytes:
    """Each byte is stored as its difference from a guess. Add the guesses back."""
    if method == _NO_FILTER:
        return row
    if method == _UP:
        return bytes((byte + up) & 255 for byte, up in zip(row, above, strict=True))
    if method not in (_SUB, _AVERAGE, _PAETH):
        raise ValueError("its pixels are damaged")
    undo = {_SUB: _undo_sub, _AVERAGE: _undo_average, _PAETH: _undo_paeth}[method]
    done = bytearray(len(row))
    for start in range(pixel_size):  # Red is guessed only from red, and so on.
        channel = slice(start, None, pixel_size)
        done[channel] = undo(row[channel], above[channel])
    return bytes(done)


def _undo_sub(channel: bytes, above: bytes) -> list[int]:
    """The guess is the pixel to the left."""
    return [total & 255 for total in itertools.accumulate(channel)]


def _undo_average(channel: bytes, above: bytes) -> list[int]:
    done, left = [], 0
    for byte, up in zip(channel, above, strict=True):
        left = (byte + (left + up) // 2) & 255
        done.append(left)
    return done


def _undo_paeth(channel: bytes, above: bytes) -> list[int]:
    """The guess is whichever neighbour is nearest to left + up - corner."""
    done, left, corner = [], 0, 0
    for byte, up in zip(channel, above, strict=True):
        guess = left
        if up != corner:  # Otherwise left is exactly right, as it is all over a flat drawing.
            to_left, to_up = abs(up - corner), abs(left - corner)
            to_corner = abs(left + up - 2 * corner)
            if to_left > to_up or to_left > to_corner:
                guess = up if to_up <= to_corner else corner
        left, corner = (byte + guess) & 255, up
        done.append(left)
    return done


def _to_rgba(samples: bytes, header: _Header, palette: bytes, transparency: bytes) -> bytes:
    if header.color_type == _INDEXED:
        if not palette:
            raise ValueError("its palette is missing")
        return indexes_to_rgba(samples, palette, transparency)
    channels = _CHANNELS[header.color_type]
    rgba = bytearray(samples_to_rgba(_to_eight_bits(samples, header.depth), channels))
    if header.color_type in (_GREY, _RGB) and len(transparency) == 2 * channels:
        # The one see-through colour is written with two bytes a sample, whatever the depth.
        clear = transparency if header.depth == 16 else transparency[1::2]
        starts = range(0, len(samples), len(clear))
        rgba[3::4] = bytes(0 if samples.startswith(clear, at) else OPAQUE for at in starts)
    return bytes(rgba)


def _to_eight_bits(samples: bytes, depth: int) -> bytes:
    if depth == 16:
        return samples[::2]
    brightest = (1 << depth) - 1
    return samples.translate(bytes(min(255, level * 255 // brightest) for level in range(256)))
