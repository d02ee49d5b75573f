"""`cardgen fight`: one fight blow by blow, win rates over many, or the table of all pairs."""

import json
import sys
from collections.abc import Iterable
from math import comb
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.terminal import load_or_exit, root_option, show_diagnostics
from cardgen.diagnostics.formats import printable

if TYPE_CHECKING:
    from cardgen.combat.model import Combat, Terms
    from cardgen.combat.simulate import Tally

RUNS_A_PAIR = 200
MOST_A_SIDE = 6

Sides = tuple[list[str], list[str]]


@click.command("fight")
@click.argument("names", nargs=-1, metavar="[A B] [PATH]")
@click.option(
    "--runs",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=f"Play N fights and give win rates. With --all or --json, {RUNS_A_PAIR} unless given.",
)
@click.option("--seed", type=int, default=0, metavar="S", help="Another seed, other deals.")
@click.option("--all", "every", is_flag=True, help="Play every deck against every other.")
@click.option(
    "--give-up",
    type=click.IntRange(1),
    metavar="HITS",
    help="Play a fight as in a game, not a duel: a side may give up after this many hits, "
    "characters may flee, and others may be summoned.",
)
@click.option("--json", "as_json", is_flag=True, help="Print an array, one object a pairing.")
@root_option
def command(
    names: tuple[str, ...],
    runs: int | None,
    seed: int,
    every: bool,
    give_up: int | None,
    as_json: bool,
    root: Path | None,
) -> None:
    """Play combat decks against each other.

    A and B are decks or their characters. Join several on one side with +, as in knight+squire.
    """
    from cardgen.combat import simulate, tables

    path, pair = _arguments(names, every)
    combat = _load(path, root)
    if every:
        pairs = simulate.all_pairs(combat, runs or RUNS_A_PAIR, seed, _terms(give_up, alone=True))
        length, hidden = comb(len(combat.decks), 2), not sys.stderr.isatty()
        with click.progressbar(pairs, length, "Fighting", hidden=hidden, file=sys.stderr) as bar:
            tallies = list(bar)
        _print(_json(tallies) if as_json else tables.table(combat, tallies))
        return
    sides = _side(combat, pair[0]), _side(combat, pair[1])
    terms = _terms(give_up, alone=len(sides[0]) == len(sides[1]) == 1)
    if runs is None and not as_json:
        _tell(combat, sides, seed, terms)
        return
    tally = simulate.tally(combat, sides, runs or RUNS_A_PAIR, seed, terms)
    _print(_json([tally]) if as_json else tables.rates(tally, _names(combat, sides)))


def _arguments(names: tuple[str, ...], every: bool) -> tuple[Path, tuple[str, ...]]:
    wanted = 0 if every else 2
    if len(names) not in (wanted, wanted + 1):
        raise click.UsageError("Name two combat decks, or give --all and none.")
    path, pair = Path(names[wanted] if names[wanted:] else "."), names[:wanted]
    # Every other command takes its path first, so hands will put it there.
    if names[wanted:] and not path.exists() and Path(names[0]).exists():
        path, pair = Path(names[0]), names[1:]
    if not path.exists():
        hint = "--all takes no decks." if every else "To put several on one side, write a+b."
        raise click.UsageError(f"The project '{path}' does not exist. {hint}")
    if path == Path() and any(_is_path(name) for name in pair):
        raise click.UsageError("Name two combat decks before the project's path.")
    return path, pair


def _is_path(name: str) -> bool:
    """A bare word may be a deck even where a folder has its name."""
    return name != Path(name).name and Path(name).exists()


def _load(path: Path, root: Path | None) -> "Combat":
    from cardgen.combat.section import read_combat
    from cardgen.diagnostics import Report

    project, report = load_or_exit(path, root, None), Report()
    data = read_combat(project, report)
    if not report.error_count and (data is None or not data.combat.decks):
        hint = "Add 'combat: {heights: [...]}', and decks whose cards have guard and strike dots."
        report.add("missing-key", project.where, "this project has no combat decks", hint)
    if data is None or report.error_count:
        show_diagnostics(report.diagnostics(), project.files.folder)
        raise SystemExit(1)
    return data.combat


def _side(combat: "Combat", typed: str) -> list[str]:
    from cardgen.diagnostics import did_you_mean
    from cardgen.load.names import slug

    known = {slug(deck.name): deck.id for deck in combat.decks.values()}
    known |= {slug(deck): deck for deck in combat.decks}
    side = []
    for name in typed.split("+"):
        deck = name if name in combat.decks else known.get(slug(name, ""))
        if deck is None:
            part = [deck for deck in combat.decks if slug(name, "") in deck.split("-")]
            near = f"Did you mean '{part[0]}'?" if len(part) == 1 else did_you_mean(name, known)
            hint = near or f"The decks are: {', '.join(combat.decks)}."
            raise click.UsageError(f"There is no combat deck '{name}'. {hint}")
        side.append(deck)
    if len(side) > MOST_A_SIDE:
        raise click.UsageError(f"A side has at most {MOST_A_SIDE} characters.")
    return side


def _terms(give_up: int | None, alone: bool) -> "Terms":
    from cardgen.combat.model import DUEL, Terms

    return DUEL if alone and give_up is None else Terms(give_up)


def _names(combat: "Combat", sides: Sides) -> tuple[str, str]:
    a, b = (" and ".join(combat.decks[deck].name for deck in side) for side in sides)
    return a, b


def _tell(combat: "Combat", sides: Sides, seed: int, terms: "Terms") -> None:
    from cardgen.combat.fight import Happening
    from cardgen.combat.narrate import narrate
    from cardgen.combat.simulate import fights

    log: list[Happening] = []
    result = next(fights(combat, sides, seed, terms, log=log))
    names = _names(combat, sides)
    _print([f"{names[0]} against {names[1]}, seed {seed}", ""])
    _print(narrate(combat, log, result, names))


def _print(lines: Iterable[str]) -> None:
    click.echo("\n".join(map(printable, lines)))


def _json(tallies: "list[Tally]") -> list[str]:
    keys = ("a", "b", "runs", "a_wins", "b_wins", "draws", "median_cards")
    rows = [{key: getattr(tally, key) for key in keys} for tally in tallies]
    return json.dumps(rows, indent=2).splitlines()
