"""The words of a Frame, as a reader sees them."""

from collections.abc import Iterable, Iterator

from cardgen.frame.model import Frame, Group, Inset, Item, Run

_TOUCHING = 0.1  # Runs that are closer than this many ems belong to one word.


def printed_text(frame: Frame) -> str:
    """Return all words on one line, in the order in which they are drawn."""
    return " ".join("".join(_pieces(frame.items)).split())


def _pieces(items: Iterable[Item]) -> Iterator[str]:
    last: Run | None = None
    for item in items:
        if isinstance(item, Run) and not item.decorative:
            yield item.text if last and _follows(item, last) else f" {item.text}"
            last = item
        elif isinstance(item, Group) and item.text:
            yield f" {item.text} "
        elif isinstance(item, Group | Inset):
            yield from _pieces(item.items if isinstance(item, Group) else item.frame.items)


def _follows(run: Run, before: Run) -> bool:
    if abs(run.y - before.y) > run.size / 2:
        return False
    end = before.x + sum(glyph.advance for glyph in before.glyphs) * before.size
    return abs(run.x - end) < _TOUCHING * run.size
