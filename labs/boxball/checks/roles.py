"""What there is in the game, in the handout's words."""

from lab_values import court_size, streak

from objectdraw.testing import area, line, number, role

court = area("the court", court_size, court_size)
height_line = line("the line across the court", across=court, at=1 / 4)
box = role("the box", of="Box", square=True)
ball = role("a ball", of="Ball", size=box.times(1 / 3), after_action=True, moved_by="itself")
count = number("the streak", after=streak.split()[-1])
