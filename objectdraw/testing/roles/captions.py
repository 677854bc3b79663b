"""Finding words and numbers among a window's texts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from objectdraw.testing.roles.tracking import Caption
from objectdraw.testing.toolkit.view import have_words, plain

_NUMBER = re.compile(r"(?<!\w)-\d{1,9}(?![\d-])|\d{1,9}")


def is_just(text: str, words: str) -> bool:
    return plain(text) == plain(words) and have_words([text], words)


def caption_saying(captions: list[Caption], words: str) -> Caption | None:
    """The one with least else in it. Of a text and its shadow, the one in front."""
    saying = [each for each in reversed(captions) if have_words([each.text], words)]
    return min(saying, key=lambda each: (len(plain(each.text)), not each.is_readable), default=None)


def numbers_in(captions: Iterable[Caption]) -> list[tuple[int, Caption]]:
    return [(int(found), each) for each in captions for found in _NUMBER.findall(each.text)]


def numbers_after(captions: list[Caption], words: str) -> list[tuple[int, Caption]]:
    """In the caption's own text, or else in the nearest that begins with one, right or below."""
    pattern = re.compile(rf"(?:^| ){re.escape(plain(words))} (?:[^\d ]+ ){{0,2}}?(-?\d{{1,9}})\b")
    found = [(int(x[1]), each) for each in captions if (x := pattern.search(plain(each.text)))]
    if found:
        return found
    if not (caption := caption_saying(captions, words)):  # "Streak" will do for "Current streak".
        return numbers_after(captions, shorter) if (shorter := words.partition(" ")[2]) else []
    left, top, right, bottom = caption.edges

    def distance(pair: tuple[int, Caption]) -> float:
        x, y, _, _ = pair[1].edges
        is_beside = abs(y - top) < (bottom - top) / 2 and x > left
        return abs(x - right) / 10 if is_beside else abs(x - left) + abs(y - bottom)

    bare = [pair for pair in numbers_in(captions) if re.match(r"-?\d", plain(pair[1].text))]
    return sorted((pair for pair in bare if distance(pair) < 100), key=distance)[:1]


def news_in(before: list[Caption], after: list[Caption]) -> list[Caption]:
    """A text is new when it is made or changed, and also when it comes into sight."""
    new = Counter((x.text, x.is_readable) for x in after)
    new -= Counter((x.text, x.is_readable) for x in before)
    return [each for each in after if (each.text, each.is_readable) in new]


def quoted(captions: list[Caption]) -> str:
    """For a message, with any words that the student thinks are showing but are not."""
    seen, lost = (
        " and ".join(dict.fromkeys(repr(x.text[:100]) for x in captions if x.is_readable is flag))
        for flag in (True, False)
    )
    note = lost and f" (covered, on its own colour, or outside the window: {lost})"
    return f"{seen or 'nothing'}{note}"
