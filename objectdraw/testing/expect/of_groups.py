"""What can be expected of several: whatever can be of each, and how one follows another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from typing import Any

from objectdraw.testing.driver.seeds import repeats
from objectdraw.testing.expect.failures import NoOccasion


class GroupExpectation:
    def __init__(self, members: Sequence[Any]) -> None:
        if not members:
            raise NoOccasion("This could not be checked, as what it is about never happened.")
        self._members = members

    def __getattr__(self, name: str) -> Callable[..., list[Any]]:
        methods = [getattr(each, name) for each in self._members]
        return lambda *given, **named: [method(*given, **named) for method in methods]

    def to_be_distinct(self) -> None:
        """No two overlap, or have the same colour."""
        for one, other in combinations(self._members, 2):
            place, its = one.place, other.place
            one.to_be_clear_of(its)
            if place.color == its.color:
                sentence = f"{place.name} at {place.center} has the same colour as {its.name} at "
                one.fail(f"{sentence}{its.center}.", place.time, place, its)

    def to_keep_coming(self, least: float, most: float) -> None:
        """Each appears so many milliseconds after the one before, right to the end of the run."""
        slack = max(each.actor.delay for each in self._members)  # It may show only once it moves.
        for one, other in pairwise(self._members):
            if not least - slack <= (wait := other.place.time - one.place.time) <= most + slack:
                other.fail(
                    f"{other.actor.name} should come from {least:g} to {most:g} ms after the one "
                    f"before. Yours came after {wait:g}.",
                    other.place.time + 500,
                    one.actor,
                    other.actor,
                )
        last = self._members[-1]
        if (silence := last.run.time - last.place.time) > most + slack:
            sentence = f"More should keep coming after {last.actor.name}, but none came for "
            sentence += f"{silence:.0f} ms."
            last.fail(sentence, last.place.time + most, last.actor)

    def to_form_grid(self, rows: int, columns: int) -> None:
        """They are in so many rows, of so many each."""
        places = sorted((each.place for each in self._members), key=lambda x: x.center_y)
        lengths = [1]
        for above, place in pairwise(places):
            if place.center_y - above.center_y > place.height / 2:
                lengths.append(0)
            lengths[-1] += 1
        if lengths != [columns] * rows:
            self._members[0].fail(
                f"There should be {rows} rows of {columns}. From the top, the rows that can be "
                f"seen have {', '.join(map(str, lengths))}.",
                places[0].time,
                places[0],
                places[-1],
            )

    def to_have_random_colors(self) -> None:
        """Red, green and blue are each drawn from 0 to 255. It takes 20 or more to tell."""
        first, seen = self._members[0], [each.place.rgb for each in self._members]
        channels = dict(zip(("red", "green", "blue"), zip(*seen, strict=True), strict=True))

        def require(condition: bool, finding: str) -> None:
            wanted = f"The red, green and blue of {first.actor.name} should each be random"
            first.that(condition, f"{wanted}, from 0 to 255. In {len(seen)} tries, {finding}.")

        require(len(set(seen)) > 1, f"they were always {seen[0]}")
        require(len(set(seen)) > 0.85 * len(seen), f"there were only {len(set(seen))} colours")
        for one, other in combinations(channels, 2):
            require(channels[one] != channels[other], f"the {one} always equalled the {other}")
        # Chance alone fails each of these less than once in 20,000 times.
        for name, amounts in channels.items():
            least, most = min(amounts), max(amounts)
            require(most - least > 127, f"the {name} stayed from {least} to {most}")
        least, most = min(map(min, seen)), max(map(max, seen))
        require(least < 40 and most > 215, f"all stayed from {least} to {most}")

    def to_come_at_random(self) -> None:
        """The waits between them are not all alike, and go round no cycle."""
        times, last = [each.place.time for each in self._members], self._members[-1]
        waits = [round(later - time) for time, later in pairwise(times)]
        if len(waits) < 2:
            sentence = f"This could not be checked, as {last.actor.name} did not come three times."
            raise NoOccasion(sentence, last.run.cause())
        if repeats(waits):
            last.fail(
                f"The waits should be random. They were {waits[:6]}.", times[-1] + 500, last.actor
            )
