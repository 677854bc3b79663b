"""GIF files. An animation is read as its first frame."""

import struct
from collections.abc import Iterator

from objectdraw.images.codecs import (
    CUT_SHORT,
    OPAQUE,
    Reader,
    check_pixels,
    check_size,
    indexes_to_rgba,
)
from objectdraw.scene.image import Pixels

SIGNATURES = (b"GIF87a", b"GIF89a")

_SCREEN = struct.Struct("<HHBxx")  # width, height, flags
_FRAME = struct.Struct("<HHHHB")  # left, top, width, height, flags
_CONTROL = struct.Struct("<BxxB")  # flags, the see-through index
_EXTENSION_MARK, _FRAME_MARK, _END_MARK, _CONTROL_LABEL = b"!", b",", b";", b"\xf9"
_HAS_PALETTE, _INTERLACED, _HAS_TRANSPARENCY = 0x80, 0x40, 0x01
_INTERLACED_PASSES = [(0, 8), (4, 8), (2, 4), (1, 2)]  # first row, row step
_MAX_CODE_BITS = 12
_MAX_CODES = 1 << _MAX_CODE_BITS
_MAX_SIDE = 65535
_SEE_THROUGH = b""  # stands in for a colour in the encoder's palette


def decode(data: bytes) -> Pixels:
    """Read the contents of a GIF file. Whatever the first frame does not cover is see-through."""
    if not data.startswith(SIGNATURES):
        raise ValueError("it is not a GIF file")
    reader = Reader(data, len(SIGNATURES[0]))
    screen_width, screen_height, flags = _SCREEN.unpack(reader.take(_SCREEN.size))
    shared_palette = _read_palette(reader, flags)
    opacities = _read_up_to_frame(reader)

    left, top, width, height, flags = _FRAME.unpack(reader.take(_FRAME.size))
    screen_width, screen_height = max(screen_width, left + width), max(screen_height, top + height)
    check_size(width, height)
    check_size(screen_width, screen_height)
    palette = _read_palette(reader, flags) or shared_palette
    if not palette:
        raise ValueError("its palette is missing")
    index_bits = reader.byte()
    indexes = _decompress(_read_blocks(reader), index_bits, width * height)

    frame = Reader(indexes_to_rgba(indexes, palette, opacities), 0)
    screen = bytearray(screen_width * screen_height * 4)
    for first, step in _INTERLACED_PASSES if flags & _INTERLACED else [(0, 1)]:
        for y in range(top + first, top + height, step):
            start = (y * screen_width + left) * 4
            screen[start : start + width * 4] = frame.take(width * 4)
    return Pixels(screen_width, screen_height, bytes(screen))


def encode(pixels: Pixels) -> bytes:
    """Make the contents of a GIF file. A pixel that is under half opaque becomes see-through."""
    check_pixels(pixels)
    width, height, rgba = pixels
    if max(width, height) > _MAX_SIDE:
        raise ValueError(f"a GIF's sides are at most {_MAX_SIDE:,} pixels, so use PNG instead")
    colors, indexes = _number_colors(rgba)
    palette = b"".join(color.ljust(3, b"\0") for color in colors).ljust(256 * 3, b"\0")
    parts = [SIGNATURES[1], _SCREEN.pack(width, height, _HAS_PALETTE | 7), palette]
    if _SEE_THROUGH in colors:
        control = _CONTROL.pack(_HAS_TRANSPARENCY, colors[_SEE_THROUGH])
        parts += [_EXTENSION_MARK, _CONTROL_LABEL, _to_blocks(control)]
    parts += [_FRAME_MARK, _FRAME.pack(0, 0, width, height, 0), bytes([8])]
    parts += [_to_blocks(_pack(_compress(indexes))), _END_MARK]
    return b"".join(parts)


def _read_palette(reader: Reader, flags: int) -> bytes:
    color_count = 2 << (flags & 7) if flags & _HAS_PALETTE else 0
    return reader.take(3 * color_count)


def _read_up_to_frame(reader: Reader) -> list[int]:
    """Pass over comments and the like, and return the opacity of each palette entry."""
    opacities = [OPAQUE] * 256
    while (mark := reader.take(1)) != _FRAME_MARK:
        if mark == _END_MARK:
            raise ValueError("it has no picture in it")
        if mark != _EXTENSION_MARK:
            continue  # Some programs leave stray bytes between blocks.
        label, body = reader.take(1), _read_blocks(reader)
        if label == _CONTROL_LABEL and len(body) == _CONTROL.size:
            flags, index = _CONTROL.unpack(body)
            if flags & _HAS_TRANSPARENCY:
                opacities[index] = 0
    return opacities


def _read_blocks(reader: Reader) -> bytes:
    """Join a run of blocks, each led by its length, up to the empty one that ends the run."""
    return b"".join(reader.take(length) for length in iter(reader.byte, 0))


def _to_blocks(data: bytes) -> bytes:
    blocks = [data[at : at + 255] for at in range(0, len(data), 255)]
    return b"".join(bytes([len(block)]) + block for block in [*blocks, b""])


def _decompress(data: bytes, index_bits: int, count: int) -> bytes:
    """Undo LZW, in which each code stands for a run of pixels that has been seen before."""
    if not 1 <= index_bits <= 8:
        raise ValueError("its pixels are damaged")
    clear, end = 1 << index_bits, (1 << index_bits) + 1
    first_runs = [bytes([index]) for index in range(clear)] + [b"", b""]
    runs, previous, code_bits = list(first_runs), b"", index_bits + 1
    indexes = bytearray()
    waiting = waiting_bits = 0
    for byte in data:
        waiting |= byte << waiting_bits
        waiting_bits += 8
        while waiting_bits >= code_bits:
            waiting, code = divmod(waiting, 1 << code_bits)
            waiting_bits -= code_bits
            if code == clear:
                runs, previous, code_bits = list(first_runs), b"", index_bits + 1
                continue
            if code == end:
                raise ValueError(CUT_SHORT)
            run = _look_up(code, runs, previous)
            indexes += run
            if len(indexes) >= count:
                return bytes(indexes[:count])
            if previous and len(runs) < _MAX_CODES:
                runs.append(previous + run[:1])
                code_bits = min(len(runs).bit_length(), _MAX_CODE_BITS)
            previous = run
    raise ValueError(CUT_SHORT)


def _look_up(code: int, runs: list[bytes], previous: bytes) -> bytes:
    if code < len(runs):
        return runs[code]
    if code == len(runs) and previous:  # A code may name the very run that it is about to add.
        return previous + previous[:1]
    raise ValueError("its pixels are damaged")


def _number_colors(rgba: bytes) -> tuple[dict[bytes, int], bytes]:
    """Give each colour a palette index, and return those with the index of every pixel."""
    colors: dict[bytes, int] = {}
    indexes = bytearray()
    for at in range(0, len(rgba), 4):
        color = bytes(rgba[at : at + 3]) if rgba[at + 3] > OPAQUE // 2 else _SEE_THROUGH
        index = colors.setdefault(color, len(colors))
        if index > 255:
            raise ValueError(
                "it has more than the 256 colours that a GIF holds, so use PNG instead"
            )
        indexes.append(index)
    return colors, bytes(indexes)


def _compress(indexes: bytes) -> Iterator[tuple[int, int]]:
    """The LZW codes for eight-bit indexes, each with the number of bits to write it in."""
    clear, end = 256, 257
    longer_runs: dict[tuple[int, int], int] = {}
    yield clear, end.bit_length()
    code, newest = indexes[0], end
    for index in indexes[1:]:
        if (code, index) in longer_runs:
            code = longer_runs[code, index]
            continue
        yield code, newest.bit_length()
        newest += 1
        longer_runs[code, index] = newest
        code = index
        if newest == _MAX_CODES - 1:
            yield clear, _MAX_CODE_BITS
            longer_runs, newest = {}, end
    yield code, newest.bit_length()
    yield end, (newest + 1).bit_length()


def _pack(codes: Iterator[tuple[int, int]]) -> bytes:
    packed = bytearray()
    waiting = waiting_bits = 0
    for code, code_bits in codes:
        waiting |= code << waiting_bits
        waiting_bits += code_bits
        while waiting_bits >= 8:
            waiting, byte = divmod(waiting, 256)
            waiting_bits -= 8
            packed.append(byte)
    if waiting_bits:
        packed.append(waiting)
    return bytes(packed)
