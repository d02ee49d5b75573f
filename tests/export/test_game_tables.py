"""The tables of the two games that cardgen comes with."""

import json
from collections import Counter

import pytest
from pypdf import PdfReader
from support.tabletop import assert_tidy, file_of, hands, lies_on, opened, pieces, read_save


@pytest.mark.parametrize("build", ["senruo_build", "throne_build"])
def test_every_copy_and_the_booklet_are_on_a_tidy_table(request, build):
    build = request.getfixturevalue(build)
    save = read_save(build)
    cards = json.loads((build / "manifest.json").read_bytes())["cards"]
    counts = {f"{card['deck']}/{card['id']}": card["count"] for card in cards}
    endless = [thing for thing in save["ObjectStates"] if thing["Name"] == "Infinite_Bag"]
    found = Counter(piece["GMNotes"] for piece in pieces(save))
    supplied = {bag["ContainedObjects"][0]["GMNotes"] for bag in endless}
    assert found | Counter({uid: counts[uid] for uid in supplied}) == counts
    (booklet,) = [thing for thing in save["ObjectStates"] if thing["Name"] == "Custom_PDF"]
    assert len(PdfReader(file_of(booklet["CustomPDF"]["PDFUrl"])).pages) > 3
    assert_tidy(save)


def test_senruo_opens_at_the_first_turn(senruo_build):
    save = read_save(senruo_build)
    lying = {thing.get("GMNotes"): thing for thing in save["ObjectStates"]}
    assert sum(piece["Name"] == "Card" for piece in pieces(save)) == 251
    for figure, place in [("chio", "camp-site"), ("lin", "camp-site"), ("songji", "burning-woods")]:
        assert lies_on(lying[f"standees/{figure}"], lying[f"locations/{place}"])
    assert lies_on(lying["markers/event-level"], lying["tracks/tracks"])
    shuffled, placed, _ = opened(save)
    (legend,) = [thing for thing in save["ObjectStates"] if len(thing.get("DeckIDs", ())) == 102]
    assert legend["GUID"] in shuffled
    assert [len(hand) for hand in hands(save, placed).values()] == [5, 5]
    assert len(placed) == 2 * 5 + 5 * 3  # and three combat cards for each of five characters
