"""The `example:` of a `combat:` section, read into steps that can be replayed."""

from collections import Counter
from collections.abc import Mapping

from cardgen.combat.dots import Outcome
from cardgen.combat.model import Combat, CombatDeck, Move
from cardgen.combat.replay import Example, Step
from cardgen.diagnostics import Where, did_you_mean
from cardgen.load.nodes import Entries, Node
from cardgen.load.project import Card
from cardgen.load.reader import Reader


def read_example(
    reader: Reader, node: Node | None, combat: Combat, cards: Mapping[Move, Card]
) -> tuple[Example | None, list[Where]]:
    """Return the example and the place of each step, or no example if any part is wrong."""
    errors = reader.report.error_count
    entries = reader.entries(node, ("shows", "steps"), required=("shows", "steps"))
    sides = _sides(reader, entries["shows"], combat) if "shows" in entries else []
    if len(sides) != 2:
        return None, []
    (first, first_shows), (second, second_shows) = sides
    decks = first, second
    shows = (
        _shown(reader, first_shows, first, cards, combat.hp),
        _shown(reader, second_shows, second, cards, combat.hp),
    )
    nodes = reader.items(entries.get("steps"))
    steps = [_step(reader, step, decks[turn % 2], cards) for turn, step in enumerate(nodes)]
    if reader.report.error_count > errors:
        return None, []
    return Example(decks, shows, tuple(filter(None, steps))), [step.where for step in nodes]


def _sides(reader: Reader, node: Node, combat: Combat) -> list[tuple[CombatDeck, Node]]:
    if not isinstance(node, Entries) or len(node.entries) != 2:
        hint = "Write 'deck: [its face-up moves]' for each, the opener first."
        reader.wrong(node, "two combat decks", hint)
        return []
    sides = []
    for name, shows in node.entries.items():
        if name in combat.decks:
            sides.append((combat.decks[name], shows))
        else:
            hint = did_you_mean(name, combat.decks) or "Name a deck whose cards have dots."
            reader.report.add("broken-reference", node.keys[name], f"no combat deck '{name}'", hint)
    return sides


def _shown(
    reader: Reader, node: Node, deck: CombatDeck, cards: Mapping[Move, Card], slots: int
) -> tuple[Move, ...]:
    items = reader.items(node)
    moves = tuple(filter(None, (_move(reader, item, deck, cards) for item in items)))
    if not 1 <= len(items) <= slots:
        message = f"{deck.name} can show 1 to {slots} moves, not {len(items)}"
        reader.report.add("bad-value", node.where, message, "List one move for each HP.")
    for move in Counter(moves) - Counter(deck.moves):
        message = f"{deck.name} shows more copies of {move.name} than the deck holds"
        reader.report.add("bad-value", node.where, message, "Show another move.")
    return moves


def _move(reader: Reader, node: Node, deck: CombatDeck, cards: Mapping[Move, Card]) -> Move | None:
    """A move is named by its id, its name or its `number`."""
    known = {
        str(name): move
        for move in deck.moves
        for name in (
            cards[move].get("number"),
            cards[move].untranslated("name"),
            move.name,
            move.id,
        )
        if name is not None
    }
    name = reader.text(node, "")
    if name not in known:
        hint = did_you_mean(name, known) or "Give a move's id, name or number."
        reader.report.add("broken-reference", node.where, f"{deck.name} has no move '{name}'", hint)
    return known.get(name)


def _step(reader: Reader, node: Node, deck: CombatDeck, cards: Mapping[Move, Card]) -> Step | None:
    if not isinstance(node, Entries):
        reader.wrong(node, "a step", "Write '{lay: MOVE, outcome: counter}'.")
        return None
    entries = reader.entries(node, ("lay", "outcome", "strikes", "draws"), ("lay", "outcome"))
    move = _move(reader, entries["lay"], deck, cards) if "lay" in entries else None
    outcome = reader.choice(entries.get("outcome"), list(Outcome), None)
    if "outcome" in entries and reader.text(entries["outcome"], None) is None:
        reader.wrong(entries["outcome"], "an outcome", f"Choose from: {', '.join(Outcome)}.")
    strikes = reader.whole(entries.get("strikes"), None)
    draws = [reader.whole(item, 0) for item in reader.items(entries.get("draws"))]
    if draws and len(draws) != 2:
        reader.wrong(entries["draws"], "two numbers", "Give each side's draws: [3, 2].")
    if move is None or outcome is None:
        return None
    return Step(move, Outcome(outcome), strikes, (draws[0], draws[-1]) if draws else None)
