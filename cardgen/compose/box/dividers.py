"""A divider for each deck: as large as its cards, with a named tab that stands above them."""

from collections.abc import Iterator

from cardgen.compose.box.boxes import box_color, boxed_cards
from cardgen.compose.box.panels import Panels
from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.sheets.imposition import Imposer
from cardgen.compose.sheets.marks import CUT, GREY
from cardgen.compose.sheets.packing import Piece, TooLarge, pack_sheets
from cardgen.compose.sheets.pages import CAPTION, document_of
from cardgen.compose.sheets.variants import inkings, print_settings
from cardgen.diagnostics import counted
from cardgen.frame.geometry import polygon
from cardgen.frame.model import WHITE, Box, Frame, Item, Shape
from cardgen.load.project import Card

TAB = 8.0
_SMALLEST = 35.0  # room for a name


def plan_dividers(job: Job) -> Iterator[Printout]:
    decks: dict[str, list[Card]] = {}
    for card in boxed_cards(job):
        decks.setdefault(card.deck, []).append(card)
    if sum(deck.kind == "card" for deck in job.project.decks.values()) < 2 or not decks:
        return
    frames = [(cards[0], _divider(job, cards, n)) for n, cards in enumerate(decks.values())]
    names = {deck: job.project.decks[deck].name for deck in decks}
    for suffix, about, treat in job.once(inkings):
        pieces = [Piece(card, 1, treat(frame), None) for card, frame in frames]
        for settings in print_settings(job.options):
            settings = settings._replace(marks="none", gap=0.0)  # each draws its own outline
            try:
                sheets = pack_sheets(pieces, settings, share=True)
            except TooLarge:
                job.summary.append(f"The dividers do not fit on {settings.paper.title} paper.")
                continue
            pages = list(Imposer(settings, names).pages(sheets))
            path = f"print/dividers-{settings.paper.name}{suffix}.pdf"
            length = counted(len(pages), "page")
            document = document_of(job, "dividers", pages, settings.paper)
            yield Printout(
                path, document, f"Deck dividers on {settings.paper.title}: {length}{about}"
            )


def _divider(job: Job, cards: list[Card], number: int) -> Frame:
    deck, typesetter = job.project.decks[cards[0].deck], job.faces.typesetter
    width, height = sorted(max(side, _SMALLEST) for side in job.faces.face(cards[0])[:2])
    height += TAB
    # Tabs take turns left and right, so that each shows past the one before.
    left, right = (width * 0.4, width) if number % 2 else (0.0, width * 0.6)
    tab = [(left, TAB), (left + 1.5, 0.0), (right - 1.5, 0.0), (right, TAB)]
    color = job.once(box_color)
    on_color, on_paper = (Panels(job.project, typesetter, ground) for ground in (color, WHITE))
    band = [(0.0, TAB), *tab, (width, TAB), (width, TAB + 2), (0.0, TAB + 2)]
    items: list[Item] = [Shape(polygon(band), color)]
    items += on_color.heading(deck.name, Box(left + 3, 0.8, right - left - 6, TAB - 0.6), 3.8)
    rows = [(card.name, card.count) for card in cards]
    items += on_paper.table(rows, Box(5, TAB + 4.5, width - 10, height - TAB - 13), 3.0)
    total = counted(sum(card.count for card in cards), "card")
    items += typesetter.label(
        total, width - 5, height - 4, CAPTION._replace(color=GREY, align="right")
    )
    edge = [(0.0, TAB), *tab, (width, TAB), (width, height), (0.0, height)]
    items.append(Shape(polygon(edge), stroke=CUT))
    return Frame(width, height, tuple(items))
