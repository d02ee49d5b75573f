"""Packs the cards into boxes, and lays each box out on a page."""

from collections.abc import Iterator

from cardgen.compose.box.net import Net, capacity
from cardgen.compose.box.packing import pack
from cardgen.compose.box.panels import box_color
from cardgen.compose.box.sides import SidePlaces, TuckBox, side_items
from cardgen.compose.captions import capitalized
from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.printout import CutLines, Printout
from cardgen.compose.sheets.cut_lines import cut_files
from cardgen.compose.sheets.grid import SLACK, placing, upright
from cardgen.compose.sheets.marks import GREY
from cardgen.compose.sheets.packing import PrintSettings
from cardgen.compose.sheets.pages import CAPTION, Margins, SheetPage, document_of, with_registration
from cardgen.compose.sheets.registration import clear_areas
from cardgen.compose.sheets.variants import InkVariant, ink_variants, print_settings
from cardgen.frame.colors import contrast, mix
from cardgen.frame.geometry import rectangle, transformed
from cardgen.frame.model import (
    BLACK,
    WHITE,
    Box,
    Color,
    Frame,
    Group,
    Item,
    Matrix,
    Shape,
    Size,
    Stroke,
)
from cardgen.load.project import Card

_BLEED = 1.5


def plan_boxes(job: Job) -> Iterator[Printout]:
    job.once(box_color)  # The section's faults are reported even if no box is made.
    if "box" in job.options.only and not job.playing_cards:
        job.summary.append("There is no box: it holds the decks of kind 'card', and none has any.")
    for settings in print_settings(job.options):
        packed = list(_pack(job, settings))
        if not packed:
            continue
        stem, count = f"box-{settings.paper.name}", len(packed)
        boxes = [TuckBox(net, cards, n, count) for n, (net, cards) in enumerate(packed, 1)]
        subject = "A tuck box" if count == 1 else f"{count} tuck boxes"
        for ink in job.once(ink_variants):
            pages = [_page(job, box, settings, ink) for box in boxes]
            about = f"{subject} on {settings.paper.title}, for card stock{ink.about}"
            document = document_of(job, "title_box", pages, settings.paper)
            yield Printout(f"print/{stem}{ink.suffix}.pdf", document, about)
        for number, (net, _) in enumerate(packed, 1):
            place, _ = _placement(net, settings)
            cuts = transformed(net.outline() + net.slits(), place)
            lines = CutLines(settings.paper, cuts, transformed(net.folds(), place))
            name = f"{stem}-page-{number}"
            yield from cut_files(name, lines, job.options, settings.has_registration)


def _area(settings: PrintSettings) -> Box:
    if settings.has_registration:
        return clear_areas(settings.area, settings.paper.size, _BLEED)[0]
    return settings.area


def _pack(job: Job, settings: PrintSettings) -> Iterator[tuple[Net, list[Card]]]:
    for designs in grouped(job.playing_cards, lambda card: upright(job.digests(card).size)):
        size = upright(job.digests(designs[0]).size)
        if most := capacity(size, _area(settings)):
            copies = (card for card in designs for _ in range(card.count))
            for cards in pack(grouped(copies, lambda card: card.deck), most):
                yield Net.around(size, len(cards)), cards
        else:
            _report_too_large(job, size, designs[0], settings)


def _report_too_large(job: Job, size: Size, card: Card, settings: PrintSettings) -> None:
    """This is an error only when --only asks for a box."""
    message = (
        f"no box for cards of {size.width:g} x {size.height:g} mm "
        f"fits on {settings.paper.title} paper"
    )
    if "box" not in job.options.only:
        job.summary.append(f"{message[0].upper()}{message[1:]}; a larger --paper would hold one.")
    else:
        job.report.add("cannot-export", card.place("size"), message, "Choose a larger --paper.")


def _page(job: Job, box: TuckBox, settings: PrintSettings, ink: InkVariant) -> SheetPage:
    net, color = box.net, WHITE if ink.suffix else job.once(box_color)
    items: list[Item] = [Shape(net.outline(), color, Stroke(color, 2 * _BLEED, join="round"))]
    items += side_items(job, box, SidePlaces(net.panels, 0, _BLEED, ("back", "front")), ink.apply)
    items += _lines(job, net, color)
    place, margins = _placement(net, settings)
    frame = Frame(settings.paper.width, settings.paper.height, (Group(tuple(items), place),))
    words = job.project.words
    name = words("box_of", n=box.number, total=box.boxes) if box.boxes > 1 else words("box")
    subject = f"{capitalized(name)}, {words.counted('card_count', len(box.cards))}"
    page = SheetPage(frame, margins, subject, words("cut_and_fold"), (capitalized(name),))
    return with_registration(page) if settings.has_registration else page


def _placement(net: Net, settings: PrintSettings) -> tuple[Matrix, Margins]:
    width, height = settings.paper.size
    across, down = net.size
    area = _area(settings)
    sideways = across > area.width + SLACK or down > area.height + SLACK
    if sideways:
        across, down = down, across
    slot = Box((width - across) / 2, (height - down) / 2, across, down)
    return placing(slot, sideways), Margins(slot.x, slot.y)


def _lines(job: Job, net: Net, color: Color) -> tuple[Item, ...]:
    pen = max(WHITE, BLACK, key=lambda pen: contrast(pen, color))
    glue = net.panels["glue"]
    words = job.faces.typesetter.label(
        job.project.words("glue_inside"), 0, 0, CAPTION._replace(color=GREY, align="center")
    )
    bare = Box(glue.x + 1, glue.y - 2, glue.width + 1, glue.height + 4)
    return (
        Shape(rectangle(bare), WHITE),  # Glue holds better on bare paper.
        Group(words, (0, 1, -1, 0, glue.x + glue.width / 2 - 0.4, glue.y + glue.height / 2)),
        Shape(net.folds(), stroke=Stroke(mix(color, pen, 0.45), 0.15, (1.6, 1.2))),
        Shape(net.outline() + net.slits(), stroke=Stroke(mix(color, pen, 0.6), 0.2)),
    )
