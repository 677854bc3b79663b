"""What there is in the game, in the handout's words."""

from lab_values import lane_height, road_top, width

from objectdraw.testing import Bounds, role

ROAD = Bounds(0, road_top, width, road_top + 4 * lane_height)
WINDOW = Bounds(0, 0, width, ROAD.bottom + 2 * lane_height)
HOME = Bounds.centered(width / 2, ROAD.bottom + lane_height / 2, 40, 40)
MIDDLES = range(road_top + lane_height // 2, ROAD.bottom, lane_height)
BACKWARDS = {"left": "car_right.png", "right": "car_left.png"}

frog = role(
    "the frog", of="Frog", moved_by="click", size=40, picture="frog.png", near=HOME, slack=8
)
car = role("a car", of="Car", moved_by="itself", size=(60, 36), picture=BACKWARDS.values(), slack=8)
