"""Plans the print sheets: one document for each kind of component, paper and ink variant."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.sheets import boards
from cardgen.compose.sheets.calibration import calibration_pages
from cardgen.compose.sheets.cut_lines import cut_files, sheet_outlines, silhouette_notes
from cardgen.compose.sheets.grid import SLACK
from cardgen.compose.sheets.imposition import Imposer, PrintedSlot, printed_slots
from cardgen.compose.sheets.packing import DoesNotFit, Piece, PrintSettings, Sheet, pack_sheets
from cardgen.compose.sheets.pages import SheetPage, document_of
from cardgen.compose.sheets.standees import standee
from cardgen.compose.sheets.variants import InkVariant, ink_variants, print_settings
from cardgen.diagnostics import counted
from cardgen.frame.model import Frame
from cardgen.load.project import Card, DeckKind

_Backs = Literal["duplex", "fold", "none"]
_KINDS: tuple[DeckKind, ...] = ("card", "token", "standee", "board", "sheet")


class SheetPlan(NamedTuple):
    printouts: list[Printout]
    places: dict[Card, list[dict[str, object]]]  # Each copy has a file, a page and a slot.


def plan_sheets(job: Job) -> SheetPlan:
    planner = _Planner(job)
    if not job.cards:
        if not job.options.is_partial:
            job.summary.append("There is nothing to print: no card has a count above 0.")
        return planner.plan
    for ink in job.once(ink_variants):
        for kind in _KINDS:
            planner.add(kind, ink)
    planner.add_calibration()
    planner.plan.printouts.extend(silhouette_notes("sheets", planner.plan.printouts))
    if job.options.cut_lines or job.options.marks == "silhouette":
        job.summary.append("The cut lines are in print/cut-lines/, named after their pages.")
    return planner.plan


class _Planner:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._papers = print_settings(job.options)
        self._cards: dict[DeckKind, list[Card]] = {}
        for card in job.cards:
            self._cards.setdefault(job.project.decks[card.deck].kind, []).append(card)
        decks = [deck for deck in job.project.decks.values() if deck.kind == "card"]
        self._card_backs = {card.back for deck in decks for card in deck.cards if card.back}
        self.plan = SheetPlan([], {})
        self._two_sided = False

    def add(self, kind: DeckKind, ink: InkVariant) -> None:
        if kind not in self._cards:
            return
        backs = self._backs(kind)
        self._two_sided |= backs == "duplex"
        job, report = self._job, self._job.report
        if backs == "fold" and job.options.marks == "silhouette":
            message = "a cutting machine cannot find its marks on a folded sheet"
            hint = "Use --backs duplex or --backs none with --marks silhouette."
            report.add("cannot-export", job.project.where, message, hint)
            return
        pieces = list(self._pieces(kind, backs != "none", ink))
        for settings in self._papers:
            try:
                self._add_file(kind, pieces, self._for_kind(kind, settings, backs), ink)
            except DoesNotFit as fault:
                card = fault.piece.card
                report.add("cannot-export", card.place("size"), fault.message, fault.hint, card.uid)

    def _for_kind(self, kind: DeckKind, settings: PrintSettings, backs: _Backs) -> PrintSettings:
        """Only cards take the slots that were asked for, and boards are always cut by hand."""
        options, settings = self._job.options, settings._replace(backs=backs)
        if kind == "card":
            skipped = frozenset(number - 1 for number in options.skip_slots)
            return settings._replace(slots=options.slots, skipped=skipped)
        if kind in ("board", "sheet") and settings.has_registration:
            return settings._replace(marks="guillotine")
        return settings

    def add_calibration(self) -> None:
        job = self._job
        for settings in self._papers if self._two_sided else ():
            pages = calibration_pages(settings, job.faces.typesetter, job.project.where)
            about = f"Finds the offset that lines backs up, on {settings.paper.title}"
            document = document_of(job, "title_calibration", pages, settings.paper, settings.flip)
            path = f"print/calibration-{settings.paper.name}.pdf"
            self.plan.printouts.append(Printout(path, document, about))

    def _backs(self, kind: DeckKind) -> _Backs:
        """A partial print goes by the whole project, so that its cards match the others."""
        if kind == "card":
            return self._job.options.backs or ("duplex" if self._card_backs else "none")
        if kind == "token" and any(map(self._has_own_back, self._cards[kind])):
            return self._job.options.backs or "duplex"
        return "none"

    def _has_own_back(self, component: Card) -> bool:
        """A board does not take the back that the project gives to its cards."""
        if self._job.project.decks[component.deck].kind == "token":
            return component.back is not None
        return component.back is not None and component.back not in self._card_backs

    def _pieces(self, kind: DeckKind, with_backs: bool, ink: InkVariant) -> Iterator[Piece]:
        faces, apply = self._job.faces, ink.apply
        side_of = faces.side if ink.suffix else self._job.stand_ins.side
        for card in self._cards[kind]:
            wanted = with_backs if kind == "card" else self._has_own_back(card)
            strips: dict[tuple[int, int], Frame] = {}
            for copy in self._job.copies[card]:
                face = apply(side_of(card, "face", copy))
                back = apply(side_of(card, "back", copy)) if wanted else None
                if kind == "standee":
                    key = (id(face), id(back))
                    if key not in strips:
                        strips[key] = standee(face, back or face, faces.typesetter)
                    yield Piece(card, copy, strips[key], None)
                elif kind in ("board", "sheet"):
                    yield from (Piece(card, copy, side, None) for side in (face, back) if side)
                else:
                    yield Piece(card, copy, face, (back or face) if with_backs else None)

    def _add_file(
        self, kind: DeckKind, pieces: list[Piece], settings: PrintSettings, ink: InkVariant
    ) -> None:
        job, stem = self._job, f"{kind}s-{settings.paper.name}"
        large = [piece for piece in pieces if _needs_own_pages(kind, piece.face, settings)]
        if large:
            pieces = [piece for piece in pieces if not _needs_own_pages(kind, piece.face, settings)]
        sheets = pack_sheets(pieces, settings, share=kind != "card")
        pages = list(Imposer(settings, job.project).pages(sheets))
        found = list(printed_slots(sheets, settings))
        for piece in large:
            found.append(PrintedSlot(piece.card, piece.copy, len(pages) + 1, 1))
            pages += self._own_pages(kind, piece, settings)
        duplex = settings.flip if settings.backs == "duplex" else None
        path, about = f"print/{stem}{ink.suffix}.pdf", _about(kind, pages, settings)
        document = document_of(job, f"title_{kind}s", pages, settings.paper, duplex)
        self.plan.printouts.append(Printout(path, document, about + ink.about))
        for card, copy, page, slot in found:
            place = {"file": path, "page": page, "slot": slot, "copy": copy}
            self.plan.places.setdefault(card, []).append(place)
        if not ink.suffix and any(_reaches_margin(sheet, settings) for sheet in sheets):
            job.summary.append(
                f"Some {kind}s in {path} fit only by reaching into the {settings.margin:g} mm "
                "margin: print it borderless, or choose a larger --paper."
            )
        if sheets and settings.skipped and not ink.suffix:
            grid = sheets[0].blocks[0].grid
            job.summary.append(
                f"The first sheet of {path} has {grid.columns}x{grid.rows} slots, "
                f"and skips {len(settings.skipped)} of them."
            )
        marked = settings.has_registration
        if (job.options.cut_lines or marked) and not ink.suffix:
            for name, lines in sheet_outlines(sheets, settings, rounded=kind == "card"):
                self.plan.printouts.extend(cut_files(f"{stem}-{name}", lines, job.options, marked))

    def _own_pages(self, kind: DeckKind, piece: Piece, settings: PrintSettings) -> list[SheetPage]:
        name, pages = piece.card.name, list[SheetPage]()
        words = self._job.project.words
        for side in (each.real for each in (piece.face, piece.back) if each):
            if kind == "sheet" or boards.fits_paper(side, settings):
                pages.append(boards.whole_page(side, name, settings, words))
            else:
                pages += boards.tiles(side, name, settings, self._job.faces.typesetter)
        if settings.backs == "duplex":  # Tiles are glued together, so each needs its own sheet.
            return [each for page in pages for each in (page, boards.blank_side(page, words))]
        return pages


def _needs_own_pages(kind: DeckKind, face: Frame, settings: PrintSettings) -> bool:
    short, long = sorted((face.width, face.height))
    if kind in ("board", "sheet"):
        return short > settings.area.width or long > settings.area.height
    return short > settings.paper.width + SLACK or long > settings.paper.height + SLACK


def _reaches_margin(sheet: Sheet, settings: PrintSettings) -> bool:
    return any(min(grid.x, grid.y) < settings.margin - SLACK for grid, *_ in sheet.blocks)


def _about(kind: DeckKind, pages: list[SheetPage], settings: PrintSettings) -> str:
    how = {
        "duplex": f", two-sided, flipped on the {settings.flip} edge",
        "fold": ", to fold and glue",
        "none": "",
    }[settings.backs]
    return f"{kind.capitalize()}s on {settings.paper.title}: {counted(len(pages), 'page')}{how}"
