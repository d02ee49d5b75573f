"""Makes cards use another layout: a copy of a built-in one, a look, or an empty one."""

from collections.abc import Collection

from cardgen.diagnostics import Where
from cardgen.layout.faces import Side
from cardgen.load.names import safe_id
from cardgen.load.project import Card, Project
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.files.yaml_spans import KeyPath
from cardgen.workflow.edit.layouts.options import path_from

EMPTY_LAYOUT = b"""\
# Lengths are millimetres from the top left of the cut card. Later elements lie on top.
elements:
  paper: {type: rect, box: bleed, fill: white}
"""


def assign_layout(
    project: Project, files: PendingFiles, cards: Collection[Card], side: Side, layout: str
) -> None:
    """Change the lines that choose these cards' layout, or add the fewest that would."""
    key, top = ("layout" if side == "face" else "back"), project.where.file
    card_files = CardFiles(project, files)
    named = {card: getattr(card, key) for card in project.cards}
    unnamed = {card for card in cards if named[card] is None}
    others = {card for card in project.cards if card not in cards}
    for where in {named[card].where for card in cards if named[card]}:
        users = [card for card in named if named[card] and named[card].where == where]
        if others.isdisjoint(users):
            card_files.set_at(where, _typed(where, layout))
        else:  # `layout: default` stands for a token's layout too.
            unnamed |= {card for card in users if card in cards}
    if not unnamed:
        return
    if all(named[card] for card in others) and not any(named[card] for card in unnamed):
        files.yaml(top).set((key,), layout)
        return
    for deck in project.decks.values():
        some = [card for card in deck.cards if card in unnamed]
        path = _deck_path(files, top, deck.id)
        if some and path and len(some) == len(deck.cards):
            files.yaml(top).set((*path, key), layout)
        else:
            # Later cards come first, so that the earlier ones keep their lines.
            for card in reversed(some):
                card_files.set(card, key, _typed(card.where, layout))


def _typed(where: Where, layout: str) -> str:
    return path_from(where.file, layout) if "." in layout else layout


def _deck_path(files: PendingFiles, top: str, deck: str) -> KeyPath | None:
    yaml = files.yaml(top)
    key = next((key for key in yaml.keys(("decks",)) if safe_id(key) == deck), None)
    return ("decks", key) if key and "cards" in yaml.keys(("decks", key)) else None
