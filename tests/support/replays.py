"""What a replay shows when it opens, worked out as the page's player does."""

from objectdraw.testing import Bounds

SLACK = 8  # Pixels by which what is drawn may stick out of its mark.


def flaws_in(replay):
    """Each way in which it would mislead a student."""
    moment = replay["moment"]
    if not replay["start"] <= moment <= replay["end"]:
        yield "It opens outside its own times."
    drawn, window = drawn_at(replay, moment)
    # The player shows up to a window's size beyond each edge.
    view = Bounds(-window.width, -window.height, 2 * window.width, 2 * window.height)
    for mark in (each for each in replay["marks"] if not each.get("expected")):
        name, places = mark["label"], [each for each in mark["places"] if each[0] <= moment]
        if not places:
            yield f"{name} has yet to appear."
            continue
        place, vanished = Bounds(*places[-1][1:]), mark.get("vanished")
        if not view.holds(place):
            yield f"{name} is out of view, {place}."
        elif vanished is not None and vanished <= moment:
            if vanished < replay["start"]:
                yield f"{name} went before the replay starts."
        elif not any(place.holds(each, SLACK) for each in drawn):
            yield f"Nothing is drawn where {name} is marked, {place}."
    if (model := replay["model"]) is None:
        yield "The model is not shown."
    elif not model["needed_fewer"]:
        its, own = cause_in(model, moment + model["offset"]), cause_in(replay, moment)
        if its != own:
            yield f"The model's latest action is {its}, and the student's is {own}."


def cause_in(clip, time):
    """The number and the verb of the latest action by then, if it is in the clip."""
    verbs = [words.split()[0] for at, words, *_ in clip["actions"] if at <= time + 1e-6]
    return (clip["actions_before"] + len(verbs), verbs[-1]) if verbs else None


def drawn_at(clip, time):
    """The bounds of each figure and widget, and of the canvas, measured from its corner."""
    shapes, surround = {}, None
    for _, slides, gone, drawn, _, changed in (each for each in clip["steps"] if each[0] <= time):
        for number, dx, dy in zip(slides[::3], slides[1::3], slides[2::3], strict=True):
            shapes[number] = [each.shifted(dx, dy) for each in shapes[number]]
        for number in gone:
            shapes.pop(number, None)
        shapes |= {number: list(map(_bounds_of, figures)) for number, figures in drawn}
        surround = changed or surround
    _, (left, top, width, height), _, widgets, _ = surround
    bounds = [each for figures in shapes.values() for each in figures]
    bounds += [_bounds_of(each).shifted(-left, -top) for each in widgets]
    return bounds, Bounds(0, 0, width, height)


def _bounds_of(figure):
    xs, ys = figure[1][::2], figure[1][1::2]
    return Bounds(min(xs), min(ys), max(xs), max(ys))
