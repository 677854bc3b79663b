"""What all expectations share: building the message, and owning up to doubt."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Generic, NoReturn, TypeVar, cast

from objectdraw.testing.errors import CannotTell
from objectdraw.testing.expect.actors import Actor, Sighting
from objectdraw.testing.expect.failures import Evidence, Highlight, Unmet, sentence_case
from objectdraw.testing.expect.run import Run
from objectdraw.testing.toolkit.paths import Bounds

Subject = TypeVar("Subject")
Method = TypeVar("Method", bound=Callable[..., Any])


class Expectation(Generic[Subject]):
    def __init__(self, subject: Subject, run: Run, tip: str) -> None:
        self.subject, self.run, self.tip = subject, run, tip

    def fail(
        self,
        sentence: str,
        time: float,
        *marked: object,
        expected: Bounds | None = None,
        tip: str = "",
    ) -> NoReturn:
        """`tip` suits this very failure. The check's own tip is for any, and comes second."""
        marks = [each.mark() for each in marked if isinstance(each, Actor | Sighting)]
        marks += [each for each in marked if isinstance(each, Highlight)]
        marks += [Highlight("", expected)] if expected else []
        if self.run.is_racing:
            tip = "It changes too fast to watch. Remember that pause counts in milliseconds."
        cause = self.run.cause(f"{tip} {self.tip}".strip())
        raise Unmet(sentence_case(sentence), cause, Evidence(self.run.app, time, marks))


def unless_misread(method: Method) -> Method:
    """If it fails, but would pass with a drawing read in another way, a person must decide."""

    @functools.wraps(method)
    def checked(self: Expectation[Any], *arguments: Any, **named: Any) -> Any:
        try:
            return method(self, *arguments, **named)
        except Unmet as unmet:
            values = [self.subject, *arguments]
            for index, value in enumerate(values):
                for rival in value.rivals() if isinstance(value, Actor | Sighting) else ():
                    tried = [*values[:index], rival, *values[index + 1 :]]
                    try:
                        method(type(self)(tried[0], self.run, ""), *tried[1:], **named)
                    except Unmet:
                        continue
                    raise _doubt(value, rival, unmet) from None
            raise

    return cast(Method, checked)


def _doubt(taken: Actor | Sighting, rival: Actor | Sighting, unmet: Unmet) -> CannotTell:
    one, other = (each if isinstance(each, Sighting) else each.start for each in (taken, rival))
    doubt = CannotTell(
        f"It is not clear which part of the drawing is {taken.name}. The part {one} was taken "
        f"for it, and does not pass this check. The part {other} would."
    )
    vars(doubt)["evidence"] = unmet.evidence
    return doubt
