"""The numbers and words that the handout fixes. Lengths are in pixels, and times in ms."""

COURT_SIZE = 400
LINE_SHARE = 0.25  # Of the way down the court.
BOX_IN_BALLS = 3
BOX_STEP, BOX_DELAY = 2, 20
BALL_STEP, BALL_DELAY = 2, 10
HIT, MISS = "You got it!", "Try again!"
STREAK = "Current streak"
CELEBRATION = 1000
