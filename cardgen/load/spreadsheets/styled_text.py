"""Bold, italics and the like on a part of a workbook's cell, kept as the tags of card text."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, Self

from cardgen.load.nodes import Entries, Scalar
from cardgen.load.project import Project

# These fields name or choose something, so a tag in one would change what it means.
_NEVER_STYLED = frozenset(
    {"id", "deck", "name", "type", "count", "art", "like", "layout", "back", "size", "shape"}
)


class CellRun(NamedTuple):
    text: str
    tags: frozenset[str] | None  # None means the cell's own font.


class StyledText(str):
    """The plain text of a cell, which remembers it with tags."""

    tagged: str

    def of(self, tagged: str) -> Self:
        self.tagged = tagged
        return self


def with_runs(text: str, runs: Iterable[CellRun], cell_tags: frozenset[str]) -> str:
    """Return *text* as StyledText, unless all of it looks alike: that is the sheet's own look."""
    styles = [(run.text, cell_tags if run.tags is None else run.tags) for run in runs]
    if len({tags for words, tags in styles if words.strip()}) < 2:
        return text
    parts = []
    for tags, group in groupby(styles, key=lambda style: style[1]):
        words = "".join(words for words, _ in group)
        # Spaces stay outside, so that those at the cell's ends can be dropped.
        if inner := words.strip():
            tagged = inner
            for tag in sorted(tags):
                tagged = f"<{tag}>{tagged}</{tag}>"
            words = words.replace(inner, tagged, 1)
        parts.append(words)
    return StyledText(text).of("".join(parts).strip())


def keep_styles(project: Project, rows: Iterable[Entries], is_wanted: bool) -> None:
    """Put the tags into the cards' texts, or else note that `rich_text` would."""
    styled = {
        node.where: node.text
        for row in rows
        for node in row.entries.values()
        if isinstance(node, Scalar) and isinstance(node.text, StyledText)
    }
    entries = [entry for entries in project.lists.values() for entry in entries]
    for card in (*project.cards, *entries) if styled else ():
        for name, place in card.places.items():
            cell = styled.get(place)
            if cell is None or name in _NEVER_STYLED:
                continue
            if card.fields.get(name) not in (cell, cell.replace("\\n", "\n")):
                continue  # It has become a list, a number or a reference.
            if not is_wanted:
                project.styled_cell = place
                return
            card.fields[name] = cell.tagged.replace("\\n", "\n")
