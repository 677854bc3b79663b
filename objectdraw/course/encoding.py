"""Turning bytes into text, however an editor or a spreadsheet program saved them."""

import codecs

# With every encoding to choose from, a short name such as Núñez is taken for another alphabet.
_LIKELY = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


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
    # chardet names no encoding for a file that is rich in control characters.
    encoding = codecs.lookup(found["encoding"] or "cp1252").name
    return data.decode(encoding, "replace"), encoding
