"""The table between two plays: the map, the figures and the piles."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from cardgen.combat.model import Move
from tools.senruo_sim.cards import PLAYER_1, PLAYER_2, Cards

GROUP, SETTLEMENT, CITY = 1, 2, 3
GRANDMASTER, GRANDMA, GOVERNORS = "senruo-grandmaster", "kuyins-grandma", "senruo-governors"
BROTHERS, SUMMONS, STRONGHOLD = "buliu-brothers", "songjis-summons", "senruo-stronghold"
PLATEAU = "nanhong-plateau"


class Play(NamedTuple):
    """One use of a card. `who` and `targets` are places in the list of figures."""

    card: str
    how: str = ""  # which of the card's uses
    place: str = ""
    who: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()
    pick: str = ""  # a card that the play names


PASS = Play("", "pass")


@dataclass(eq=False, slots=True)
class Figure:
    """A character on the map. With 0 HP it is knocked out."""

    id: str
    side: int
    place: str
    hp: int
    shows: tuple[Move, ...] = ()
    skills: tuple[tuple[str, bool], ...] = ()  # each with whether it is upgraded
    enslaved: bool = False

    def copy(self) -> "Figure":
        return Figure(
            self.id, self.side, self.place, self.hp, self.shows, self.skills, self.enslaved
        )


@dataclass(eq=False, slots=True)
class Game:
    """The top of a pile is the end of its list."""

    cards: Cards
    rng: Random
    figures: list[Figure] = field(default_factory=list)
    hands: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    action_decks: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    legends: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    people: dict[str, int] = field(default_factory=dict)
    owner: dict[str, int] = field(default_factory=dict)
    placed: dict[str, tuple[str, ...]] = field(default_factory=dict)  # where each kind lies
    stays: dict[str, int] = field(default_factory=dict)  # whom an event gave to which side
    places: tuple[str, ...] = ()
    identities: frozenset[str] = frozenset()
    destroyed: frozenset[str] = frozenset()
    dead: tuple[str, ...] = ()
    deadly_next: bool = False
    mercy_next: bool = False
    open_hands: frozenset[int] = frozenset()  # the sides whose present hand has been seen
    round: int = 1
    led_last_count: int | None = None
    sheltered: frozenset[int] = frozenset()  # the sides whose people are hiding them for a turn

    def copy(self) -> "Game":
        return Game(
            self.cards,
            self.rng,
            [figure.copy() for figure in self.figures],
            (self.hands[0][:], self.hands[1][:]),
            (self.action_decks[0][:], self.action_decks[1][:]),
            self.legends[:],
            self.used[:],
            self.people.copy(),
            self.owner.copy(),
            self.placed.copy(),
            self.stays.copy(),
            self.places,
            self.identities,
            self.destroyed,
            self.dead,
            self.deadly_next,
            self.mercy_next,
            self.open_hands,
            self.round,
            self.led_last_count,
            self.sheltered,
        )

    def seen_by(self, side: int, rng: Random) -> "Game":
        """Return a copy in which every card that *side* cannot see is dealt again.

        The hidden cards are sorted first, so the copy holds no trace of where they really are.
        """
        view, other = self.copy(), 1 - side
        view.rng = rng
        hidden = [] if other in self.open_hands else view.hands[other]
        size, initial = len(hidden), self.cards.initial_actions
        view.legends += [card for card in hidden if card not in initial]
        view.action_decks[other].extend(card for card in hidden if card in initial)
        for pile in (view.legends, *view.action_decks):
            pile.sort()
            rng.shuffle(pile)
        if size:
            # The size of the action deck is in plain sight, and gives the number in the hand.
            actions = len(view.action_decks[other]) - len(self.action_decks[other])
            hidden[:] = [view.action_decks[other].pop() for _ in range(actions)]
            hidden += [view.legends.pop() for _ in range(size - actions)]
        return view

    @property
    def level(self) -> int:
        return max(map(len, self.placed.values()), default=1)

    def count(self, event: str) -> int:
        return len(self.placed.get(event, ()))

    def third(self, event: str) -> bool:
        return len(self.placed.get(event, ())) >= 3

    def lies(self, event: str, place: str) -> bool:
        return place in self.placed.get(event, ())

    def score(self, side: int) -> int:
        return sum(size for place, size in self.people.items() if self.owner.get(place) == side)

    @property
    def leader(self) -> int:
        """The side that a count of people favours. A tie goes to Player 1."""
        return PLAYER_2 if self.score(PLAYER_2) > self.score(PLAYER_1) else PLAYER_1

    def standing(self, side: int) -> list[int]:
        return [at for at, figure in enumerate(self.figures) if figure.side == side and figure.hp]

    def reach(self, side: int) -> list[str]:
        """Return the locations where *side* has a standing character."""
        return list({f.place: None for f in self.figures if f.side == side and f.hp})

    def at(self, place: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.place == place]

    def find(self, character: str) -> Figure | None:
        for figure in self.figures:
            if figure.id == character:
                return figure
        return None

    def upright(self, character: str) -> Figure | None:
        figure = self.find(character)
        return figure if figure and figure.hp else None

    def in_territory(self, place: str) -> bool:
        return place in self.cards.territory or place in self.placed.get(STRONGHOLD, ())

    def may_stand(self, character: str, place: str) -> bool:
        return character != GRANDMASTER or self.in_territory(place)

    def destinations(self, figure: Figure) -> list[str]:
        return [
            place
            for place in self.places
            if place != figure.place
            and place not in self.destroyed
            and self.may_stand(figure.id, place)
        ]

    def heal(self, figure: Figure, hp: int | None = None) -> None:
        full = self.cards.combat.hp
        figure.hp = full if hp is None else min(full, figure.hp + hp)

    def wound(self, figure: Figure) -> None:
        """Take 1 HP outside a fight, which never takes the last."""
        if figure.hp > 1 and figure.id != GRANDMA:
            figure.hp -= 1

    def shuffle_in(self, pile: list[str], card: str) -> None:
        pile.insert(int(self.rng.random() * (len(pile) + 1)), card)

    def draw_legend(self, side: int) -> None:
        if not self.legends:
            self.legends, self.used = self.used, []
            self.rng.shuffle(self.legends)
        if self.legends:
            self.hands[side].append(self.legends.pop())

    def fill_hand(self, side: int) -> None:
        hand, deck = self.hands[side], self.action_decks[side]
        while deck and len(hand) < self.cards.hand_size:
            hand.append(deck.pop())

    def clear(self, side: int, card: str) -> None:
        """Put away a card that has been played."""
        if card in self.cards.initial_actions:
            self.shuffle_in(self.action_decks[side], card)
        else:
            self.used.append(card)

    def spend(self, side: int, card: str) -> None:
        self.hands[side].remove(card)
        self.clear(side, card)

    def in_piles(self, card: str) -> bool:
        return card in self.used or card in self.legends

    def search(self, card: str) -> bool:
        """Take a card out of the Used Legends, or else the Legend Deck."""
        for pile in (self.used, self.legends):
            if card in pile:
                pile.remove(card)
                return True
        return False

    def deal_moves(self) -> None:
        """Give each figure one face-up move an HP. A wounded one keeps those with most dots."""
        for figure in self.figures:
            deck = self.cards.combat.decks.get(figure.id)
            if deck and len(figure.shows) != figure.hp:
                kept = sorted(figure.shows, key=dots_on, reverse=True)[: figure.hp]
                rest = [move for move in deck.moves if move not in kept]
                figure.shows = (*kept, *self.rng.sample(rest, figure.hp - len(kept)))


def dots_on(move: Move) -> int:
    return move.guard.bit_count() + move.strike.bit_count()


def set_up(cards: Cards, rng: Random) -> Game:
    game = Game(cards, rng, legends=list(cards.legends), places=cards.places)
    rng.shuffle(game.legends)
    for character, place in cards.starts.items():
        side = PLAYER_2 if character in cards.senruo_characters else PLAYER_1
        game.figures.append(Figure(character, side, place, cards.combat.hp))
    game.people = dict.fromkeys(cards.groups, GROUP)
    game.owner = {place: side for place, side in cards.groups.items() if side is not None}
    for side, deck in enumerate(game.action_decks):
        deck += rng.sample(cards.initial_actions, len(cards.initial_actions))
        game.fill_hand(side)
    game.deal_moves()
    return game
