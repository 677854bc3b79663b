"""What there is in the game, in the handout's words."""

from lab_values import colors, correct, dark_below, darks, incorrect, white_above, whites

from objectdraw.testing import container, empty_spot, number, role

swatch = role("the swatch", moved_by="drag")
baskets = [container(f"the {word} basket", around=word) for word in (darks, whites, colors)]
floor = empty_spot()
rights = number(f"the {correct} count", after=correct)
wrongs = number(f"the {incorrect} count", after=incorrect)


def right_basket(moment):
    total = sum(moment[swatch].rgb)
    return baskets[0 if total < dark_below else 1 if total > white_above else 2]


def why(moment):
    """A tip for a drop that was counted wrongly."""
    return f"A sum of {sum(moment[swatch].rgb)} belongs in {right_basket(moment).name}."
