"""JPEG, BMP and PBM files, which only Pillow reads."""

from __future__ import annotations

import io
import warnings

from objectdraw.coaching.packages import missing_package
from objectdraw.images.codecs import MAX_PIXELS
from objectdraw.scene.image import Pixels


class PillowPixels(Pixels):
    """Pixels that Pillow decoded. Most are photographs, so it resizes them too, smoothly."""


def decode(data: bytes, format_name: str) -> PillowPixels:
    try:
        import PIL.Image
        import PIL.ImageOps
    except ImportError:
        # This follows "The image cat.jpg cannot be read: ", and comes before "needs Pillow".
        feature = f"unless you save it as a PNG, a {format_name} file"
        raise ValueError(missing_package(feature, "Pillow")) from None
    try:
        with warnings.catch_warnings():  # Our own limit on size is lower, and better worded.
            warnings.simplefilter("ignore", PIL.Image.DecompressionBombWarning)
            opened = PIL.Image.open(io.BytesIO(data), formats=["JPEG", "BMP", "PPM"])
        with opened:
            if opened.width * opened.height <= MAX_PIXELS:
                upright = (PIL.ImageOps.exif_transpose(opened) or opened).convert("RGBA")
                return PillowPixels(upright.width, upright.height, upright.tobytes())
    except PIL.Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, EOFError, ValueError, IndexError):
        raise ValueError(
            "it is damaged, or is not a PNG, GIF or JPEG file. Save or download it again."
        ) from None
    raise ValueError(f"it has more than {MAX_PIXELS:,} pixels. Make it smaller.")


def resize(old: PillowPixels, width: int, height: int) -> Pixels:
    import PIL.Image

    source = PIL.Image.frombytes("RGBA", (old.width, old.height), old.rgba)
    resized = source.resize((width, height), PIL.Image.Resampling.BICUBIC)
    return Pixels(width, height, resized.tobytes())
