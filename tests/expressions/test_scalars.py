import pytest

from cardgen.expressions import ExpressionError, compile_expression
from cardgen.expressions.scalars import guess_number, is_true, parse_flag, parse_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 3.0 ", 3),
        ("+1", 1),
        ("−2", -2),
        ("1,5", 1.5),
        ("1e3", 1000),
        (".5", 0.5),
        ("0,125", 0.125),
    ],
)
def test_a_number_is_read_however_it_is_written(text, number):
    assert repr(parse_number(text)) == repr(number)
    assert compile_expression("x + 0")({"x": text}) == number


@pytest.mark.parametrize("text", ["", "1,000", "−1,000", "1,2,3", ",5", "nan", "inf", "1e999", "X"])
def test_text_that_is_not_one_number_is_refused(text):
    assert parse_number(text) is None
    with pytest.raises(ExpressionError):
        compile_expression("x + 0")({"x": text})


def test_text_stays_text_where_a_number_is_not_required():
    assert guess_number("1E3") is None
    sources = ("x * 2", "x | int(-1)", "x == 1.5", "x < '1,6'")
    values = [compile_expression(source)({"x": "1,5"}) for source in sources]
    assert values == ["1,51,5", -1, False, True]


def test_a_flag_knows_more_words_than_a_condition():
    assert [parse_flag(text) for text in ("Y", "✓", "off", "-", "2")] == [1, 1, 0, 0, None]
    assert all(map(is_true, ("off", "0", "-")))
    assert not any(map(is_true, ("FALSE", "no", "", 0, None)))
