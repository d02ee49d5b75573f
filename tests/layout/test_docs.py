"""The reference pages, the editor schema and the examples agree with the code."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from support.layouts import lay_out

from cardgen.expressions.filters import FILTERS, TESTS
from cardgen.layout.elements import ELEMENTS
from cardgen.layout.language.filters import layout_filters
from cardgen.layout.language.options import LAYOUT
from cardgen.layout.language.schema import layout_schema
from cardgen.layout.language.sources import BUILTIN_FOLDER
from cardgen.layout.project_fields import ProjectFields

REPOSITORY = Path(__file__).parents[2]
EXAMPLES = [
    REPOSITORY / "examples" / name
    for name in ("trading-card", "playing-cards", "hex-tiles", "own-frame")
]


def section(page, heading):
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.split(r"^## ", text.split(f"\n## {heading}\n")[1], flags=re.M)[0]


def rows(text):
    return [line for line in text.splitlines() if line.startswith("| `")]


def first_column(text):
    return {
        name for row in rows(text) for name in re.findall(r"`([^`(]+)[^`]*`", row.split(" | ")[0])
    }


def option_rows():
    owners = {}
    for element, kind in ELEMENTS.items():
        for key, option in kind.options.items():
            default = "" if option.default in (None, []) else f"`{str(option.default).lower()}`"
            owners.setdefault((key, option.about, default), []).append(element)
    for (key, about, default), names in owners.items():
        others = [name for name in ELEMENTS if name not in names]
        on = ", ".join(names) if len(others) > 5 else f"all but {', '.join(others)}"
        yield f"| `{key}` | {on if others else 'all'} | {about} | {default} |"


def test_the_reference_lists_every_key_and_element():
    assert sorted(rows(section("layouts.md", "Options"))) == sorted(option_rows())
    assert first_column(section("layouts.md", "Elements")) == set(ELEMENTS)
    assert rows(section("layouts.md", "The file")) == [
        f"| `{k}` | {v} |" for k, v in LAYOUT.items()
    ]


def test_the_reference_lists_every_filter_and_test():
    assert first_column(section("expressions.md", "Filters")) == set(FILTERS)
    assert first_column(section("expressions.md", "Tests")) == set(TESTS)
    assert first_column(section("expressions.md", "Filters in layouts")) == set(
        layout_filters(None, ProjectFields({}, (), False, {}, {}), str)
    )


def test_the_layouts_in_the_docs_are_real(laid):
    page = (REPOSITORY / "docs/layouts.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, flags=re.S)
    assert len(blocks) == page.count("```yaml")
    for name, block in blocks:
        if name.startswith("examples/"):
            assert block in (REPOSITORY / name).read_text(encoding="utf-8")
        else:
            laid(block, "[{name: Rally, type: deed, cost: 2, text: Gather., art: ''}]", top="")


def test_the_schema_takes_real_layouts_and_refuses_wrong_ones():
    validator = jsonschema.Draft202012Validator(layout_schema())
    validator.check_schema(validator.schema)
    paths = [path for example in EXAMPLES for path in example.glob("layouts/*.yaml")]
    for path in [*paths, *BUILTIN_FOLDER.glob("*.yaml")]:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    for wrong in ({"type": "circle"}, {"type": "rect", "src": "a"}, {"box": [1]}, {"fit": "fill"}):
        assert not validator.is_valid({"elements": {"a": wrong}})


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_example_is_clean(check, example):
    assert check(example, "--strict") == []


def test_the_standard_deck_has_its_pips():
    faces, cards, _ = lay_out(EXAMPLES[1])
    pips = [[e.name for e in faces.face(card).elements].count("pips.item") for card in cards]
    assert pips == [0, *range(2, 11), 0, 0, 0] * 4
