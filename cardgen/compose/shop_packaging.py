"""What goes with the cards in an order from The Game Crafter: the tuck boxes and the booklet."""

from typing import NamedTuple

from cardgen.compose.booklet.shop_booklet import MOST_PAGES, ShopBooklet, shop_booklet
from cardgen.compose.booklet.typeset import typeset_book
from cardgen.compose.box.shop_boxes import (
    FAMILIES,
    ShopBox,
    copies_by_family,
    shop_boxes,
    spare_room,
)
from cardgen.compose.job import Job
from cardgen.compose.shop_orders import ByProduct


class Packaging(NamedTuple):
    boxes: list[ShopBox]
    booklet: ShopBooklet | None
    remarks: list[str]  # These sentences say what the order lacks.


def plan_packaging(job: Job, by_product: ByProduct) -> Packaging:
    made = {product: cards for product, cards in by_product.items() if product}
    if job.options.reprint is not None or not made:  # Changed cards go into the old box.
        return Packaging([], None, [])
    copies = copies_by_family(job, made)
    booklet = shop_booklet(job, {name: spare_room(name, len(c)) for name, c in copies.items()})
    inside = (booklet.in_box, booklet.thickness) if booklet else (None, 0)
    boxes = list(shop_boxes(job, copies, *inside))
    remarks = [
        f"There is no tuck box for the {product.title}: cardgen knows none of that size."
        for product in made
        if product.name not in FAMILIES
    ]
    if booklet and boxes and not booklet.in_box:
        remarks.append(f"The {booklet.product.title} does not go inside a tuck box.")
    elif not booklet and job.once(typeset_book):
        remarks.append(f"There is no booklet: no size holds the rules in {MOST_PAGES} pages.")
    return Packaging(boxes, booklet, remarks)
