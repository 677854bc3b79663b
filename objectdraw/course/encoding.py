"""Turning bytes into text, however an editor or a spreadsheet program saved them."""

import codecs
import re

# With every encoding to choose from, a short name such as Núñez is taken for another alphabet.
# Latin-1 fits any bytes, so a file in another code page can always be written back as it was.
_LIKELY = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "latin-1")


def decode(data: bytes, declared: str = "") -> tuple[str, str]:
    """Give the text, and Python's name for its encoding.

    `declared` is an encoding that the file names itself, which is believed if the bytes fit it.
    """
    # Imported here, so that a command which reads no text does not wait for it.
    import chardet
    from chardet.registry import lookup_encoding

    found = chardet.detect(
        data,
        include_encodings=[*_LIKELY, lookup_encoding(declared) or "utf-8"],
        max_bytes=len(data) + 1,
        compat_names=False,
    )
    encoding = codecs.lookup(found["encoding"] or "utf-8").name  # None means that it is not text.
    return data.decode(encoding, "replace"), encoding


def text_of(data: bytes) -> str:
    """The text, with its lines ended as on Unix."""
    return re.sub(r"\r\n?", "\n", decode(data)[0])
