"""Packs the cards into boxes, and lays each box out on a page."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.compose.box.net import Net, capacity
from cardgen.compose.box.packing import pack
from cardgen.compose.box.panels import SLATE, Contents, Panels
from cardgen.compose.box.settings import SECTION
from cardgen.compose.fan import showpieces
from cardgen.compose.job import Job
from cardgen.compose.printout import CutLines, Printout
from cardgen.compose.sheets.grid import SLACK, placing
from cardgen.compose.sheets.marks import GREY
from cardgen.compose.sheets.packing import PrintSettings
from cardgen.compose.sheets.pages import CAPTION, Margins, SheetPage, document_of
from cardgen.compose.sheets.variants import Inking, inkings, print_settings
from cardgen.diagnostics import counted
from cardgen.frame.bleed import with_bleed
from cardgen.frame.colors import contrast, luminance, mix
from cardgen.frame.geometry import (
    bounds,
    leaves,
    rectangle,
    rotate,
    scale,
    then,
    transformed,
    translate,
)
from cardgen.frame.model import (
    BLACK,
    WHITE,
    Box,
    Color,
    Frame,
    Group,
    Inset,
    Item,
    Matrix,
    Shape,
    Size,
    Stroke,
)
from cardgen.layout.pictures import has_clear_corners
from cardgen.load.project import Card

_BLEED = 1.5
_NARROWEST_PANEL = 55.0
_MOST_LISTED = 16


class _Carton(NamedTuple):
    net: Net
    cards: list[Card]  # each as often as it has copies


def plan_boxes(job: Job) -> Iterator[Printout]:
    job.once(box_color)  # the section's faults are reported even if no box is made
    if "box" in job.options.only and not boxed_cards(job):
        job.summary.append("There is no box: it holds the decks of kind 'card', and none has any.")
    for settings in print_settings(job.options):
        cartons = list(_cartons(job, settings))
        if not cartons:
            continue
        stem, count = f"box-{settings.paper.name}", len(cartons)
        boxes = "A tuck box" if count == 1 else f"{count} tuck boxes"
        contents = [_contents(job, carton, n, count) for n, carton in enumerate(cartons, 1)]
        for inking in job.once(inkings):
            pages = [
                _page(job, carton.net, inside, settings, inking)
                for carton, inside in zip(cartons, contents, strict=True)
            ]
            about = f"{boxes} on {settings.paper.title}, for card stock{inking.about}"
            document = document_of(job, "box", pages, settings.paper)
            yield Printout(f"print/{stem}{inking.suffix}.pdf", document, about)
        for number, (net, _) in enumerate(cartons if job.options.cut_lines else (), 1):
            place = _placement(net, settings)[0]
            cuts = transformed(net.outline() + net.slits(), place)
            lines = CutLines(settings.paper, cuts, transformed(net.folds(), place))
            yield Printout(f"print/cut-lines/{stem}-page-{number}.svg", lines)


def box_color(job: Job) -> Color:
    return SECTION.of(job.project, job.report).color or _color_of_backs(job)


def _color_of_backs(job: Job) -> Color:
    """Return the darkest broad colour on the cards' backs, so that the box looks like them."""
    card = next((card for card in job.project.cards if card.back), None)
    if card is None:
        return SLATE
    back = job.faces.back(card)
    colors = [
        item.fill
        for item, _ in leaves(back.items)
        if isinstance(item, Shape) and isinstance(item.fill, Color) and item.fill.alpha == 1
        if bounds(item.path).width > back.width * 0.8
    ]
    darkest = min(colors, key=luminance, default=SLATE)
    return darkest if luminance(darkest) < 0.3 else SLATE


def boxed_cards(job: Job) -> list[Card]:
    return [card for card in job.cards if job.project.decks[card.deck].kind == "card"]


def _cartons(job: Job, settings: PrintSettings) -> Iterator[_Carton]:
    sizes: dict[Size, dict[str, list[Card]]] = {}
    for card in boxed_cards(job):
        face = job.digests(card)
        size = Size(*sorted((round(face.width, 2), round(face.height, 2))))
        sizes.setdefault(size, {}).setdefault(card.deck, []).extend([card] * card.count)
    for size, decks in sizes.items():
        if most := capacity(size, settings.area):
            for cards in pack(list(decks.values()), most):
                yield _Carton(Net.around(size, len(cards)), cards)
        else:
            _tell_too_large(job, size, next(iter(decks.values()))[0], settings)


def _tell_too_large(job: Job, size: Size, card: Card, settings: PrintSettings) -> None:
    """It is an error only for someone who asked for a box."""
    message = (
        f"no box for cards of {size.width:g} x {size.height:g} mm "
        f"fits on {settings.paper.title} paper"
    )
    if "box" not in job.options.only:
        job.summary.append(f"{message[0].upper()}{message[1:]}; a larger --paper would hold one.")
    else:
        job.report.add("cannot-export", card.place("size"), message, "Choose a larger --paper.")


def _contents(job: Job, carton: _Carton, number: int, boxes: int) -> Contents:
    counts = Counter(card.deck for card in carton.cards)
    decks = [(job.project.decks[deck].name, count) for deck, count in counts.items()]
    shown = showpieces(list(dict.fromkeys(carton.cards)), 3, job.digests)
    listing = decks if len(decks) > 1 else _breakdown(carton.cards) or decks
    return Contents(number, boxes, decks, listing, [job.faces.face(card) for card in shown])


def _breakdown(cards: list[Card]) -> list[tuple[str, int]]:
    """Count the cards by name, or else by type, if a panel has room for that list."""
    names = Counter(card.name for card in cards)
    types = Counter(card.type[:1].upper() + card.type[1:] for card in cards)
    for counts in (names, types):
        if 1 < len(counts) <= _MOST_LISTED and "" not in counts:
            return list(counts.items())
    return []


def _panels(job: Job, net: Net, contents: Contents) -> dict[str, Frame]:
    layouts, color = SECTION.of(job.project, job.report).layouts, job.once(box_color)
    made = Panels(job.project, job.faces.typesetter, color)
    scope = {
        "box": {
            "number": contents.number,
            "count": contents.boxes,
            "cards": contents.cards,
            "contents": [{"name": name, "count": count} for name, count in contents.decks],
        }
    }

    def panel(name: str, size: Size) -> Frame:
        if name in layouts:
            return job.faces.standalone(layouts[name], size, scope)
        # A small box gets a larger one's panels, scaled down.
        zoom = min(net.width / _NARROWEST_PANEL, 1.0)
        make = {"front": made.front, "back": made.back, "side": made.side}[name]
        frame = make(Size(size.width / zoom, size.height / zoom), contents)
        return Frame(*size, (Inset(frame, scale(zoom)),))

    return {
        "front": panel("front", Size(net.width, net.height)),
        "back": panel("back", Size(net.width, net.height)),
        "spine": panel("side", Size(net.height, net.depth)),
        "end": panel("side", Size(net.width, net.depth)),
    }


def _page(
    job: Job, net: Net, contents: Contents, settings: PrintSettings, inking: Inking
) -> SheetPage:
    color = WHITE if inking.suffix else job.once(box_color)
    frames = {name: inking.treat(frame) for name, frame in _panels(job, net, contents).items()}
    panel = net.panels
    # The spines read from the top down, and the lid from the front, which it folds towards.
    turns = {
        "back": (frames["back"], 0),
        "left": (frames["spine"], 90),
        "front": (frames["front"], 0),
        "right": (frames["spine"], 90),
        "lid": (frames["end"], 180),
        "bottom": (frames["end"], 0),
    }
    items: list[Item] = [Shape(net.outline(), color, Stroke(color, 2 * _BLEED, join="round"))]
    sides = [_turned_into(frame, panel[name], turn) for name, (frame, turn) in turns.items()]
    if SECTION.of(job.project, job.report).layouts:
        # A layout is drawn on white, as a card is. It stops short, so that no fold shows it.
        items += (Shape(rectangle(panel[name].grown(-0.15)), WHITE) for name in turns)
        items += (_bleeding(side) for side in sides[:4:2])
    items += (*sides, *_lines(job, net, color))
    place, margins = _placement(net, settings)
    frame = Frame(settings.paper.width, settings.paper.height, (Group(tuple(items), place),))
    name = f"Box {contents.number} of {contents.boxes}" if contents.boxes > 1 else "Box"
    subject = f"{name}, {counted(contents.cards, 'card')}"
    return SheetPage(frame, margins, subject, "cut the solid lines, fold the dashed ones", (name,))


def _turned_into(frame: Frame, box: Box, degrees: int) -> Inset:
    matrix = then(
        translate(-frame.width / 2, -frame.height / 2),
        rotate(degrees),
        translate(box.x + box.width / 2, box.y + box.height / 2),
    )
    return Inset(frame, matrix, rectangle(frame.box))


def _bleeding(side: Inset) -> Inset:
    frame = side.frame
    return Inset(
        with_bleed(frame, _BLEED, has_clear_corners),
        side.transform,
        rectangle(frame.box.grown(_BLEED)),
    )


def _placement(net: Net, settings: PrintSettings) -> tuple[Matrix, Margins]:
    _, width, height = settings.paper
    across, down = net.size
    sideways = across > settings.area.width + SLACK or down > settings.area.height + SLACK
    if sideways:
        across, down = down, across
    slot = Box((width - across) / 2, (height - down) / 2, across, down)
    return placing(slot, sideways), Margins(slot.x, slot.y)


def _lines(job: Job, net: Net, color: Color) -> tuple[Item, ...]:
    pen = max(WHITE, BLACK, key=lambda pen: contrast(pen, color))
    glue = net.panels["glue"]
    words = job.faces.typesetter.label(
        "glue inside the back", 0, 0, CAPTION._replace(color=GREY, align="center")
    )
    bare = Box(glue.x + 1, glue.y - 2, glue.width + 1, glue.height + 4)
    return (
        Shape(rectangle(bare), WHITE),  # glue holds better on bare paper
        Group(words, (0, 1, -1, 0, glue.x + glue.width / 2 - 0.4, glue.y + glue.height / 2)),
        Shape(net.folds(), stroke=Stroke(mix(color, pen, 0.45), 0.15, (1.6, 1.2))),
        Shape(net.outline() + net.slits(), stroke=Stroke(mix(color, pen, 0.6), 0.2)),
    )
