"""Reading what the page sent. Anything of the wrong type is refused."""

from __future__ import annotations

from typing import Any

from flask import abort, request

from objectdraw.checking.errors import CourseError

_LONGEST_TEXT = 10_000
_LARGEST_NUMBER = 1e6
_DECIMAL_PLACES = 4  # As many as the files keep.


class Sent:
    """A JSON object: the request's body, unless another is given."""

    def __init__(self, fields: Any = None) -> None:
        self._fields = request.get_json() if fields is None else fields
        if not isinstance(self._fields, dict):
            abort(400, "A JSON object was expected.")

    def part(self, name: str) -> Sent | None:
        return None if self._fields.get(name) is None else Sent(self._fields[name])

    def is_true(self, name: str) -> bool:
        return self._fields.get(name) is True

    def text(self, name: str) -> str:
        return _text(self._fields.get(name))

    def texts(self, name: str) -> list[str]:
        return [_text(each) for each in self.list_of(name)]

    def number(self, name: str) -> float | None:
        if (value := self._fields.get(name)) is None:
            return None
        if not (type(value) in (int, float) and abs(value) < _LARGEST_NUMBER):
            raise CourseError("Points should be a number such as 2 or -1.5.")
        return round(float(value), _DECIMAL_PLACES)

    def list_of(self, name: str) -> list[Any]:
        if not isinstance(values := self._fields.get(name, []), list):
            abort(400, f"{name} should be a list.")
        return values


def _text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise CourseError(f"Give text of at most {_LONGEST_TEXT:,} characters.")
    return value.encode(errors="replace").decode()
