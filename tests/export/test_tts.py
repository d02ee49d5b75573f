"""Sprite sheets, read back as the game reads them."""

import json
import shutil
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageColor
from support.tabletop import assert_tidy, everything, file_of, pieces, read_save, sides

from cardgen.export.tts import sheets as tts_sheets

SAMPLE = Path(__file__).parents[3] / "shared/samples/tts-save.json"
PALETTE = [
    f"rgb({r},{g},{b})" for r, g, b in product(range(70, 256, 26), range(0, 256, 28), (30, 230))
]


def deck_of(count, size="20x28", **more):
    cards = [
        {"name": f"Card {n}", "face_color": PALETTE[n], "back_color": "#248"} for n in range(count)
    ]
    return {"size": size, "cards": cards, **more}


def project_of(**decks):
    return json.dumps({"layout": "face.yaml", "back": "back.yaml", "decks": decks})


def has_color(image, color, x=0.5, y=0.6):
    found = image.getpixel((round(x * (image.width - 1)), round(y * (image.height - 1))))
    return all(abs(a - b) < 12 for a, b in zip(found, ImageColor.getrgb(color), strict=False))


def random_deck(chance):
    size, shape = chance.choice(
        [("20x28", "rect"), ("28x20", "rect"), ("22", "round"), ("22", "hex"), ("22x19", "hex")]
    )
    kind = chance.choice(["card", "card", "card", "token", "standee"])
    count = chance.choice([1, 2, 3, 7, 24, 69, 70, 71] if kind == "card" else [1, 3])
    deck = deck_of(count, size, shape=shape, kind=kind)
    backs = chance.sample(PALETTE, chance.choice([1, 1, 3, 100]))
    for card in deck["cards"]:
        card |= {"back_color": chance.choice(backs), "count": chance.choice([1, 1, 2, 5])}
    return deck


@pytest.mark.parametrize("seed", range(5))
def test_every_copy_is_found_with_its_own_face_and_back(built, seed):
    chance = Random(seed)
    decks = {name: random_deck(chance) for name in ("a", "b", "c")}
    build = built(project_of(**decks))
    cards = {
        f"{name}/card-{n}": card for name in decks for n, card in enumerate(decks[name]["cards"])
    }
    counts = {uid: card["count"] for uid, card in cards.items()}
    save = read_save(build)
    saved = [json.loads((build / f"tts/objects/{name}.json").read_bytes()) for name in decks]

    for found in (pieces(save), [piece for one in saved for piece in pieces(one)]):
        assert Counter(piece["GMNotes"] for piece in found) == counts
        for uid, piece in {piece["GMNotes"]: piece for piece in found}.items():
            face, back = sides(piece)
            assert piece["Nickname"] == cards[uid]["name"]
            assert has_color(face, cards[uid]["face_color"])
            assert has_color(back, cards[uid]["back_color"])
    objects = list(everything(save["ObjectStates"]))
    assert len({thing["GUID"] for thing in objects}) == len(objects)
    sheets = {}
    for thing in objects:
        for number, sheet in thing.get("CustomDeck", {}).items():
            assert sheets.setdefault(number, sheet) == sheet
        if thing["Name"] == "Deck":
            assert thing["DeckIDs"] == [card["CardID"] for card in thing["ContainedObjects"]]
            assert len(thing["DeckIDs"]) > 1
            assert {str(n // 100) for n in thing["DeckIDs"]} == set(thing["CustomDeck"])
    assert_tidy(save)


def test_a_full_sheet_has_no_gaps_and_uses_its_last_cell(built):
    deck = deck_of(70)
    found = pieces(read_save(built(project_of(deck=deck))))
    assert sorted(card["CardID"] for card in found) == list(range(100, 170))
    for card, typed in zip(found, deck["cards"], strict=True):
        face = sides(card)[0]
        assert all(
            has_color(face, typed["face_color"], x, y) for x in (0.02, 0.98) for y in (0.02, 0.98)
        )


@pytest.mark.parametrize(("designs", "cells"), [(1, 1), (2, 4), (6, 6), (7, 8), (13, 14), (71, 71)])
def test_the_grid_is_the_smallest_that_holds_each_design_once(built, designs, cells):
    deck = deck_of(designs, "8x10", defaults={"count": 3})
    (pile,) = [o for o in read_save(built(project_of(d=deck)))["ObjectStates"] if "DeckIDs" in o]
    assert sum(s["NumWidth"] * s["NumHeight"] for s in pile["CustomDeck"].values()) == cells


def test_poker_cards_stay_sharp_and_true_to_scale(built):
    found = pieces(read_save(built(project_of(deck=deck_of(25, "poker")))))
    assert [sides(card)[0].size for card in (found[0], found[-1])] == [(682, 955), (750, 1050)]
    assert found[0]["Transform"]["scaleX"] == found[0]["Transform"]["scaleZ"] == 1


def test_a_landscape_card_is_stored_turned_and_lies_upright(built):
    (card,) = pieces(read_save(built(project_of(deck=deck_of(1, "40x20")))))
    face = sides(card)[0]
    assert card["SidewaysCard"] and face.height > face.width
    # rotY turns clockwise from above, and a card is upright at 180.
    lying = face.rotate(180 - card["Transform"]["rotY"], expand=True)
    assert has_color(lying, "black", 0.32, 0.32) and lying.width > lying.height


@pytest.mark.parametrize("flags", [(), ("--image-edge", "round"), ("--dpi", 50)])
def test_a_sheet_is_the_same_whether_or_not_it_takes_the_cards_images(built, monkeypatch, flags):
    text = project_of(
        a=deck_of(2, "40x20"), b=deck_of(2, "200x10"), c=deck_of(1, 20, shape="round")
    )
    alone = built(text)
    sheets = {path.name: path.read_bytes() for path in alone.glob("tts/*-*.jpg")}
    shutil.rmtree(alone)
    drawn, request = [], tts_sheets._request
    monkeypatch.setattr(tts_sheets, "_request", lambda *each: drawn.append(1) or request(*each))
    both = built(text, *flags, only="images,tts")
    assert {path.name: path.read_bytes() for path in both.glob("tts/*-*.jpg")} == sheets
    assert bool(drawn) == ("--dpi" in flags)


def test_a_deck_without_a_back_gets_the_default_one(built):
    found = pieces(read_save(built("cards: [{name: Rally, count: 2}]")))
    face, back = sides(found[0])
    assert len(found) == 2 and back.size == face.size
    assert back.tobytes() != face.tobytes() and not has_color(back, "white")


def test_only_a_changed_sheet_is_renamed_and_drawn_again(built, cardgen):
    build = built(project_of(a=deck_of(3), b=deck_of(5)))

    def sheets():
        return {path.name: path.stat().st_mtime_ns for path in build.glob("tts/*-*.jpg")}

    before, changed = sheets(), deck_of(5)
    changed["cards"][4]["face_color"] = "#0f0"
    (build.parent / "cards.yaml").write_text(project_of(a=deck_of(3), b=changed))
    cardgen("build", build.parent, "--only", "tts")
    gone, new = before.items() - sheets().items(), sheets().items() - before.items()
    assert [name[:6] for name, _ in (*gone, *new)] == ["b-face", "b-face"]
    assert not dict(gone).keys() & dict(new).keys()
    assert has_color(sides(pieces(read_save(build))[-1])[0], "#0f0")


def test_the_manifest_and_the_import_table_agree_with_the_save(built):
    build = built(project_of(deck=deck_of(7)))
    places = {
        c["name"]: c["tts"] for c in json.loads((build / "manifest.json").read_bytes())["cards"]
    }
    for card in pieces(read_save(build)):
        sheet, place = card["CustomDeck"]["1"], places[card["Nickname"]]
        assert (build / place["sheet"], place["cell"]) == (
            file_of(sheet["FaceURL"]),
            card["CardID"] % 100,
        )
    row = (build / "tts/import.md").read_text().splitlines()[-1]
    assert file_of(sheet["FaceURL"]).name in row and file_of(sheet["BackURL"]).name in row
    assert row.endswith(f"| {sheet['NumWidth']} | {sheet['NumHeight']} | 7 | no | no | yes |")


def test_every_save_has_a_thumbnail(built, game):
    saves = list(built(game).glob("tts/**/*.json"))
    assert len(saves) == 7
    for save in saves:
        with Image.open(save.with_suffix(".png")) as thumbnail:
            assert thumbnail.size == (256, 256) and len(thumbnail.getcolors(2**16)) > 2


def test_a_base_url_stands_for_the_output_folder(built):
    build = built(project_of(épée=deck_of(2)), "--base-url", "https://example.org/my game")
    url = pieces(read_save(build))[0]["CustomDeck"]["1"]["FaceURL"]
    name = url.removeprefix("https://example.org/my%20game/tts/%C3%A9p%C3%A9e")
    assert (build / f"tts/épée{name}").is_file()
    assert not any("file:" in path.read_text("utf-8") for path in build.glob("tts/**/*.json"))


@pytest.mark.parametrize("url", ["example.org/game", "ftp://example.org", "https://example.org/?x"])
def test_a_bad_base_url_is_wrong_usage(cardgen, project, url):
    result = cardgen("build", project({"cards.yaml": "cards: [{name: A}]"}), "--base-url", url)
    assert result.exit_code == 2


@pytest.mark.skipif(not SAMPLE.exists(), reason="needs a save that the game wrote")
def test_keys_and_types_are_those_of_a_real_save(built, game):
    real = json.loads(SAMPLE.read_bytes())
    ours = read_save(built(game + "table: {places: [{bags: coins, endless: true}]}"))
    # The sample is from version 10. These keys came later, or it has no use for them.
    later = {"Tags", "GMNotes", "Type", "ImageScalar", "PlayArea", "GameType", "GameComplexity"}
    later |= {"EpochTime", "SnapPoints", "VectorLines"}

    def compare(mine, theirs):
        assert type(mine) is type(theirs), (mine, theirs)
        if isinstance(mine, dict):
            for key in mine.keys() - later:
                compare(mine[key], next(iter(theirs.values())) if key.isdigit() else theirs[key])

    compare(ours, real)
    models = {thing["Name"]: thing for thing in everything(real["ObjectStates"])}
    alike = [thing for thing in everything(ours["ObjectStates"]) if thing["Name"] in models]
    assert {thing["Name"] for thing in alike} == {"Card", "Deck", "Custom_Tile", "Infinite_Bag"}
    for thing in alike:
        compare(thing, models[thing["Name"]])
