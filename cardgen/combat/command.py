"""The work of `cardgen fight`: one fight told, win rates over many, or the table of all pairs."""

import json
from math import comb

from cardgen.combat import simulate, tables
from cardgen.combat.fight import FightEvent
from cardgen.combat.model import DUEL, Combat, FightOptions
from cardgen.combat.narrate import narrate
from cardgen.combat.section import SECTION
from cardgen.diagnostics import Report, WrongUsage, did_you_mean
from cardgen.diagnostics.progress import Progress
from cardgen.load.names import slug
from cardgen.load.project import Project

MOST_A_SIDE = 6

Sides = tuple[list[str], list[str]]


def fight_lines(
    project: Project,
    report: Report,
    progress: Progress,
    pair: tuple[str, ...],
    runs: int | None,
    seed: int,
    give_up: int | None,
    as_json: bool,
) -> list[str]:
    """Without a *pair*, every deck plays every other. Without *runs*, one fight is told."""
    data = SECTION.of(project, report)
    if not report.error_count and (data is None or not data.combat.decks):
        hint = "Add 'combat: {heights: [...]}', and decks whose cards have guard and strike dots."
        report.add("missing-key", project.where, "this project has no combat decks", hint)
    if data is None or report.error_count:
        return []
    combat, tallies = data.combat, []
    if not pair:
        for tally in simulate.all_pairs(combat, runs or 1, seed, _terms(give_up, alone=True)):
            tallies.append(tally)
            progress.step("fights", len(tallies), comb(len(combat.decks), 2))
        return _json(tallies) if as_json else list(tables.table(combat, tallies))
    sides = _side(combat, pair[0]), _side(combat, pair[1])
    terms, names = _terms(give_up, alone=len(sides[0]) == len(sides[1]) == 1), _names(combat, sides)
    if runs:
        tally = simulate.tally(combat, sides, runs, seed, terms)
        return _json([tally]) if as_json else list(tables.rates(tally, names))
    log: list[FightEvent] = []
    result = next(simulate.fights(combat, sides, seed, terms, log=log))
    return [f"{names[0]} against {names[1]}, seed {seed}", "", *narrate(combat, log, result, names)]


def _side(combat: Combat, typed: str) -> list[str]:

    known = {slug(deck.name): deck.id for deck in combat.decks.values()}
    known |= {slug(deck): deck for deck in combat.decks}
    side = []
    for name in typed.split("+"):
        deck = name if name in combat.decks else known.get(slug(name, ""))
        if deck is None:
            part = [deck for deck in combat.decks if slug(name, "") in deck.split("-")]
            near = f"Did you mean '{part[0]}'?" if len(part) == 1 else did_you_mean(name, known)
            hint = near or f"The decks are: {', '.join(combat.decks)}."
            raise WrongUsage(f"There is no combat deck '{name}'. {hint}")
        side.append(deck)
    if len(side) > MOST_A_SIDE:
        raise WrongUsage(f"A side has at most {MOST_A_SIDE} characters.")
    return side


def _terms(give_up: int | None, alone: bool) -> FightOptions:

    return DUEL if alone and give_up is None else FightOptions(give_up)


def _names(combat: Combat, sides: Sides) -> tuple[str, str]:
    a, b = (" and ".join(combat.decks[deck].name for deck in side) for side in sides)
    return a, b


def _json(tallies: list[simulate.Tally]) -> list[str]:
    keys = ("a", "b", "runs", "a_wins", "b_wins", "draws", "median_cards")
    rows = [{key: getattr(tally, key) for key in keys} for tally in tallies]
    return json.dumps(rows, indent=2).splitlines()
