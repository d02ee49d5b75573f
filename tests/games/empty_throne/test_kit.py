"""The built kit, read back from its files."""

import csv
import math
import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

REPOSITORY = Path(__file__).parents[3]
GAME = REPOSITORY / "examples/empty-throne"
STATS = ("Prowess", "Cunning", "Charisma", "Will")


def rows(sheet):
    with (GAME / "data" / f"{sheet}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


@pytest.fixture(scope="module")
def booklet(throne_build):
    pages = PdfReader(throne_build / "print/booklet-a4.pdf").pages
    return squeezed("".join(page.extract_text() for page in pages))


def test_the_game_is_clean_under_strict(cardgen):
    result = cardgen("check", "--strict", GAME)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("deck", "designs", "millimetres"),
    [
        ("traits", 14, (63.5, 88.9)),
        ("actions", 6, (63.5, 88.9)),
        ("holdings", 6, (63.5, 88.9)),
        ("followers", 7, (63.5, 88.9)),
        ("quests", 12, (127, 88.9)),
        ("characters", 4, (88.9, 127)),
        ("houses", 1, (88.9, 127)),
        ("sheets", 2, (210, 297)),
        ("map", 1, (255, 190)),
        ("tokens", 6, (20, 20)),
    ],
)
def test_each_component_is_built_at_its_size(throne_build, deck, designs, millimetres):
    pictures = list((throne_build / "images" / deck).glob("*.png"))
    assert len(pictures) == designs
    for path in pictures:
        with Image.open(path) as picture:
            assert picture.size == pytest.approx([mm / 25.4 * 300 for mm in millimetres], abs=1)


def test_the_booklet_prices_every_trait_as_the_spreadsheet_does(booklet):
    for trait in rows("traits"):
        assert squeezed(f"{trait['Name']} {int(trait['XP']) or '1+'} XP") in booklet


def test_the_booklet_prices_every_holding_as_the_spreadsheet_does(booklet):
    for holding in rows("holdings"):
        lot = f"for {holding['XP buys']}" if holding["XP buys"] != "1" else ""
        assert squeezed(f"{holding['Name']} {holding['XP']} XP {lot}") in booklet


def test_every_place_can_be_reached_one_radius_at_a_time():
    places = {row["Name"]: (float(row["X"]), float(row["Y"])) for row in rows("places")}
    reached = [places.pop("Kingsmere")]
    for here in reached:
        near = [name for name, there in places.items() if math.dist(here, there) <= 50]
        reached.extend(map(places.pop, near))
    assert places == {}


def stats_by_turn(character, turn):
    """The best stat rises in turns 3, 5 and 9. Traits are applied after that."""
    stats = {stat: int(character[stat]) for stat in STATS}
    stats[max(stats, key=stats.get)] += sum(turn >= start for start in (3, 5, 9))
    if "Dirty Fighting" in character["Traits"]:
        stats["Prowess"] += stats["Cunning"] // 2
    if "Magical Cunning" in character["Traits"]:
        stats["Cunning"] = max(stats["Cunning"], stats["Will"] // 2)
    return stats


def approaches(quest, character):
    ways = [(stat, int(quest[stat])) for stat in STATS if quest[stat]]
    stat, difficulty = re.match(r"\*\*(\w+) (\d+)", quest["Better way"]).groups()
    asked = [trait["Name"] for trait in rows("traits") if trait["Name"] in quest["Better way"]]
    if all(trait in character["Traits"] for trait in asked):
        ways.append((stat, int(difficulty)))
    return ways


@pytest.mark.parametrize("character", rows("characters"), ids=lambda row: row["Id"])
def test_no_quest_before_the_last_is_hopeless_or_certain(character):
    for quest in rows("quests")[:-1]:
        stats = stats_by_turn(character, int(quest["Number"]))
        faces = max(11 + stats[stat] - needed for stat, needed in approaches(quest, character))
        assert 4 <= faces <= 9, quest["Name"]


def test_the_engine_knows_none_of_the_rules():
    words = re.compile(r"prowess|midland|faustian|men-at-arms|\bfief", re.IGNORECASE)
    sources = (REPOSITORY / "cardgen").rglob("*.py")
    assert [path for path in sources if words.search(path.read_text(encoding="utf-8"))] == []


def test_no_secret_faces_the_players_map(throne_build):
    pages = [page.extract_text() for page in PdfReader(throne_build / "print/booklet-a4.pdf").pages]
    warning = next(n for n, text in enumerate(pages, 1) if "Players, stop here" in text)
    assert warning % 2 == 1 and len(pages) == 16  # An odd page is the right one of its spread.
    seen = squeezed("".join(pages[warning - 2 : warning]))
    for quest in rows("quests"):
        assert squeezed(quest["Truth"])[:30] not in seen
        assert squeezed(quest["Ignored"])[:20] not in seen
