"""What there is in the game, in the handout's words."""

from lab_values import court_size, streak

from objectdraw.testing import area, line, number, role

court = area("the court", court_size, court_size)
height_line = line("the line", across=court, at=0.25)
box = role("the box", of="Box", square=True)
ball = role("a ball", of="Ball", size=box.times(1 / 3), moved_by="itself", after_action=True)
lands = ball.stops(within=court)
count = number("the streak", after=streak)
