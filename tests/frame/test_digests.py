import pytest

from cardgen.frame import model
from cardgen.frame.digests import Digests
from cardgen.frame.geometry import ellipse

FONT = model.Font("a.ttf", "abc")
FRAME = model.Frame(10, 10, ())
ITEMS = [
    model.Run(FONT, 3, 0, 0, (), "a"),
    model.Image(model.Picture("a.png", "abc", "png", 1, 1), FRAME.box),
    model.Shape(ellipse(FRAME.box)),
    model.Group(()),
    model.Inset(FRAME),
    FRAME,
]
NESTED = {"font", "glyphs", "path", "picture", "items", "frame", "stand_in"}


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: type(item).__name__)
def test_every_field_that_shows_changes_the_digest(item):
    digests = Digests()
    for field in set(item._fields) - NESTED:
        is_same = digests.of(item._replace(**{field: 99})) == digests.of(item)
        assert is_same == (field == "elements"), field


def test_a_path_and_a_stand_in_go_by_what_they_show():
    def digests_of(width):
        frame = FRAME._replace(items=(model.Shape(ellipse(model.Box(0, 0, width, 5))),))
        stand_in = FRAME._replace(stand_in=model.StandIn(None, lambda: frame))
        return {Digests().of(frame), Digests().of(stand_in)}

    assert digests_of(5.5) == digests_of(5.5)
    assert not digests_of(5.5) & digests_of(6.5)
