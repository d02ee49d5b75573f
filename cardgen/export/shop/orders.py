"""Writes each shop's folder, with its instructions, and the picture of a hand."""

from typing import TYPE_CHECKING, NamedTuple

from cardgen.compose.captions import game_name
from cardgen.compose.card_pictures import fan, sample_cards
from cardgen.compose.job import Job
from cardgen.compose.shop_orders import ByProduct, sort_for_shops
from cardgen.compose.shops import DPI, SHOPS
from cardgen.diagnostics import Where, counted
from cardgen.export.shop.uploads import Order, write_pdf, write_pictures
from cardgen.export.target import Destination, File
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import BLACK, WHITE, Color, Frame, Shape
from cardgen.load.project import Card

if TYPE_CHECKING:
    from cardgen.export.shop.cmyk import Profile

_HAND_PIXELS = (1800, 1200)
_STEPS = {
    "designs": "Make one deck for each folder. Upload faces/ and backs/, then give each card the\n"
    "back and the quantity that quantities.csv lists.",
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
    profile: "Profile | None"


def plan_orders(job: Job) -> ShopPlan:
    return ShopPlan(sort_for_shops(job), _profile(job))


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
            _write_notes(job, orders, made.get(None, []), plan.profile, out)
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


def _write_notes(
    job: Job, orders: list[Order], left_out: list[Card], profile: "Profile | None", out: Destination
) -> None:
    folder, service = orders[0].folder, orders[0].service
    lines = [f"{game_name(job.project)}, for {service.title}", ""]
    for _, _, product, cards in orders:
        total = counted(sum(len(job.copies[card]) for card in cards), "card")
        pixels = "{} x {}".format(*product.pixels)
        lines.append(f"{product.name}: {total}; {pixels} pixels at {DPI} dpi, with bleed")
    lines += ["", _STEPS[service.takes]]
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
    about = f"{service.title}: what to upload, and how"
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
