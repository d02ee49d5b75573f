"""A divider for each deck: as large as its cards, with a named tab that stands above them."""

from collections.abc import Iterator

from cardgen.compose.box.panels import panel
from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.sheets.imposition import Imposer
from cardgen.compose.sheets.marks import CUT
from cardgen.compose.sheets.packing import DoesNotFit, Piece, pack_sheets
from cardgen.compose.sheets.pages import document_of
from cardgen.compose.sheets.variants import ink_variants, print_settings
from cardgen.diagnostics import counted
from cardgen.frame.geometry import polygon
from cardgen.frame.model import Frame, Group, Shape, Size
from cardgen.load.project import Card

TAB = 8.0
_SMALLEST = 35.0  # A divider is at least this wide, to leave room for a name.


def plan_dividers(job: Job) -> Iterator[Printout]:
    decks = grouped(job.playing_cards, lambda card: card.deck)
    if sum(deck.kind == "card" for deck in job.project.decks.values()) < 2 or not decks:
        return
    frames = [(cards[0], _divider(job, cards, n)) for n, cards in enumerate(decks)]
    for suffix, about, apply in job.once(ink_variants):
        pieces = [Piece(card, 1, apply(frame), None) for card, frame in frames]
        for settings in print_settings(job.options):
            settings = settings._replace(marks="none", gap=0.0)  # Each has its own outline.
            try:
                sheets = pack_sheets(pieces, settings, share=True)
            except DoesNotFit:
                job.summary.append(f"The dividers do not fit on {settings.paper.title} paper.")
                continue
            pages = list(Imposer(settings, job.project).pages(sheets))
            path = f"print/dividers-{settings.paper.name}{suffix}.pdf"
            length = counted(len(pages), "page")
            document = document_of(job, "title_dividers", pages, settings.paper)
            yield Printout(
                path, document, f"Deck dividers on {settings.paper.title}: {length}{about}"
            )


def _divider(job: Job, cards: list[Card], number: int) -> Frame:
    width, height = sorted(max(side, _SMALLEST) for side in job.digests(cards[0]).size)
    height += TAB
    # Tabs take turns left and right, so that each shows past the one before.
    left, right = (width * 0.4, width) if number % 2 else (0.0, width * 0.6)
    tab = [(left, TAB), (left + 1.5, 0.0), (right - 1.5, 0.0), (right, TAB)]
    edge = polygon([(0.0, TAB), *tab, (width, TAB), (width, height), (0.0, height)])
    name = job.project.decks[cards[0].deck].name
    total = job.project.words.counted("card_count", sum(card.count for card in cards))
    rows = [(card.name, card.count) for card in cards]
    place = {"x": left, "width": right - left, "height": TAB}
    frame = panel(job, "divider", Size(width, height), name, total, rows, tab=place)
    return Frame(width, height, (Group(frame.items, clip=edge), Shape(edge, stroke=CUT)))
