import pytest

from cardgen.frame import model
from cardgen.frame.digests import Digests

FONT = model.Font("a.ttf", "abc")
FRAME = model.Frame(10, 10, ())
ITEMS = [
    model.Run(FONT, 3, 0, 0, (), "a"),
    model.Image(model.Picture("a.png", "abc", "png", 1, 1), FRAME.box),
    model.Group(()),
    model.Inset(FRAME),
    FRAME,
]
NESTED = {"font", "glyphs", "picture", "items", "frame"}


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: type(item).__name__)
def test_every_field_that_shows_changes_the_digest(item):
    digests = Digests()
    for field in set(item._fields) - NESTED:
        is_same = digests.of(item._replace(**{field: 99})) == digests.of(item)
        assert is_same == (field == "elements"), field
