"""Reading image files.

PNG, GIF and PPM always go through our own decoders, so they give the same pixels on every
machine. The formats that we have no decoder for go to Pillow.
"""

from __future__ import annotations

import importlib
import os
import threading

from objectdraw.coaching.files import FileName, find_file
from objectdraw.images import pillow
from objectdraw.scene.image import Image, Pixels

# Files are known by their first bytes, since people rename them.
_OWN_CODECS = {b"\x89PNG": "png", b"GIF8": "gif"} | {b"P%d" % kind: "ppm" for kind in (2, 3, 5, 6)}
_PILLOW_FORMATS = {b"\xff\xd8\xff": "JPEG", b"BM": "BMP", b"P1": "PBM", b"P4": "PBM"}

MOST_BYTES_CACHED = 128_000_000
_cache: dict[bytes, Pixels] = {}  # By the file's contents, least recently used first.
_cache_lock = threading.Lock()


def get_image(file_name: FileName) -> Image:
    """Load a PNG or GIF file that is beside your program. JPEG needs Pillow."""
    return read_image(find_file(file_name, "get_image"))


def read_image(path: str) -> Image:
    name = os.path.basename(path)
    with open(path, "rb") as file:
        data = file.read()
    try:
        pixels = _cache.get(data) or _decode(data)
    except ValueError as error:
        raise ValueError(f"The image {name} cannot be read: {error}") from None
    _remember(data, pixels)
    return Image(pixels, name)


def _decode(data: bytes) -> Pixels:
    for start, codec in _OWN_CODECS.items():
        if data.startswith(start):
            pixels: Pixels = importlib.import_module(f"{__package__}.codecs.{codec}").decode(data)
            return pixels
    for start, format_name in _PILLOW_FORMATS.items():
        if data.startswith(start):
            return pillow.decode(data, format_name)
    raise ValueError("it is not a PNG or GIF file. Open it in an editor and save it as one.")


def _remember(data: bytes, pixels: Pixels) -> None:
    with _cache_lock:
        is_new = _cache.pop(data, None) is None
        _cache[data] = pixels
        if is_new:
            size = sum(len(file) + len(decoded.rgba) for file, decoded in _cache.items())
            while size > MOST_BYTES_CACHED:
                oldest = next(iter(_cache))
                size -= len(oldest) + len(_cache.pop(oldest).rgba)
