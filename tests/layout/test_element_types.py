"""A type of element is one record: nothing else needs to know about it."""

import re
from pathlib import Path

import jsonschema
import pytest
from support.layouts import pixels

import cardgen.layout
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, Box, Shape
from cardgen.layout.boxes.arranging import Placed
from cardgen.layout.boxes.painting import Painted
from cardgen.layout.elements import ELEMENTS
from cardgen.layout.language.kinds import whole
from cardgen.layout.language.options import PANEL, Option
from cardgen.layout.language.schema import layout_schema
from cardgen.layout.language.specs import ElementType


def measure_tally(arranger, element, request):
    return Placed(element, 4 * element.options["marks"], 10, request.scale)


def paint_tally(painter, placed, box, canvas):
    lefts = [box.x + 4 * index for index in range(placed.element.options["marks"])]
    return Painted([Shape(rectangle(Box(x, box.y, 2, box.height)), BLACK) for x in lefts])


TALLY = ElementType(
    "tally",
    {**PANEL, "marks": Option(whole(0, 9), "How many bars it has.")},
    required="marks",
    content="marks",
    bind=lambda binder, element, scope: element.options["marks"] > 0,
    measure=measure_tally,
    paint=paint_tally,
)


@pytest.fixture(autouse=True)
def tally(monkeypatch):
    monkeypatch.setitem(ELEMENTS, "tally", TALLY)


def test_a_new_type_is_bound_measured_and_painted(laid):
    layout = """
        elements:
          line:
            type: row
            box: [10, 10, 40, 10]
            elements:
              none: {type: tally, marks: 0}
              cost: {type: tally, marks: "{{ card.cost }}", fill: red}
              after: {type: rect, w: 5}
    """
    result = laid(layout, "[{name: Rally, cost: 3}]")
    assert result.boxes("none") == []
    assert result.box("cost") == (10, 10, 12, 10) and result.box("after") == (22, 10, 5, 10)
    color_at = pixels(result.frame)
    assert [color_at(x, 15) for x in (11, 13, 19)] == [(0, 0, 0), (255, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    ("element", "code", "words"),
    [
        ("{type: tally}", "missing-key", "Add 'marks'."),
        ("{type: tally, marks: 10}", "bad-value", "from 0 to 9"),
        ("{type: tally, mark: 1}", "unknown-key", "Did you mean 'marks'?"),
        ("{type: rect, marks: 1}", "unknown-key", "It belongs to tally."),
        ("{type: taly, marks: 1}", "bad-value", "Did you mean 'tally'?"),
    ],
)
def test_a_new_type_is_validated(laid, element, code, words):
    [fault] = laid(f"elements: {{a: {element}}}", faults=True).faults
    assert fault.code == code and words in f"{fault.message} {fault.hint}"


def test_a_new_type_is_in_the_schema():
    validator = jsonschema.Draft202012Validator(layout_schema())
    assert validator.is_valid({"elements": {"a": {"type": "tally", "marks": 3}}})
    assert not validator.is_valid({"elements": {"a": {"type": "tally", "marks": 10}}})


def test_no_code_asks_which_type_an_element_has():
    asks = re.compile(r"\.type(\.name)? (==|!=|in|not in|is|is not) [\"(A-Z]")
    folder = Path(cardgen.layout.__file__).parent
    paths = set(folder.rglob("*.py")) - set(folder.glob("svg/*"))  # There, CSS tokens have types.
    assert [path for path in paths if asks.search(path.read_text(encoding="utf-8"))] == []
