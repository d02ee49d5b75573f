"""Writes each shop's folder, with its instructions, and the picture of a hand."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cardgen.compose.captions import game_name
from cardgen.compose.card_pictures import fan, sample_cards
from cardgen.compose.job import Job
from cardgen.compose.shop_orders import ByProduct, sort_for_shops
from cardgen.compose.shop_packaging import Packaging, plan_packaging
from cardgen.compose.shops import DPI, SHOPS
from cardgen.diagnostics import Where, counted
from cardgen.export.shop.packaging import order_lines, write_packaging
from cardgen.export.shop.uploads import Order, pdf_name, write_pdf, write_pictures
from cardgen.export.target import Destination, File
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, WHITE, Color, Frame, Shape
from cardgen.load.project import Card

if TYPE_CHECKING:
    from cardgen.export.shop.cmyk import Profile

_HAND_PIXELS = (1800, 1200)
_STEPS = {
    "designs": "For each deck, upload faces/ and backs/, then give each card the back\n"
    "and the quantity that quantities.csv lists.",
    "copies": "Make one deck for each folder. Upload faces/ and fill the slots in order of their\n"
    "names: every copy has a file. If backs/ holds one picture, use it for all cards;\n"
    "otherwise fill the backs in the same order.",
    "pdf": "Upload the PDF. It holds every copy of every card: its back, then its face.",
}
_NOT_PDFX = (
    "The DriveThruCards PDF is CMYK within 240% ink, but it is not PDF/X-1a: "
    "for that, give the shop's profile with --color-profile."
)


class ShopPlan(NamedTuple):
    shops: dict[str, ByProduct]
    packaging: dict[str, Packaging]
    profile: "Profile | None"


def plan_orders(job: Job) -> ShopPlan:
    shops = sort_for_shops(job)
    packaging = {
        name: plan_packaging(job, made if SHOPS[name].makes_packaging else {})
        for name, made in shops.items()
    }
    return ShopPlan(shops, packaging, _profile(job))


def write_orders(job: Job, plan: ShopPlan, out: Destination) -> None:
    cards = job.playing_cards
    places: dict[Card, dict[str, object]] = {card: {} for card in cards}
    for name, made in plan.shops.items():
        service = SHOPS[name]
        orders = [Order(f"shop/{name}", service, p, some) for p, some in made.items() if p]
        for order in orders:
            if service.takes == "pdf":
                written = write_pdf(job, order, plan.profile, out)
            else:
                written = write_pictures(job, order, out)
            for card, place in written.items():
                places[card][name] = place
        if orders:
            write_packaging(f"shop/{name}", service, plan.packaging[name], out)
            _write_notes(job, name, orders, plan, out)
    for card in cards:
        out.place(card, places[card])
    _write_hand(job, cards, out)


def _profile(job: Job) -> "Profile | None":
    path = job.options.color_profile
    if path is None:
        return None
    from cardgen.export.shop.cmyk import read_profile

    name = job.project.files.name(path.resolve())
    data = job.project.files.read_trusted(path.resolve(), Where(name), job.report)
    try:
        return None if data is None else read_profile(data)
    except ValueError as problem:
        hint = "Give the shop's own CMYK profile, a file that ends in .icc or .icm."
        job.report.add("unreadable-file", Where(name), f"'{path.name}' {problem}", hint)
        return None


def _order_list(job: Job, orders: list[Order], packaging: Packaging) -> Iterator[str]:
    rows = []
    for _, service, product, cards in orders:
        total = counted(sum(len(job.copies[card]) for card in cards), "card")
        path = pdf_name(product) if service.takes == "pdf" else f"{product.name}/"
        rows.append((f"{product.title or product.name}, {total}", path, product.pixels))
    rows += order_lines(packaging)
    items, paths = max(len(item) for item, _, _ in rows), max(len(path) for _, path, _ in rows)
    for item, path, (across, down) in rows:
        yield f"  {item:{items}}  {path:{paths}}  {across} x {down}"


def _write_notes(
    job: Job, name: str, orders: list[Order], plan: ShopPlan, out: Destination
) -> None:
    folder, service, profile = orders[0].folder, orders[0].service, plan.profile
    left_out, packaging = plan.shops[name].get(None, []), plan.packaging[name]
    lines = [f"{game_name(job.project)}, for {service.title}", ""]
    lines += [f"What to order, its files, and their pixels at {DPI} dpi with bleed:", ""]
    lines += [*_order_list(job, orders, packaging), "", _STEPS[service.takes]]
    if packaging.boxes:
        lines.append("Upload each picture in box/ as the outside of the box in its name.")
    if packaging.booklet:
        lines.append("Add the pictures in booklet/ as its pages, in order of their names.")
    if packaging.remarks:
        lines += ["", *packaging.remarks]
        job.summary += (f"{service.title}: {remark}" for remark in packaging.remarks)
    if service.takes == "pdf" and profile:
        lines += ["", f"The PDF is PDF/X-1a:2003 for {profile.name}, within 240% ink."]
    elif service.takes == "pdf":
        lines += ["", _NOT_PDFX]
        job.summary.append(_NOT_PDFX)
    if left_out:
        missing = counted(sum(len(job.copies[card]) for card in left_out), "card")
        job.summary.append(f"The files for {service.title} leave out {missing} of other sizes.")
        lines += ["", "NOT INCLUDED, because this shop does not make their size:"]
        lines += [f"  {card.uid}" for card in left_out]
    others = [deck.name for deck in job.project.decks.values() if deck.kind != "card"]
    if others:
        lines += ["", f"Not included, because they are not cards: {', '.join(others)}."]
    about = f"{service.title}: what to order, and how"
    out.write(File(f"{folder}/README.txt", about), "\n".join([*lines, ""]).encode())


def _write_hand(job: Job, cards: list[Card], out: Destination) -> None:
    """Draw the hand on black and on white. The difference gives each pixel's transparency."""
    from PIL import Image, ImageChops

    from cardgen.draw.encode import encode
    from cardgen.draw.raster import RenderRequest

    canvas = Frame(180, 120, ())
    faces = [job.faces.face(card) for card in sample_cards(cards, 5, job.digests)]
    hand = fan(faces, canvas.box.grown(-3), Color(0, 0, 0, 0.35))
    dark, light = out.rasterizer.render(
        RenderRequest(
            canvas._replace(items=(Shape(rectangle(canvas.box), background), hand)), _HAND_PIXELS
        )
        for background in (BLACK, WHITE)
    )
    alpha = ImageChops.invert(ImageChops.subtract(light, dark).convert("L"))
    picture = Image.merge("RGBa", (*dark.split(), alpha)).convert("RGBA")
    about = "A fanned hand on a clear background, for a shop's page"
    out.write(File("shop/hand.png", about), encode(picture, "png"))
