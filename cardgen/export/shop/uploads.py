"""The files of one order: all cards of one size, for one shop."""

import csv
import io
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.compose.captions import game_name
from cardgen.compose.job import Job
from cardgen.compose.sheets.grid import lies_sideways, placing
from cardgen.compose.shops import DPI, Product, Shop
from cardgen.diagnostics import counted
from cardgen.export.pictures import picture_tasks
from cardgen.export.target import Destination, File
from cardgen.frame.bleed import with_bleed
from cardgen.frame.geometry import rotate, then, translate
from cardgen.frame.model import Box, Frame, Inset
from cardgen.frame.units import INCH
from cardgen.layout.pictures import has_clear_corners
from cardgen.load.files import content_hash
from cardgen.load.project import Card

if TYPE_CHECKING:
    from PIL.Image import Image

    from cardgen.draw.raster import RenderRequest
    from cardgen.export.shop.cmyk import Profile

_HALF_PIXEL = INCH / DPI / 2


class Order(NamedTuple):
    folder: str
    service: Shop
    product: Product
    cards: list[Card]


class Side(NamedTuple):
    frame: Frame
    is_back: bool


def write_pictures(job: Job, order: Order, out: Destination) -> dict[Card, dict[str, object]]:
    """Write faces, backs and the list of quantities. Return where each card went."""
    folder = f"{order.folder}/{order.product.name}"
    each_copy = order.service.takes == "copies"
    entries = [
        (card, 1 if each_copy else len(job.copies[card]))
        for card in order.cards
        for _ in (job.copies[card] if each_copy else [0])
    ]
    # Filled in by name, slot by slot, a deck with several backs needs one for every card.
    paired = each_copy and len({job.digests(card).back for card in order.cards}) > 1
    digits = max(3, len(str(len(entries))))
    wanted: dict[str, tuple[File, Side]] = {}
    repeats: list[File] = []
    backs: dict[str, str] = {}
    rows: list[list[object]] = []
    places: dict[Card, dict[str, object]] = {}

    def want(path: str, card: Card, is_back: bool) -> None:
        file = File(f"{folder}/{path}", key=_key(job, order, card, is_back))
        if out.keep(file):
            return
        if file.key in wanted:
            repeats.append(file)
        else:
            wanted[file.key] = file, _side(job, card, is_back)

    for number, (card, quantity) in enumerate(entries, 1):
        digest, name = job.digests(card), f"{number:0{digits}}-{card.deck}-{card.id}.png"
        want(f"faces/{name}", card, False)
        if paired or digest.back not in backs:
            backs[digest.back] = f"backs/{name}"
            want(backs[digest.back], card, True)
        rows.append([number, f"faces/{name}", backs[digest.back], quantity, _as_text(card.name)])
        place = {"face": f"{folder}/faces/{name}", "back": f"{folder}/{backs[digest.back]}"}
        places.setdefault(card, {**place, "quantity": len(job.copies[card])})
    request = partial(_request, order.product, order.service.bleed)
    out.make(f"{order.service.title} pictures", picture_tasks([*wanted.values()], request, DPI))
    for file in repeats:
        drawn, _ = wanted[file.key]
        out.write(file, out.read(drawn.path))
    table = io.StringIO()
    csv.writer(table).writerows([["number", "face", "back", "quantity", "name"], *rows])
    text = table.getvalue()  # Excel reads UTF-8 only after a byte order mark
    about = f"{order.service.title}: the {order.product.name} cards' pictures and quantities"
    out.write(
        File(f"{folder}/quantities.csv", about),
        text.encode("utf-8" if text.isascii() else "utf-8-sig"),
    )
    return places


def pdf_name(product: Product) -> str:
    return f"cards-{product.name}.pdf"


def write_pdf(
    job: Job, order: Order, profile: "Profile | None", out: Destination
) -> dict[Card, dict[str, object]]:
    """Write every copy's back and then its face. Return where each card went."""
    from cardgen.export.shop.press_pdf import compressed, press_pdf

    path = f"{order.folder}/{pdf_name(order.product)}"
    sides: dict[str, tuple[Card, bool]] = {}
    pages: list[str] = []
    places: dict[Card, dict[str, object]] = {}
    for card in order.cards:
        pair = {_key(job, order, card, is_back): (card, is_back) for is_back in (True, False)}
        sides.update(pair)
        places[card] = {"file": path, "page": len(pages) + 2, "quantity": len(job.copies[card])}
        pages += list(pair) * len(job.copies[card])
    title, kind = game_name(job.project), "PDF/X-1a" if profile else "CMYK, not PDF/X"
    about = f"{order.service.title}: {counted(len(pages) // 2, 'card')}, {kind}"
    content = (title, pages, profile and content_hash(profile.data))
    file = File(path, about, content_hash(repr(content).encode()))
    if not out.keep(file):
        numbers = {key: number for number, key in enumerate(sides)}
        pictures = compressed(_inks(job, order, sides, profile, out))
        sequence = [numbers[key] for key in pages]
        data = press_pdf(title, pictures, sequence, order.product, order.service.bleed, profile)
        out.write(file, data)
    return places


def _key(job: Job, order: Order, card: Card, is_back: bool) -> str:
    digest = job.digests(card)
    return (
        f"{digest.back if is_back else digest.face}:{order.product}:{order.service.bleed}:{is_back}"
    )


def _side(job: Job, card: Card, is_back: bool) -> Side:
    return Side(job.faces.side(card, "back" if is_back else "face"), is_back)


def _inks(
    job: Job,
    order: Order,
    sides: dict[str, tuple[Card, bool]],
    profile: "Profile | None",
    out: Destination,
) -> Iterator["Image"]:
    """Yield each side in CMYK. Without a profile, all greys use black ink alone anyway."""
    from cardgen.export.shop.black_plate import separated
    from cardgen.export.shop.cmyk import to_cmyk

    def draw(is_back: bool, frame: Frame) -> "Image":
        request = _request(order.product, order.service.bleed, Side(frame, is_back))
        (image,) = out.rasterizer.render([request])
        return image

    if profile is None:
        inks = (to_cmyk(picture, None) for picture in _pictures(job, order, sides, out))
    else:
        each = (_side(job, *side) for side in sides.values())
        inks = (separated(side.frame, partial(draw, side.is_back), profile.data) for side in each)
    for done, image in enumerate(inks, 1):
        job.progress.step(f"{order.service.title} pages", done, len(sides))
        yield image


def _pictures(
    job: Job, order: Order, sides: dict[str, tuple[Card, bool]], out: Destination
) -> Iterator["Image"]:
    """Yield each side, from another shop's file if there is one, which is quicker than drawing."""
    from PIL import Image

    missing = [_side(job, *side) for key, side in sides.items() if not out.find(key)]
    fresh = out.rasterizer.render(_request(order.product, order.service.bleed, s) for s in missing)
    for key in sides:
        if path := out.find(key):
            yield Image.open(io.BytesIO(out.read(path))).convert("RGB")
        else:
            yield next(fresh)


def _request(product: Product, bleed: float, side: Side) -> "RenderRequest":
    from cardgen.draw.raster import RenderRequest

    # Some files have more room around the card than the shop's bleed. It must not be stretched.
    width, height = (pixels * INCH / DPI - 2 * bleed for pixels in product.pixels)
    spare = max(width - product.size.width, height - product.size.height) / 2
    if spare < _HALF_PIXEL:
        return RenderRequest(_upright(side, product, bleed), product.pixels, bleed)
    card = _upright(side, product, bleed + spare)
    middle = translate((width - card.width) / 2, (height - card.height) / 2)
    return RenderRequest(Frame(width, height, (Inset(card, middle),), bleed), product.pixels, bleed)


def _upright(side: Side, product: Product, bleed: float) -> Frame:
    """Turn a card as the shop's files lie. Its back turns the other way, to meet its face."""
    frame = with_bleed(side.frame, bleed, has_clear_corners)
    if not lies_sideways(frame, product.size):
        return frame
    slot = Box(0, 0, frame.height, frame.width)
    matrix = placing(slot, sideways=True)
    if side.is_back:
        matrix = then(matrix, rotate(180, slot.width / 2, slot.height / 2))
    return Frame(slot.width, slot.height, (Inset(frame, matrix),), bleed)


def _as_text(name: str) -> str:
    """Keep a spreadsheet from taking a card's name for a formula."""
    return f"'{name}" if name.lstrip()[:1] in ("=", "+", "-", "@") else name
