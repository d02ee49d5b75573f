"""Writes the pictures of an order's tuck boxes and of its booklet's pages."""

from collections.abc import Iterator

from cardgen.compose.shop_packaging import Packaging
from cardgen.compose.shops import DPI, Shop
from cardgen.diagnostics import counted
from cardgen.export.pictures import Framing, picture_tasks
from cardgen.export.target import Destination, File
from cardgen.frame.digests import Digests
from cardgen.frame.model import Frame
from cardgen.load.names import slug


def write_packaging(folder: str, shop: Shop, packaging: Packaging, out: Destination) -> None:
    digests = Digests()

    def draw(label: str, frames: dict[str, Frame], framing: Framing) -> None:
        files = (
            (File(f"{folder}/{path}", key=f"{digests.of(frame)}:{framing}"), frame)
            for path, frame in frames.items()
        )
        wanted = [(file, frame) for file, frame in files if not out.keep(file)]
        out.make(f"{shop.title} {label}", picture_tasks(wanted, framing, DPI))

    pictures = (box.picture for box in packaging.boxes)
    draw("boxes", dict(zip(_box_paths(packaging), pictures, strict=True)), Framing(DPI))
    if packaging.booklet:
        pages = enumerate(packaging.booklet.pages, 1)
        named = {f"booklet/page-{number:02}.png": page for number, page in pages}
        draw("booklet", named, Framing(DPI, edge="bleed", bleed=shop.bleed))


def order_lines(packaging: Packaging) -> Iterator[tuple[str, str, tuple[int, int]]]:
    """Yield what to order, where its files are, and their pixels."""
    for box, path in zip(packaging.boxes, _box_paths(packaging), strict=True):
        contents = counted(box.cards, "card") + " and the booklet" * box.has_booklet
        yield f"{box.template.title}, for {contents}", path, box.template.pixels
    if booklet := packaging.booklet:
        pages = counted(len(booklet.pages), "page")
        yield f"{booklet.product.title}, {pages}", "booklet/", booklet.product.pixels


def _box_paths(packaging: Packaging) -> list[str]:
    titles = (box.template.title for box in packaging.boxes)
    return [f"box/{number}-{slug(title, 'box')}.png" for number, title in enumerate(titles, 1)]
