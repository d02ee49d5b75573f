"""Tallies as lines of text, and as the grid of a heat map."""

from collections.abc import Iterator, Sequence
from statistics import median

from cardgen.combat.model import Combat
from cardgen.combat.simulate import Tally, margin


def shares(combat: Combat, tallies: Sequence[Tally]) -> list[list[float | None]]:
    """How often the row's deck beats the column's, of the fights that had a winner.

    Decks stand in the order of `combat.decks`. A cell is None where no fight had a winner.
    """
    known = {(tally.a, tally.b): tally.a_share for tally in tallies if tally.decided}
    known |= {(b, a): 1 - share for (a, b), share in known.items()}
    return [[known.get((row, column)) for column in combat.decks] for row in combat.decks]


def rates(tally: Tally, names: tuple[str, str]) -> Iterator[str]:
    fights = "1 fight" if tally.runs == 1 else f"{tally.runs} fights, the opener alternating"
    yield f"{names[0]} against {names[1]}: {fights}"
    yield ""
    rows = [(names[0], tally.a_wins), (names[1], tally.b_wins), ("No winner", tally.draws)]
    width = max(len(name) for name, _ in rows)
    for name, wins in rows:
        yield f"{name:<{width}}  {wins:>7}  {_percent(wins, tally.runs):>14}"
    lengths = sorted(tally.lengths)
    low, high = lengths[len(lengths) // 10], lengths[len(lengths) * 9 // 10]
    yield ""
    yield from _opener_line([tally])
    yield f"Cards a fight: median {tally.median_cards:g}; four fights in five take {low} to {high}."
    yield "Margins of error are at 95% confidence."


def table(combat: Combat, tallies: Sequence[Tally]) -> Iterator[str]:
    if not tallies:
        yield "There is only one combat deck, so there are no pairs."
        return
    decks = list(combat.decks.values())
    width = max(len(deck.id) for deck in decks)
    yield "How often the row beats the column, in % of the fights that had a winner"
    yield ""
    numbers = "".join(f"{number:>4}" for number in range(1, len(decks) + 1))
    yield f"   {'':<{width}} cards{numbers}"
    for number, (deck, row) in enumerate(zip(decks, shares(combat, tallies), strict=True), 1):
        cells = "".join("   -" if share is None else f"{share * 100:>4.0f}" for share in row)
        yield f"{number:>2} {deck.id:<{width}} {len(deck.moves):>5}{cells}"
    yield ""
    yield from _summary(combat, tallies)


def _summary(combat: Combat, tallies: Sequence[Tally]) -> Iterator[str]:
    widest = max(margin(tally.a_wins, tally.decided) for tally in tallies)
    yield (
        f"{tallies[0].runs} fights a pair, the opener alternating: "
        f"a cell is within ±{widest * 100:.1f} points at 95% confidence."
    )
    size = {deck.id: len(deck.moves) for deck in combat.decks.values()}
    for cards in sorted(set(size.values()), reverse=True):
        same_size = [tally for tally in tallies if size[tally.a] == size[tally.b] == cards]
        if same_size:
            worst = max(same_size, key=lambda tally: abs(tally.a_share - 0.5))
            share = round(worst.a_share * 100)
            pair = f"{worst.a} against {worst.b}"
            yield f"Most uneven between {cards}-card decks: {pair}, {share}:{100 - share}."
    mixed = [tally for tally in tallies if size[tally.a] != size[tally.b] and tally.decided]
    if mixed:
        wins = sum(t.a_wins if size[t.a] > size[t.b] else t.b_wins for t in mixed)
        yield f"The larger deck wins {_percent(wins, sum(tally.decided for tally in mixed))}."
    yield from _opener_line(tallies)
    lengths = [length for tally in tallies for length in tally.lengths]
    medians = [tally.median_cards for tally in tallies]
    yield (
        f"Cards a fight: median {median(lengths):g}; "
        f"from {min(medians):g} to {max(medians):g} by pair."
    )
    yield f"No winner: {sum(tally.draws for tally in tallies) / len(lengths):.1%}."


def _opener_line(tallies: Sequence[Tally]) -> Iterator[str]:
    decided = sum(tally.decided for tally in tallies)
    if decided:
        yield f"The opener wins {_percent(sum(tally.opener_wins for tally in tallies), decided)}."


def _percent(wins: int, runs: int) -> str:
    return f"{wins / runs:.1%} ± {margin(wins, runs) * 100:.1f}"
