"""Makes cards use another layout: a copy of a built-in one, a look, or an empty one."""

from collections.abc import Collection

from cardgen.diagnostics import Where
from cardgen.layout.faces import Side
from cardgen.layout.language.sources import is_builtin
from cardgen.load.project import Card, FileReference, Project
from cardgen.workflow.edit.cards.changes import CardFiles
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.layouts.options import path_from
from cardgen.workflow.edit.settings import deck_path

EMPTY_LAYOUT = b"""\
# Lengths are millimetres from the top left of the cut card. Later elements lie on top.
elements:
  paper: {type: rect, box: bleed, fill: white}
"""


class LayoutAssigner:
    def __init__(self, project: Project, files: PendingFiles) -> None:
        self._project, self._files = project, files
        self._card_files = CardFiles(project, files)
        self._card_files.open(project.where.file)  # Its lines move with the first change.

    def assign(self, cards: Collection[Card], side: Side, layout: str) -> None:
        """Change the lines that choose these cards' layout, or add the fewest that would."""
        project, key, cards = self._project, "layout" if side == "face" else "back", set(cards)
        named = {card: typed_layout(card, side) for card in project.cards}
        places = {card: reference and reference.where for card, reference in named.items()}
        others = {card for card in project.cards if card not in cards}
        shared = {places[card] for card in others}
        for where in {places[card] for card in cards} - shared:
            if where:
                self._card_files.set_at(where, _typed(where, layout))
        # `layout: default` stands for a token's layout too, so that line has to stay.
        rest = {card for card in cards if places[card] is None or places[card] in shared}
        top = self._files.yaml(project.where.file)
        if rest and None not in shared and not any(places[card] for card in rest):
            top.set((key,), layout)
            return
        for deck in project.decks.values():
            some = [card for card in deck.cards if card in rest]
            path = deck_path(project, self._files, deck.id)
            if some and path and len(some) == len(deck.cards):
                top.set((*path, key), layout)
            else:
                for card in some:
                    self._card_files.set(card, key, _typed(card.where, layout))


def typed_layout(card: Card, side: Side) -> FileReference | None:
    """Return the layout that some line names. One that the loader chose has no such line."""
    named = card.layout if side == "face" else card.back
    return None if named is None or is_builtin(named.name) else named


def _typed(where: Where, layout: str) -> str:
    return path_from(where.file, layout) if "." in layout else layout
