"""Values as they travel between the checker and the player: JSON, and never pickle.

None, booleans, numbers and text travel as themselves. Any other value is a list that starts with
its tag. Containers and the library's own values are copied. What is left stays in the player, and
the checker gets a handle to it.
"""

from __future__ import annotations

from pathlib import Path, PurePath
from typing import Any, cast

import objectdraw
from objectdraw import Color, Font, Location
from objectdraw.testing import Hint, ProgramError
from objectdraw.testing.errors import as_trace

MOST_ITEMS = 100_000  # In one value, all told.
_DEEPEST = 50
_LARGEST_INT = 10**1000

PLAIN_TYPES: tuple[Any, ...] = (bool, int, float, str, bytes, list, tuple, set, frozenset, dict)
_SEQUENCES: dict[str, Any] = {each.__name__: each for each in (list, tuple, set, frozenset)}
SHARED_CLASSES: dict[str, type] = {
    **{each.__name__: each for each in (*PLAIN_TYPES, object, type)},
    **{
        name: cls
        for name in objectdraw.__all__
        if isinstance(cls := getattr(objectdraw, name), type)
    },
}


class TooBig(Exception):
    """A value is too large or too deep to send, as one that holds itself is."""


class Codec:
    """Each side adds what to do with the values that cannot be copied."""

    def encode(self, value: object) -> Any:
        self._items = 0
        return self._encode(value, 0)

    def decode(self, data: Any) -> Any:
        """Raises ValueError, TypeError or LookupError if this is no encoded value."""
        if not isinstance(data, list | dict):
            return data
        tag, *parts = data
        if tag in _SEQUENCES:
            return _SEQUENCES[tag](map(self.decode, parts))
        match tag:
            case "dict":
                return {self.decode(key): self.decode(value) for key, value in parts}
            case "bytes":
                return bytes.fromhex(*parts)
            case "path":
                return Path(*parts)
            case "class":
                return SHARED_CLASSES[parts[0]]
            case "Location" | "Color" | "Font":
                return SHARED_CLASSES[tag](*parts)
            case "Hint":
                message, kind, file, line, *names = parts
                return Hint(str(message), str(kind), str(file), int(line), *map(str, names))
            case "ProgramError":
                message, who, kind, file, line, class_name, trace = parts
                error = ProgramError(str(message), str(who), str(kind))
                error.file, error.line, error.class_name = str(file), int(line), str(class_name)
                error.trace = as_trace(trace)
                return error
        return self.decode_other(tag, parts)

    def encode_other(self, value: object) -> list[Any]:
        raise NotImplementedError

    def decode_other(self, tag: str, parts: list[Any]) -> Any:
        raise NotImplementedError

    def encode_text(self, text: str) -> str:
        return text

    def encode_part(self, value: object) -> Any:
        """For encode_other, to encode something that lies within its value."""
        return self._encode(value, _DEEPEST // 2)

    def _encode(self, value: Any, depth: int) -> Any:
        self._items += 1
        if self._items > MOST_ITEMS or depth > _DEEPEST:
            raise TooBig
        kind = type(value)
        if value is None or kind in (bool, float) or (kind is int and abs(value) < _LARGEST_INT):
            return value
        if kind is str:
            return self.encode_text(value)
        if kind in (list, tuple, set, frozenset):
            return [kind.__name__, *(self._encode(each, depth + 1) for each in value)]
        if kind is dict:
            pairs = [[self._encode(each, depth + 1) for each in pair] for pair in value.items()]
            return ["dict", *pairs]
        return self._copy_of(value, kind) or self.encode_other(value)

    def _copy_of(self, value: Any, kind: type) -> list[Any] | None:
        if kind is bytes:
            return ["bytes", value.hex()]
        if issubclass(kind, PurePath):
            return ["path", self.encode_text(str(value))]
        if issubclass(kind, type) and SHARED_CLASSES.get(value.__name__) is value:
            return ["class", cast(type, value).__name__]
        if kind is Location:
            return ["Location", value.get_x(), value.get_y()]
        if kind is Color:
            return ["Color", value.get_red(), value.get_green(), value.get_blue()]
        if kind is Font:
            return ["Font", value.get_name(), value.get_style(), value.get_size()]
        if kind is Hint:
            names = value.class_name, value.method, value.meant
            return ["Hint", str(value), value.kind, value.file, value.line, *names]
        if kind is ProgramError:
            where = value.file, value.line, value.class_name, [*map(list, value.trace)]
            return ["ProgramError", str(value), value.who, value.kind, *where]
        return None
