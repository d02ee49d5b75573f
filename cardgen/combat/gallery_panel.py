"""The heat map of simulated fights, for a project with a `combat:` section."""

import json
from html import escape
from typing import TYPE_CHECKING, Any

from cardgen.combat.model import Combat
from cardgen.combat.section import SECTION
from cardgen.export.target import Destination, File
from cardgen.load.files import content_hash

if TYPE_CHECKING:
    from cardgen.compose.job import Job

_FIGHTS = 6000  # a few seconds; `cardgen fight --all` is for closer figures
_MOST_DECKS = 30


def heat_map(job: "Job", out: Destination) -> str:
    data = SECTION.of(job.project, job.report)
    if data is None or job.options.is_partial or not 2 <= len(data.combat.decks) <= _MOST_DECKS:
        return ""
    file = File("gallery/fights.json", key=content_hash(repr(data.combat).encode()))
    if not out.keep(file):
        out.write(file, json.dumps(_simulated(data.combat)).encode())
    result = json.loads(out.read(file.path))
    decks = list(data.combat.decks.values())
    head = "".join(f'<th scope="col"><span>{escape(deck.name)}</span></th>' for deck in decks)
    rows = "".join(
        f'<tr><th scope="row">{escape(deck.name)} <small>{len(deck.moves)} cards</small></th>'
        f"{''.join(map(_cell, shares))}</tr>"
        for deck, shares in zip(decks, result["shares"], strict=True)
    )
    return (
        '<p class="lead">How often the row beats the column, in percent of the fights that had a '
        f"winner. This is a simulation of {result['runs']} fights a pair, so a cell may be off by "
        f"{result['margin'] * 100:.0f} points (95% confidence).</p>"
        '<div class="scroller" tabindex="0" role="group" aria-label="Win rates">'
        f'<table class="heat"><thead><tr><td></td>{head}</tr></thead><tbody>{rows}</tbody></table>'
        "</div>"
    )


def _simulated(combat: Combat) -> dict[str, Any]:
    from cardgen.combat.simulate import all_pairs, margin, runs_within
    from cardgen.combat.tables import shares

    runs = runs_within(combat, _FIGHTS)
    tallies = list(all_pairs(combat, runs))
    widest = max(margin(tally.a_wins, tally.decided) for tally in tallies)
    return {"runs": runs, "margin": widest, "shares": shares(combat, tallies)}


def _cell(share: float | None) -> str:
    if share is None:
        return '<td class="none">–</td>'
    side = "wins" if share >= 0.5 else "loses"
    return f'<td class="{side}" style="--heat:{abs(share - 0.5) * 2:.2f}">{share * 100:.0f}</td>'
