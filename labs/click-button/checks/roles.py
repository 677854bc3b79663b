"""What there is in the window, in the handout's words."""

import re

from lab_values import closing, label

from objectdraw.testing import container, number, words

box = container("the box", around=label, square=True, clickable=True)
word = words(label)
counter = number("the counter")


def offers_to_close(click):
    """Did a click bring the closing message, or words to that effect?"""
    news = re.search(r"(?i)click.*to (close|exit|quit|end)\b", " ".join(click.news))
    return click.settled.says(closing) or news is not None
