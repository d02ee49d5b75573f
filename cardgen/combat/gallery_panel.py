"""The heat map of simulated fights, for a project with a `combat:` section."""

import json
from html import escape
from math import comb
from typing import TYPE_CHECKING, Any

from cardgen.combat.model import Combat
from cardgen.combat.section import SECTION
from cardgen.export.target import Destination, File, Task
from cardgen.load.files import content_hash

if TYPE_CHECKING:
    from cardgen.compose.job import Job

_FIGHTS = 6000  # a few seconds; `cardgen fight --all` is for closer figures
_MOST_DECKS = 30
_RESULTS = "gallery/fights.json"


def _shown(job: "Job") -> Combat | None:
    data = SECTION.of(job.project, job.report)
    if data is None or job.options.is_partial or not 2 <= len(data.combat.decks) <= _MOST_DECKS:
        return None
    return data.combat


def start_fights(job: "Job", out: Destination) -> None:
    if combat := _shown(job):
        file = File(_RESULTS, key=content_hash(repr(combat).encode()))
        if not out.keep(file):
            out.make("fights", [Task((file,), _results, (combat,))], is_slow=True)


def _results(rasterizer: object, combat: Combat) -> list[bytes]:
    return [json.dumps(_simulated(combat)).encode()]


def heat_map(job: "Job", out: Destination) -> str:
    if (combat := _shown(job)) is None:
        return ""
    result = json.loads(out.read(_RESULTS))
    decks = list(combat.decks.values())
    head = "".join(f'<th scope="col"><span>{escape(deck.name)}</span></th>' for deck in decks)
    wins: list[list[int]] = result["wins"]
    losses = list(zip(*wins, strict=True))
    rows = "".join(
        f'<tr><th scope="row">{escape(deck.name)} <small>{len(deck.moves)} cards</small></th>'
        f"{''.join(_cell(*pair, comb(len(decks), 2)) for pair in zip(won, lost, strict=True))}"
        f"{_total(sum(won), sum(lost), len(decks))}</tr>"
        for deck, won, lost in zip(decks, wins, losses, strict=True)
    )
    return (
        '<p class="lead">How often the row beats the column, in percent of the fights that had a '
        f"winner. This is a simulation of {result['runs']} fights a pair, so a number may be off "
        f"by {result['margin'] * 100:.0f} points. A cell shows ≈ where chance alone could explain "
        "the difference. The total counts all of a deck’s fights, so it is much closer.</p>"
        '<div class="scroller" tabindex="0" role="group" aria-label="Win rates">'
        f'<table class="heat"><thead><tr><td></td>{head}<th scope="col">Total</th></tr></thead>'
        f"<tbody>{rows}</tbody></table></div>"
    )


def _simulated(combat: Combat) -> dict[str, Any]:
    from cardgen.combat.simulate import all_pairs, margin, runs_within
    from cardgen.combat.tables import shares

    runs = runs_within(combat, _FIGHTS)
    tallies = list(all_pairs(combat, runs))
    widest = max(margin(tally.a_wins, tally.decided) for tally in tallies)
    won = {(t.a, t.b): t.a_wins for t in tallies} | {(t.b, t.a): t.b_wins for t in tallies}
    wins = [[won.get((row, column), 0) for column in combat.decks] for row in combat.decks]
    return {"runs": runs, "margin": widest, "shares": shares(combat, tallies), "wins": wins}


def _is_noise(won: int, lost: int, comparisons: int) -> bool:
    """Among many even pairs some look uneven, so the 5% risk is shared by all *comparisons*."""
    fights = won + lost
    as_uneven, ways = 0, 1
    for wins in range(min(won, lost) + 1):
        as_uneven += 2 * ways
        ways = ways * (fights - wins) // (wins + 1)
    return 20 * comparisons * as_uneven > 1 << fights


def _shade(won: int, lost: int) -> str:
    side, heat = "wins" if won > lost else "loses", abs(won - lost) / (won + lost)
    return f'{side}" style="--heat:{heat:.2f}'


def _cell(won: int, lost: int, comparisons: int) -> str:
    if not won + lost:
        return '<td class="none">–</td>'
    if _is_noise(won, lost, comparisons):
        return '<td class="even" title="Too close to call">≈</td>'
    return f'<td class="{_shade(won, lost)}">{100 * won / (won + lost):.0f}</td>'


def _total(won: int, lost: int, comparisons: int) -> str:
    from cardgen.combat.simulate import margin

    if not won + lost:
        return '<td class="none">–</td>'
    shade = "even" if _is_noise(won, lost, comparisons) else _shade(won, lost)
    share, error = 100 * won / (won + lost), 100 * margin(won, won + lost)
    return f'<td class="total {shade}">{share:.0f} ± {error:.0f}</td>'
