import itertools
import random

from cardgen.frame.rows import pack_rows, total_length


def test_an_exact_fit_stays_in_its_row_and_a_wide_item_stands_alone():
    assert pack_rows([0.1, 0.1, 9, 0.2], float, 0.3, 0.1) == [[0.1, 0.1], [9], [0.2]]
    assert pack_rows([], float, 1, 0) == []


def test_rows_keep_the_order_and_are_as_full_as_they_can_be():
    dice = random.Random(1)
    for _ in range(200):
        widths = [dice.randint(1, 12) for _ in range(dice.randint(1, 20))]
        rows = pack_rows(widths, float, 10, 1)
        assert [width for row in rows for width in row] == widths
        assert all(len(row) == 1 or total_length(row, 1) <= 10 for row in rows)
        for row, following in itertools.pairwise(rows):
            assert total_length([*row, following[0]], 1) > 10
