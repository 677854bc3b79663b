"""What there is in the game, in the handout's words."""

from lab_values import ball_size, columns, height, rows, width

from objectdraw.testing import Bounds, role

brick = role("a brick", alike=rows * columns, size=(width / columns, 18))
paddle = role("the paddle", moved_by="pointer", near=Bounds(0, height - 60, width, height))
ball = role("the ball", moved_by="itself", changes=True, size=ball_size)
