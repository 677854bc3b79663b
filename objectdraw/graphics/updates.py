"""Counting the moments at which the original has Tk take in its waiting events.

Its getKey drops a key that was taken in before the call, but not one that was still waiting. So a
key pressed during a sleep answers the next getKey, unless something is drawn in between.
"""

count = 0


def note() -> None:
    global count
    count += 1
