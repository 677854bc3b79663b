"""Which shapes a person takes for one thing, and which of those are only its trimmings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from objectdraw.testing.toolkit.paths import shift_between
from objectdraw.testing.toolkit.tracks import Track, is_same_size, size_of
from objectdraw.testing.toolkit.view import Edges, overlap

_MOST_NEIGHBOURS = 100  # Each shape is compared with no more than this many.
_MOMENTS_COMPARED = 16


def groups_of(tracks: list[Track], are_one: Callable[[Track, Track], bool]) -> list[list[Track]]:
    """Shapes that came together, touch, and stay together. Each group is back to front."""
    by_birth = defaultdict(list)
    for track in tracks:
        by_birth[track.birth].append(track)
    groups = {track: [track] for track in tracks}
    for siblings in by_birth.values():
        siblings.sort(key=lambda track: track.first[0])
        for index, one in enumerate(siblings):
            for other in siblings[index + 1 : index + 1 + _MOST_NEIGHBOURS]:
                if other.first[0] > one.first[2] + 3:
                    break
                if groups[one] is not groups[other] and are_one(one, other):
                    small, large = sorted((groups[one], groups[other]), key=len)
                    large += small
                    groups.update(dict.fromkeys(small, large))
    distinct = {id(group): group for group in groups.values()}.values()
    return [sorted(group, key=lambda track: track.depth) for group in distinct]


def body_of(group: list[Track]) -> list[Track]:
    """A group without its labels, outlines and shadows."""
    drawn = [track for track in group if track.look.kind != "text"] or group
    if len(drawn) > _MOST_NEIGHBOURS:
        return drawn
    body = [part for part in drawn if not any(_trims(part, other) for other in drawn)]
    return body or drawn


def area_of(box: Edges) -> float:
    width, height = size_of(box)
    return max(width, 1) * max(height, 1)


def are_side_by_side(one: Track, other: Track) -> bool:
    """Are they alike, and only touching, as bricks or beads are?"""
    is_alike = one.look[:2] == other.look[:2] and is_same_size(one.first, other.first)
    return is_alike and not overlap(one.first, other.first, slack=-2)


def belong_together(one: Track, other: Track) -> bool:
    are_pictures = one.look.kind == other.look.kind == "image"  # Cars may drive side by side.
    if not overlap(one.first, other.first, slack=-2 if are_pictures else 2):
        return False
    if _leads_away(one, other) or _leads_away(other, one):
        return False
    if len(one.times) > 1 and one.times == other.times and _stays_put(one) and _stays_put(other):
        return True  # They grow or go together.
    if not (_keeps_up(one, other) and _keeps_up(other, one)):
        return False
    if one.birth or one.first != one.last or len(one.boxes) > 2:
        return True
    # All scenery keeps still together, so that alone proves nothing.
    back, front = sorted((one, other), key=lambda track: track.depth)
    if front.look.kind == "text" and back.look.kind != "text":
        is_inside = shared_area(back.first, front.first) > 0.8 * area_of(front.first)
        return is_inside and area_of(back.first) < 40 * area_of(front.first)
    return _trims(back, front) or _trims(front, back) or _is_bevel(back.first, front.first)


def _is_bevel(outer: Edges, inner: Edges) -> bool:
    """Does one show only as a thin rim around the other?"""
    rims = inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3]
    return min(rims) >= 0 and 0 < max(rims) <= min(min(size_of(inner)) / 3, 5)


def _leads_away(line: Track, other: Track) -> bool:
    """Is it a still line that only ends at the other, as one that joins two dots does?"""
    is_long = max(size_of(line.first)) > 2 * max(size_of(other.first))
    return line.look.kind == "line" != other.look.kind and is_long and line.first == line.last


def _stays_put(track: Track) -> bool:
    return not any(box and any(shift_between(track.first, box)) for box in track.boxes)


def _keeps_up(one: Track, other: Track) -> bool:
    """Do their centres stay the same way apart, whenever both are there?"""
    dx, dy = _offset(one.first, other.first)
    stride = max(len(one.times) // _MOMENTS_COMPARED, 1)
    for time in one.times[::-stride]:
        mine, theirs = one.at(time), other.at(time)
        if mine and theirs:
            x, y = _offset(mine, theirs)
            if abs(x - dx) > 2.5 or abs(y - dy) > 2.5:
                return False
    return True


def _trims(part: Track, other: Track) -> bool:
    """Is a part the outline or the shadow of another?"""
    if part is other:
        return False
    gap = max(abs(mine - theirs) for mine, theirs in zip(part.first, other.first, strict=True))
    side = min(size_of(other.first))
    if other.look.filled and not part.look.filled and part.look.kind != "image":
        return gap <= min(side / 4, 4)
    is_behind = part.depth < other.depth and (other.look.filled or not part.look.filled)
    is_behind |= part.depth < other.depth and other.look.kind == "image"
    reach = min(max(size_of(other.first)) / 3, 0.7 * side, 12)  # A thin bar's falls as far as any.
    return is_behind and is_same_size(part.first, other.first) and gap <= reach


def _offset(one: Edges, other: Edges) -> tuple[float, float]:
    left, top, right, bottom = (mine - theirs for mine, theirs in zip(one, other, strict=True))
    return (left + right) / 2, (top + bottom) / 2


def shared_area(one: Edges, other: Edges) -> float:
    width = min(one[2], other[2]) - max(one[0], other[0])
    height = min(one[3], other[3]) - max(one[1], other[1])
    return max(width, 0) * max(height, 0)
