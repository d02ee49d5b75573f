"""Tells a PDF's backs from its faces, and gives each face the back that lies behind it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.load.finished.model import Backs, FinishedSource, UnreadableCards
from cardgen.load.finished.pdf_pages import PdfPages
from cardgen.load.finished.pdf_sheets import PageCell, PdfSheet, upright_turn
from cardgen.load.finished.sheet_grid import Mirror

_MOST_LETTERS = 60  # A back has a title at most. A page of equal cells with more is of copies.
_MIRRORS: tuple[Mirror, ...] = ("left-right", "top-bottom")


class Pairing(NamedTuple):
    """Faces in their order, each with its back."""

    pairs: list[tuple[PageCell, PageCell | None]]
    backs: Backs = "none"
    mirror: Mirror | None = None  # The sheet is turned over or folded this way.
    doubt: str = ""  # This says what was taken for granted.


def pair_backs(pdf: PdfPages, sheets: list[PdfSheet], source: FinishedSource) -> Pairing:
    """Pair the cells of sheets that have one size of card."""
    asked = source.backs
    if asked == "none":
        return _unpaired(sheets)
    if asked in ("first", "last"):
        found = _shared(sheets, asked) if len(sheets) > 1 else None
    elif asked == "fold":
        found = _folded(sheets, True)
    elif asked:
        found = _duplex(pdf, sheets, asked)
    else:
        found = _folded(sheets, False) or _duplex(pdf, sheets, None) or _page_of_backs(sheets)
    if asked and not found:
        problem = f"has no pages that pair up as 'backs: {asked}' says"
        raise UnreadableCards("bad-value", problem, "Choose its pages of cards with 'pages:'.")
    return found or _unpaired(sheets)._replace(doubt=_stray_backs(sheets))


def _stray_backs(sheets: list[PdfSheet]) -> str:
    """Tell of a page that looks like one of backs, but is left among the faces."""
    alike = [sheet for sheet in sheets if _shows_one_picture(sheet)]
    plain = [sheet for sheet in alike if _cells([sheet])[0].letters <= _MOST_LETTERS]
    if not plain or 2 * len(alike) > len(sheets):
        return ""
    return f"page {plain[0].number + 1} shows one picture, which is taken for copies of a face"


def _shows_one_picture(sheet: PdfSheet) -> bool:
    return len(sheet.cells) == len(sheet.grid.cells) > 1 and len(_kinds(_cells([sheet]), 2)) == 1


def _cells(sheets: Iterable[PdfSheet]) -> list[PageCell]:
    return [cell for sheet in sheets for cell in sheet.cells.values()]


def _unpaired(sheets: list[PdfSheet]) -> Pairing:
    return Pairing([(cell, None) for cell in _cells(sheets)])


def _kinds(cells: list[PageCell], most: int = 40) -> list[PageCell]:
    """Return one cell for each picture, up to *most*."""
    kinds: list[PageCell] = []
    for cell in cells:
        if len(kinds) < most and not any(map(cell.resembles, kinds)):
            kinds.append(cell)
    return kinds


def _look_like_backs(backs: list[PageCell], faces: list[PageCell]) -> bool:
    """Backs repeat more than faces do, and none of them is a face too."""
    few, many = _kinds(backs), _kinds(faces)
    if any(back.resembles(face) for back in few for face in many):
        return False
    if len(few) == 1 < len(backs) and len(many) > 1:
        return few[0].letters <= _MOST_LETTERS or len({cell.page for cell in backs}) > 1
    is_plain = all(cell.letters <= _MOST_LETTERS for cell in few)
    return len(few) * (3 if is_plain else 5) <= len(many)


def _behind(sheet: PdfSheet, index: int, other: PdfSheet, mirror: Mirror | None) -> int | None:
    """Return the cell of *other* that lies behind a cell of *sheet*."""
    box = sheet.grid.cells[index]
    x, y = box.center
    # The two halves of a fold mirror each other, wherever they lie on the page.
    middle = sheet.grid.box.center if other is sheet else [side / 2 for side in sheet.size]
    if mirror == "left-right":
        x = 2 * middle[0] - x
    elif mirror == "top-bottom":
        y = 2 * middle[1] - y
    for number, cell in enumerate(other.grid.cells):
        if abs(cell.center[0] - x) < box.width / 3 and abs(cell.center[1] - y) < box.height / 3:
            return number
    return None


def _folded(sheets: list[PdfSheet], is_asked: bool) -> Pairing | None:
    for mirror in sorted(_MIRRORS, key=lambda mirror: mirror != sheets[0].fold):
        axis = _MIRRORS.index(mirror)
        if any(sheet.grid.shape[axis] % 2 for sheet in sheets):
            continue
        pairs = [
            (cell, sheet.cells.get(other))
            for sheet in sheets
            for index, cell in sheet.cells.items()
            if (other := _behind(sheet, index, sheet, mirror)) is not None and index < other
        ]
        first, second = [a for a, _ in pairs], [b for _, b in pairs if b]
        if len(first) + len(second) < len(_cells(sheets)):
            continue
        is_whole = len(first) == len(second)
        if is_whole and _look_like_backs(first, second):
            if is_asked or sheets[0].fold == mirror or len(first) > 2:
                return Pairing(list(zip(second, first, strict=True)), "fold", mirror)
            continue
        has_line = all(sheet.fold == mirror for sheet in sheets)
        if is_asked or (
            is_whole and (has_line or (len(first) > 2 and _look_like_backs(second, first)))
        ):
            return Pairing(pairs, "fold", mirror)
    return None


def _duplex(pdf: PdfPages, sheets: list[PdfSheet], asked: Backs | None) -> Pairing | None:
    if len(sheets) % 2:  # The last sheet may lack its page of backs.
        is_repeated = _look_like_backs(_cells(sheets[1::2]), _cells(sheets[::2]))
        found = _duplex(pdf, sheets[:-1], asked) if len(sheets) > 3 and is_repeated else None
        return found and found._replace(pairs=found.pairs + _unpaired(sheets[-1:]).pairs)
    fronts, backs = sheets[::2], sheets[1::2]
    if not asked and any(a.number + 1 != b.number for a, b in zip(fronts, backs, strict=True)):
        return None
    is_one_a_page = all(len(sheet.grid.cells) == 1 for sheet in sheets)
    # Some shops want each back before its face.
    if is_one_a_page and _look_like_backs(_cells(fronts), _cells(backs)):
        fronts, backs = backs, fronts
    pages = list(zip(fronts, backs, strict=True))
    edge = "long" if asked == "duplex-long" else "short" if asked == "duplex-short" else pdf.duplex
    for mirror in _likely_mirrors(pdf, fronts, backs, edge, asked not in (None, "duplex")):
        places = [[_behind(a, index, b, mirror) for index in a.cells] for a, b in pages]
        pairs = [
            (cell, None if place is None else b.cells.get(place))
            for (a, b), found in zip(pages, places, strict=True)
            for cell, place in zip(a.cells.values(), found, strict=True)
        ]
        if asked in (None, "duplex") and not all(back for _, back in pairs):
            continue
        is_told = asked or edge or all(b.says_backs and not a.says_backs for a, b in pages)
        # A sheet with empty cells is the last of its kind, unless its other side follows.
        short = [(a, b) for a, b in pages if len(a.cells) == len(b.cells) < len(a.grid.cells)]
        is_mirrored = any(a.cells.keys() != b.cells.keys() for a, b in short)
        is_sure = is_told or is_mirrored or _look_like_backs(_cells(backs), _cells(fronts))
        if not (is_sure or (mirror and short)):
            return None
        is_upright = sheets[0].size.height >= sheets[0].size.width
        is_long = (mirror == "top-bottom") != is_upright
        name: Backs = "duplex" if not mirror else "duplex-long" if is_long else "duplex-short"
        doubt = "every second page is taken for backs, since it has the same empty cells"
        return Pairing(pairs, name, mirror, "" if is_sure else doubt)
    return None


def _likely_mirrors(
    pdf: PdfPages,
    fronts: list[PdfSheet],
    backs: list[PdfSheet],
    edge: Literal["long", "short"] | None,
    is_stated: bool,
) -> list[Mirror | None]:
    """Return the ways that the sheets may be turned over, the likeliest first."""
    if len(fronts[0].grid.cells) == 1 and not is_stated:
        return [None, *_MIRRORS]
    if edge:
        is_sideways = (edge == "long") == (fronts[0].size.height >= fronts[0].size.width)
    else:
        # Turning a sheet over its top edge stands an upright card's back on its head.
        face, back = upright_turn(pdf, _cells(fronts)), upright_turn(pdf, _cells(backs))
        is_sideways = face is None or back is None or (face + back) % 360 != 180
    mirrors: list[Mirror | None] = [*(_MIRRORS if is_sideways else _MIRRORS[::-1]), None]
    return mirrors[:1] if is_stated else mirrors


def _page_of_backs(sheets: list[PdfSheet]) -> Pairing | None:
    """Find one full page of a single back, after all the faces or before them."""
    ends: tuple[tuple[Backs, PdfSheet, list[PdfSheet]], ...] = (
        ("last", sheets[-1], sheets[:-1]),
        ("first", sheets[0], sheets[1:]),
    )
    for end, sheet, others in ends:
        cells = _cells([sheet])
        if others and _shows_one_picture(sheet) and _look_like_backs(cells, _cells(others)):
            doubt = f"page {sheet.number + 1} shows one picture, which is taken for the back"
            return _shared(sheets, end)._replace(doubt="" if sheet.says_backs else doubt)
    return None


def _shared(sheets: list[PdfSheet], end: Backs) -> Pairing:
    backs, faces = (sheets[0], sheets[1:]) if end == "first" else (sheets[-1], sheets[:-1])
    back = _cells([backs])[0]
    return Pairing([(cell, back) for cell in _cells(faces)], end)
