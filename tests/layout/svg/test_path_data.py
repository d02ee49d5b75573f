import random

import pytest
from fontTools.svgLib.path.parser import parse_path

from cardgen.layout.svg.path_data import plain_path
from cardgen.layout.svg.shapes import PathPen

ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "Z": 0, "T": 2}
NUMBERS = ["0", "1", "-3", "12.5", ".25", "-.1", "1e2", "+7", "2E-1"]


def random_data(rng):
    data = ""
    for kind in ["M", *rng.choices(list(ARGUMENTS), [2, 3, 2, 2, 4, 4, 3, 2, 0.2], k=6)]:
        count = ARGUMENTS[kind] * rng.randint(1, 2) + (rng.random() < 0.01)
        numbers = (rng.choice([" ", ",", ", "]) + rng.choice(NUMBERS) for _ in range(count))
        data += rng.choice([kind, kind.lower()]) + "".join(numbers).replace(" -", "-").lstrip(",")
    return data


def test_the_quick_reader_agrees_with_fonttools():
    rng, read = random.Random(0), 0
    for _ in range(1000):
        data, pen = random_data(rng), PathPen()
        if path := plain_path(data):
            parse_path(data, pen)
            assert path == tuple(pen.segments), data
            read += 1
    assert read > 400


@pytest.mark.parametrize("data", ["", "L1 1", "M1", "M0 0A1 1 0 0 0 1 1", "M0 0z1", "M0 0zl1 1"])
def test_what_is_irregular_is_left_to_fonttools(data):
    assert plain_path(data) is None
