"""The print target's files: one for each kind of component, paper and edition."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from cardgen.compose.job import Job
from cardgen.compose.options import Options
from cardgen.compose.sheets import boards
from cardgen.compose.sheets.calibration import calibration_pages
from cardgen.compose.sheets.cut_lines import cut_files
from cardgen.compose.sheets.grid import SLACK
from cardgen.compose.sheets.imposition import Imposer, Spot, spots
from cardgen.compose.sheets.packing import Piece, PrintSettings, Sheet, TooLarge, pack_sheets
from cardgen.compose.sheets.pages import SheetPage, draw_pdf
from cardgen.compose.sheets.paper import parse_paper
from cardgen.compose.sheets.standees import standee
from cardgen.diagnostics import counted
from cardgen.frame.model import Frame
from cardgen.load.project import Card, Kind
from cardgen.pipeline.staging import File

_KINDS: tuple[Kind, ...] = ("card", "token", "standee", "board", "sheet")


class Inking(NamedTuple):
    suffix: str  # of its files' names
    about: str
    treat: Callable[[Frame], Frame]


def inkings(job: Job) -> list[Inking]:
    colour = Inking("", "", lambda frame: frame)
    if not job.options.ink_saving:
        return [colour]
    from cardgen.compose.sheets.ink_saving import InkSaver

    return [colour, Inking("-ink-saving", ", with little ink", InkSaver().frame)]


def print_settings(options: Options) -> list[PrintSettings]:
    """Return how each paper is printed, so far on one side. No margin takes over half of it."""
    return [
        PrintSettings(
            paper,
            "none",
            options.flip,
            options.back_offset,
            options.gap,
            min(options.margin, paper.width / 4),
            options.marks,
        )
        for paper in dict.fromkeys(map(parse_paper, options.paper))
    ]


def write_editions(job: Job) -> None:
    if not job.cards:
        if not job.options.is_partial:
            job.summary.append("There is nothing to print: no card has a count above 0.")
        return
    printer = _Printer(job)
    for edition in job.once(inkings):
        for kind in _KINDS:
            printer.write(kind, edition)
    printer.finish()


class _Printer:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._papers = print_settings(job.options)
        self._deck_names = {deck.id: deck.name for deck in job.project.decks.values()}
        self._cards: dict[Kind, list[Card]] = {}
        for card in job.cards:
            self._cards.setdefault(job.project.decks[card.deck].kind, []).append(card)
        decks = [deck for deck in job.project.decks.values() if deck.kind == "card"]
        self._card_backs = {card.back for deck in decks for card in deck.cards if card.back}
        self._places: dict[Card, list[dict[str, object]]] = {}
        self._two_sided = False

    def write(self, kind: Kind, edition: Inking) -> None:
        if kind not in self._cards:
            return
        backs = self._backs(kind)
        self._two_sided |= backs == "duplex"
        pieces = list(self._pieces(kind, backs != "none", edition.treat))
        for settings in self._papers:
            try:
                self._write_file(kind, pieces, settings._replace(backs=backs), edition)
            except TooLarge as fault:
                self._report_too_large(fault.piece, settings._replace(backs=backs))

    def finish(self) -> None:
        job = self._job
        for card, places in self._places.items():
            job.out.place(card, places)
        for settings in self._papers if self._two_sided else ():
            pages = calibration_pages(settings, job.faces.typesetter, job.project.where)
            about = f"Finds the offset that lines backs up, on {settings.paper.title}"
            data = draw_pdf(job, "calibration", pages, settings.paper, settings.flip)
            job.out.write(File(f"print/calibration-{settings.paper.name}.pdf", about), data)
        if job.options.cut_lines:
            job.summary.append("The cut lines are in print/cut-lines/, named after their pages.")
        if job.options.ink_saving and not job.report.error_count:
            self._tell_ink_cover()

    def _backs(self, kind: Kind) -> Literal["duplex", "fold", "none"]:
        """A partial print goes by the whole project, so that its cards match the others."""
        if kind == "card":
            return self._job.options.backs or ("duplex" if self._card_backs else "none")
        if kind == "token" and any(map(self._has_own_back, self._cards[kind])):
            return self._job.options.backs or "duplex"
        return "none"

    def _has_own_back(self, component: Card) -> bool:
        """A board does not want the back that the project gives to its cards."""
        if self._job.project.decks[component.deck].kind == "token":
            return component.back is not None
        return component.back is not None and component.back not in self._card_backs

    def _pieces(
        self, kind: Kind, with_backs: bool, treat: Callable[[Frame], Frame]
    ) -> Iterator[Piece]:
        faces = self._job.faces
        for card in self._cards[kind]:
            wanted = with_backs if kind == "card" else self._has_own_back(card)
            back = treat(faces.back(card)) if wanted else None
            strips: dict[int, Frame] = {}
            for copy in self._job.copies[card]:
                face = treat(faces.face(card, copy))
                if kind == "standee":
                    if id(face) not in strips:
                        strips[id(face)] = standee(face, back or face, faces.typesetter)
                    yield Piece(card, copy, strips[id(face)], None)
                elif kind in ("board", "sheet"):
                    yield from (Piece(card, copy, side, None) for side in (face, back) if side)
                else:
                    yield Piece(card, copy, face, (back or face) if with_backs else None)

    def _write_file(
        self, kind: Kind, pieces: list[Piece], settings: PrintSettings, edition: Inking
    ) -> None:
        job, stem = self._job, f"{kind}s-{settings.paper.name}"
        large = [piece for piece in pieces if _needs_own_pages(kind, piece.face, settings)]
        if large:
            pieces = [piece for piece in pieces if not _needs_own_pages(kind, piece.face, settings)]
        sheets = pack_sheets(pieces, settings, share=kind != "card")
        pages = list(Imposer(settings, self._deck_names).pages(sheets))
        found = list(spots(sheets, settings))
        for piece in large:
            found.append(Spot(piece.card, piece.copy, len(pages) + 1, 1))
            pages += self._own_pages(kind, piece, settings)
        duplex = settings.flip if settings.backs == "duplex" else None
        file = File(
            f"print/{stem}{edition.suffix}.pdf", _about(kind, pages, settings) + edition.about
        )
        job.out.write(file, draw_pdf(job, f"{kind}s", pages, settings.paper, duplex))
        for card, copy, page, slot in found:
            place = {"file": file.path, "page": page, "slot": slot, "copy": copy}
            self._places.setdefault(card, []).append(place)
        if not edition.suffix and any(_reaches_margin(sheet, settings) for sheet in sheets):
            job.summary.append(
                f"Some {kind}s in {file.path} fit only by reaching into the {settings.margin:g} mm "
                "margin: print it borderless, or choose a larger --paper."
            )
        if job.options.cut_lines and not edition.suffix:
            for name, data in cut_files(sheets, settings, rounded=kind == "card"):
                job.out.write(File(f"print/cut-lines/{stem}-{name}.svg"), data)

    def _own_pages(self, kind: Kind, piece: Piece, settings: PrintSettings) -> list[SheetPage]:
        name = piece.card.name
        if kind == "sheet" or boards.fits_paper(piece.face, settings):
            return [boards.whole_page(piece.face, name, settings)]
        return list(boards.tiles(piece.face, name, settings, self._job.faces.typesetter))

    def _report_too_large(self, piece: Piece, settings: PrintSettings) -> None:
        size = f"{piece.face.width:g} x {piece.face.height:g} mm"
        room = f"{'half a sheet of ' if settings.backs == 'fold' else ''}{settings.paper.title}"
        hint = "Choose a larger --paper. A deck of 'kind: board' is tiled, and a 'sheet' shrunk."
        if settings.backs == "fold":
            hint = "Choose a larger --paper, or --backs duplex."
        card = piece.card
        message = f"a piece of {size} does not fit on {room} paper"
        self._job.report.add("cannot-export", card.place("size"), message, hint, card.uid)

    def _tell_ink_cover(self) -> None:
        from cardgen.export.ink_coverage import ink_cover

        kind = next(kind for kind in _KINDS if kind in self._cards)
        stem = f"print/{kind}s-{self._papers[0].paper.name}"
        (colour, pages), (saving, _) = (
            ink_cover(self._job.out.read(f"{stem}{suffix}.pdf")) for suffix in ("", "-ink-saving")
        )
        share = f" ({saving / colour:.0%} of the ink)" if colour else ""
        self._job.summary.append(
            f"Ink cover of {stem}.pdf, measured on {counted(pages, 'page')}: "
            f"{colour:.1%} in colour, {saving:.1%} ink-saving{share}."
        )


def _needs_own_pages(kind: Kind, face: Frame, settings: PrintSettings) -> bool:
    if kind not in ("board", "sheet"):
        return False
    short, long = sorted(face[:2])
    return short > settings.area.width or long > settings.area.height


def _reaches_margin(sheet: Sheet, settings: PrintSettings) -> bool:
    return any(min(grid.x, grid.y) < settings.margin - SLACK for grid, _ in sheet.blocks)


def _about(kind: Kind, pages: list[SheetPage], settings: PrintSettings) -> str:
    how = {
        "duplex": f", two-sided, flipped on the {settings.flip} edge",
        "fold": ", to fold and glue",
        "none": "",
    }[settings.backs]
    return f"{kind.capitalize()}s on {settings.paper.title}: {counted(len(pages), 'page')}{how}"
