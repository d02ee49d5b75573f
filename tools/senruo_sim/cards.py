"""What the simulator takes from cards.yaml: the cards, their copies and the game's numbers."""

from dataclasses import dataclass
from pathlib import Path

from cardgen import pipeline
from cardgen.combat.model import Combat
from cardgen.combat.section import SECTION
from cardgen.diagnostics import Report
from cardgen.load.project import Card
from cardgen.load.source import ProjectSource

GAME = Path(__file__).parents[2]
PLAYER_1, PLAYER_2 = 0, 1
_SIDES = {"player-1": PLAYER_1, "player-2": PLAYER_2, "neither": None}


@dataclass(frozen=True, eq=False)
class Cards:
    """Every card is named by its id."""

    combat: Combat
    hand_size: int
    legends_drawn: int
    counting_round: int
    initial_actions: tuple[str, ...]
    legends: tuple[str, ...]  # one entry a copy
    types: dict[str, str]
    starts: dict[str, str]  # where each starting character stands
    senruo_characters: frozenset[str]
    senruo_powers: frozenset[str]
    calls: dict[str, str]  # the character whom an event calls
    places: tuple[str, ...]  # the map at the start
    territory: frozenset[str]
    groups: dict[str, int | None]  # the side of each starting group
    quick_refill: bool = False  # the booklet's variant

    @property
    def events(self) -> list[str]:
        return [card for card, kind in self.types.items() if kind == "event"]


def load_cards(path: Path = GAME) -> Cards:
    report = Report()
    project = pipeline.load(ProjectSource(path), report)
    data = SECTION.of(project, report)
    if data is None or report.error_count:
        raise ValueError(f"The game in {path} has errors. Run 'cardgen check' to see them.")
    initial, legends, set_up, places = (
        project.decks[deck].cards for deck in ("player-1", "legend", "set-up", "locations")
    )
    cards = [*initial, *legends, *set_up]

    def references(field: str) -> dict[str, str]:
        return {card.id: to.id for card in cards if isinstance(to := card.get(field), Card)}

    def number(name: str) -> int:
        return int(str(project.game[name]))

    return Cards(
        combat=data.combat,
        hand_size=number("hand_size"),
        legends_drawn=number("legends_drawn"),
        counting_round=number("turns"),
        initial_actions=tuple(card.id for card in initial),
        legends=tuple(card.id for card in legends for _ in range(card.count)),
        types={card.id: str(card.get("type")) for card in cards},
        starts=references("start"),
        senruo_characters=frozenset(card.id for card in cards if card.get("senruo")),
        senruo_powers=frozenset(card.id for card in cards if card.get("senruo_power")),
        calls=references("calls"),
        places=tuple(card.id for card in places if card.get("territory") != "aside"),
        territory=frozenset(card.id for card in places if card.get("territory") == "senruo"),
        groups={card.id: _SIDES[str(card.get("group"))] for card in places if card.get("group")},
    )
