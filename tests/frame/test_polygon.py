import math
import random

from cardgen.frame.geometry import ellipse, rectangle, translate
from cardgen.frame.model import Box
from cardgen.frame.polygon import Polygon


def test_a_moved_circle_contains_the_points_within_its_radius():
    circle = Polygon(ellipse(Box(-10, -10, 20, 20)), translate(30, 5))
    dice = random.Random(2)
    for _ in range(500):
        x, y = dice.uniform(15, 45), dice.uniform(-10, 20)
        distance = math.hypot(x - 30, y - 5)
        assert abs(distance - 10) < 0.1 or circle.contains(x, y) == (distance < 10)


def test_a_ring_inside_another_is_a_hole_only_by_the_even_odd_rule():
    rings = Polygon(rectangle(Box(0, 0, 9, 9)) + rectangle(Box(3, 3, 3, 3)))
    assert rings.contains(4, 4) and not rings.contains(4, 4, even_odd=True)
    assert not Polygon(()).contains(0, 0)
