"""A record as JSON, a page at a time. It comes from the program's process, so none is trusted."""

from __future__ import annotations

import contextlib
import functools
import types
import typing
from collections.abc import Callable, Iterator
from typing import Any

from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.record import Entry, Glide, Picture, RunRecord, Step, span_of

_BYTES_OF_A_PAGE = 2_000_000  # Roughly. A message between processes can hold four times as much.
_LARGEST_NUMBER = 1e13
_ENTRIES = {cls.__name__: cls for cls in typing.get_args(Entry)}


def prepare_to_read() -> None:
    """For a process that is about to fork, so that no fork has to."""
    for kind in _ENTRIES.values():
        reader_of(kind)


def page_of(record: RunRecord, since: int) -> dict[str, Any]:
    """What follows the first `since` entries, or as much of it as one message should hold."""
    entries, size = [], 0
    for entry in record.entries[since:]:
        entries.append((type(entry).__name__, entry))
        if (size := size + _size_of(entry)) > _BYTES_OF_A_PAGE:
            break
    has_more = since + len(entries) < len(record.entries)
    return {"entries": entries, "end": record.end, "has_more": has_more}


def read_page(page: Any, record: RunRecord) -> bool:
    """Add a page to a copy of its record, and say whether more is to come."""
    with refusing_nonsense():
        for name, fields in page["entries"]:
            entry = reader_of(_ENTRIES[name])(fields)
            if isinstance(entry, Step | Glide):
                _require_order(entry, span_of(record.steps[-1])[1] if record.steps else 0)
            record.add(entry)
        record.end = reader_of(float)(page["end"])
        return page["has_more"] is True


@contextlib.contextmanager
def refusing_nonsense() -> Iterator[None]:
    """Surrounds a use of what the program has sent, which may not hold together."""
    try:
        yield
    except (TypeError, ValueError, LookupError, ArithmeticError):
        raise ProgramError("The program's account of its window makes no sense.") from None


@functools.cache
def reader_of(kind: Any) -> Callable[[Any], Any]:
    """A function that makes a value of this type from its JSON, or else raises."""
    container, parts = typing.get_origin(kind), typing.get_args(kind)
    if container in (types.UnionType, typing.Union):  # Something, or None.
        read = reader_of(parts[0])
        return lambda value: None if value is None else read(value)
    if container is list or ... in parts:
        if parts[0] in (int, float):
            return lambda values: container(_numbers(values, parts[0]))
        read = reader_of(parts[0])
        return lambda values: container(map(read, _exactly(list, values)))
    if container is tuple or issubclass(kind, tuple):
        readers = [*map(reader_of, parts or typing.get_type_hints(kind).values())]
        make = container or kind._make
        return lambda values: make(
            [read(each) for read, each in zip(readers, _exactly(list, values), strict=True)]
        )
    return functools.partial(_number if kind in (int, float) else _exactly, kind)


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _number(kind: type, value: Any) -> Any:
    if type(value) not in (int, kind) or not -_LARGEST_NUMBER < value < _LARGEST_NUMBER:
        raise ValueError
    return value


def _numbers(values: Any, kind: type) -> Any:
    """The same for a list, which may be long."""
    if not {int, kind}.issuperset(map(type, _exactly(list, values))):
        raise TypeError
    if not sum(map(abs, values)) < _LARGEST_NUMBER * (len(values) + 1):
        raise ValueError
    return values


def _require_order(step: Step | Glide, latest: float) -> None:
    start, end = span_of(step)
    if not latest <= start <= end:
        raise ValueError
    if isinstance(step, Glide):
        if not step.moves:
            raise ValueError
        for _, times, across, down in step.moves:
            is_inside = start <= times[0] and times[-1] <= end
            if not (
                is_inside and len(times) == len(across) == len(down) and times == sorted(times)
            ):
                raise ValueError


def _size_of(entry: Entry) -> int:
    match entry:
        case Glide():
            return sum(20 * len(each.times) for each in entry.moves)
        case Step():
            figures = [each for _, its in entry.drawn for each in its]
            figures += entry.surround.figures if entry.surround else ()
            size = 50 + 20 * len(entry.slides) + 8 * (len(entry.gone) + len(entry.raised))
            return size + sum(60 + 4 * len(each.points) + 6 * len(each.text) for each in figures)
        case Picture():
            return len(entry.png)
    return 300
