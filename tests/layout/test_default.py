"""The default layout holds ordinary data at every size, without a warning."""

import json
from pathlib import Path

import pytest
from support.layouts import lay_out, pixels, runs, svg, words

from cardgen.load.cards.sizes import SIZES

SAMPLES = Path(__file__).parents[3] / "shared/samples"
ART = svg(4, 3, '<path d="M0 0h4v3H0z" fill="lime"/>')
WORDS = "When this enters play, each rival discards a card and you gain 2 gold for it.".split() * 9
NAMES = "cost attack health speed range rarity faction armor magic luck weight era vp gold wood"
FIELDS = dict(zip(NAMES.split(), [3, 4, 7, 2, "long", "rare", "Ember", *range(8)], strict=True))


def card(length, fields, art):
    made = {"name": "Warden of the Sunken Harbor", "type": "creature", "count": 2}
    made |= {"text": " ".join(WORDS[:length]), **dict(list(FIELDS.items())[:fields])}
    return {**made, "art": "a.svg"} if art else made


def laid_out(project, cards, **settings):
    return lay_out(project({"cards.yaml": json.dumps({**settings, "cards": cards}), "a.svg": ART}))


@pytest.mark.parametrize("size", [*SIZES, "poker landscape", "tarot landscape", "a4 landscape"])
def test_every_named_size(project, size):
    loads = [(0, 0), (5, 2), (5, 15), (40, 5), (120, 2)] + ([] if "mini" in size else [(120, 15)])
    cards = [card(*load, art) for load in loads for art in (False, True)]
    result = laid_out(project, cards, size=size, back="default")
    assert result.faults == []
    for made in result.cards:
        assert (made["text"] or "") in words(result.faces.face(made))


@pytest.mark.parametrize("shape", ["rect", "round", "hex"])
@pytest.mark.parametrize(
    ("size", "length", "fields"), [(16, 0, 0), (25, 3, 1), (45, 15, 3), (89, 120, 15)]
)
def test_tokens_and_tiles(project, shape, size, length, fields):
    cards = [
        {**card(n, f, art), "name": "Gold"} for n, f in ((0, 0), (length, fields)) for art in (0, 1)
    ]
    assert laid_out(project, cards, size=size, shape=shape, back="default").faults == []


def test_it_shows_every_field(project):
    fields = {"text": "Gather.", "flavor": "At last.", "type": "deed", "count": 3, "art": "a.svg"}
    fields |= {"cost": 0, "hit_points": 7, "tags": ["old", "loud"], "gives": {"wood": 2, "ore": 1}}
    result = laid_out(project, [{"name": "Rally", **fields}])
    printed = words(result.frame).lower()
    for part in [
        "rally 0 cost",
        "deed x3",
        "7 hit points",
        "old, loud",
        "wood: 2",
        "gather. at last.",
    ]:
        assert part in printed
    assert pixels(result.frame)(30, 20) == (0, 255, 0)
    assert "2 of 3" in words(result.faces.face(result.cards[0], 2))


def test_awkward_values_fit(project):
    name = "Our Market Research Shows That Players Like Really Long Card Names"
    cards = [
        {"name": name, "type": "Legendary Enchantment Creature — Elder Dragon", "cost": "WWW"},
        {"name": "Donaudampfschifffahrtsgesellschaftskapitän", "hash": "0123456789abcdef" * 5},
        {"id": "nameless", "text": "\n".join("abcdefghijklmnop")},
    ]
    assert laid_out(project, cards).faults == []


def test_a_long_address_wraps_whole(project):
    text = "See https://example.com/" + "0123456789abcdef" * 6
    result = laid_out(project, [{"name": "Link", "text": text}])
    assert result.faults == []
    assert text.replace(" ", "") in words(result.frame).replace(" ", "")


@pytest.mark.parametrize(
    ("value", "printed"), [("-", "-"), ("**Rare**", "Rare"), ("2*", "2*"), ("a\\", "a\\")]
)
def test_no_stars_of_its_own_print_around_a_value(project, value, printed):
    result = laid_out(project, [{"name": "A", "text": " ".join(WORDS[:90]), "set": value}])
    assert f"Set: {printed} When" in words(result.frame)


@pytest.mark.parametrize(
    ("fields", "shown"), [({}, "Seer"), ({"answer": "Paris"}, "Paris"), ({"value": "K"}, "K")]
)
def test_the_little_that_a_card_says_is_set_large(project, fields, shown):
    result = laid_out(project, [{"name": "Seer", **fields}])
    [run] = [run for run, _ in runs(result.frame) if run.text == shown]
    assert run.size >= 14 * 25.4 / 72 - 0.01


def test_each_type_has_its_own_colour_whatever_the_order(project):
    def colors(types):
        result = laid_out(project, [{"name": "A", "type": kind} for kind in types])
        assert result.faults == []
        return {c.type: result.faces.face(c).items[0].fill.stops[0][1] for c in result.cards}

    types = [f"kind {number}" for number in range(25)]
    assert len(set(colors(types).values())) == 25 and colors(types) == colors(types[::-1])


@pytest.mark.parametrize(
    ("name", "codes"), [("spider-monkey.xlsx", set()), ("flask.json", {"remote-art"})]
)
def test_real_files(name, codes):
    if not (SAMPLES / name).exists():
        pytest.skip("the samples are not here")
    assert set(lay_out(SAMPLES / name).codes) == codes
