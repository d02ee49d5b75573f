"""The six printed sides of a tuck box, on whichever net they are to lie."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cardgen.compose.box.net import Net
from cardgen.compose.box.panels import panel
from cardgen.compose.box.settings import SECTION
from cardgen.compose.captions import capitalized, players_of, type_name, version_of
from cardgen.compose.card_pictures import with_fan
from cardgen.compose.job import Job
from cardgen.frame.bleed import with_bleed
from cardgen.frame.geometry import rectangle, rotate, then, translate
from cardgen.frame.model import WHITE, Box, Frame, Inset, Item, Shape, Size
from cardgen.layout.pictures import has_clear_corners
from cardgen.load.project import Card

_FANNED = 3
_MOST_LISTED = 16


class TuckBox(NamedTuple):
    net: Net
    cards: list[Card]  # Each card is listed once for each copy.
    number: int  # Numbers start at 1.
    boxes: int


class SidePlaces(NamedTuple):
    """How one net takes the sides."""

    places: Mapping[str, Box]
    bottom_turn: int  # The bottom reads from the front, whichever panel it hangs from.
    bleed: float
    bled: tuple[str, ...]  # A project's own layouts bleed from these sides, the last on top.
    inset: float = 0.0  # The built-in layouts stay this much further from the folds.


def side_items(
    job: Job, box: TuckBox, placing: SidePlaces, ink: Callable[[Frame], Frame] = lambda frame: frame
) -> Iterator[Item]:
    """Yield what is drawn over a ground of the box's colour."""
    frames = {name: ink(frame) for name, frame in _panels(job, box, placing.inset).items()}
    # The spines read from the top down, and the lid from the front, which it folds towards.
    turns = {
        "back": (frames["back"], 0),
        "left": (frames["spine"], 90),
        "front": (frames["front"], 0),
        "right": (frames["spine"], 90),
        "lid": (frames["end"], 180),
        "bottom": (frames["end"], placing.bottom_turn),
    }
    places = placing.places
    sides = {name: _turned_into(frame, places[name], turn) for name, (frame, turn) in turns.items()}
    if SECTION.of(job.project, job.report).layouts.keys() - {"divider"}:
        # A layout is drawn on white, as a card is. It stops short, so that no fold shows it.
        for side in sides.values():
            yield side._replace(frame=_paper(side.frame))
        yield from (_with_bleed(sides[name], placing.bleed) for name in placing.bled)
    yield from sides.values()


def _paper(frame: Frame) -> Frame:
    return Frame(frame.width, frame.height, (Shape(rectangle(frame.box.grown(-0.15)), WHITE),))


def _breakdown(cards: list[Card]) -> list[tuple[str, int]]:
    """Count the cards by name, or else by type, if a panel has room for that list."""
    names = Counter(card.name for card in cards)
    types = Counter(capitalized(type_name(card)) for card in cards)
    for counts in (names, types):
        if 1 < len(counts) <= _MOST_LISTED and "" not in counts:
            return list(counts.items())
    return []


def _panels(job: Job, box: TuckBox, inset: float) -> dict[str, Frame]:
    counts = Counter(card.deck for card in box.cards)
    decks = [(job.project.decks[deck].name, count) for deck, count in counts.items()]
    rows = decks if len(decks) > 1 else _breakdown(box.cards) or decks
    contents = [{"name": name, "count": count} for name, count in decks]
    values = {
        "number": box.number,
        "count": box.boxes,
        "cards": len(box.cards),
        "contents": contents,
    }

    def lay_out(name: str, size: Size, *notes: str) -> Frame:
        note = " · ".join(filter(None, notes))
        if name not in SECTION.of(job.project, job.report).layouts:
            size = Size(size.width - 2 * inset, size.height - 2 * inset)
        frame = panel(job, name, size, job.project.title, note, rows, box=values)
        return with_fan(job, frame, list(dict.fromkeys(box.cards)), _FANNED)

    width, height, depth = box.net
    words, version = job.project.words, version_of(job.project)
    total = words.counted("card_count", len(box.cards))
    which = words("box_of", n=box.number, total=box.boxes) if box.boxes > 1 else ""
    version = version and words("version", version=version)
    inside = ", ".join(name for name, _ in decks) if which else total
    return {
        "front": lay_out("front", Size(width, height), total, players_of(job.project), which),
        "back": lay_out("back", Size(width, height), version, capitalized(which)),
        "spine": lay_out("side", Size(height, depth), inside),
        "end": lay_out("side", Size(width, depth), inside),
    }


def _turned_into(frame: Frame, box: Box, degrees: int) -> Inset:
    matrix = then(
        translate(-frame.width / 2, -frame.height / 2),
        rotate(degrees),
        translate(box.x + box.width / 2, box.y + box.height / 2),
    )
    return Inset(frame, matrix, rectangle(frame.box))


def _with_bleed(side: Inset, bleed: float) -> Inset:
    frame = with_bleed(side.frame, bleed, has_clear_corners)
    return Inset(frame, side.transform, rectangle(frame.box.grown(bleed)))
