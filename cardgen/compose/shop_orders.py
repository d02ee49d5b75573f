"""Sorts the cards into each shop's sizes, and reports what a shop cannot make or might cut off."""

from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.sheets.grid import upright
from cardgen.compose.shops import SHOPS, Product, Shop
from cardgen.load.project import Card

# The cards of each product. Those that the shop does not make stand under None.
ByProduct = dict[Product | None, list[Card]]


def sort_for_shops(job: Job) -> dict[str, ByProduct]:
    cards = job.playing_cards
    if not cards:
        hint = "Shops get the decks of kind 'card'; the print target makes the others."
        job.report.add("cannot-export", job.project.where, "there are no cards for a shop", hint)
        return {}
    names = [name for name in SHOPS if name in (job.options.shop or SHOPS)]
    shops = {name: _by_product(job, SHOPS[name], cards) for name in names}
    _report_unmade(job, {name: made.get(None, []) for name, made in shops.items()})
    _check_safe_zones(job, shops)
    return shops


def _check_safe_zones(job: Job, shops: dict[str, ByProduct]) -> None:
    """Check each card once, for the shop that wants the widest margin among those that make it."""
    strictest = {
        card: SHOPS[name]
        for name in sorted(shops, key=lambda name: SHOPS[name].safe)
        for product, cards in shops[name].items()
        if product
        for card in cards
    }
    for card, shop in strictest.items():
        job.faces.check_safe_zone(card, shop.safe, shop.title)


def _by_product(job: Job, shop: Shop, cards: list[Card]) -> ByProduct:
    made: ByProduct = {}
    for card in cards:
        digest = job.digests(card)
        product = shop.product_for(digest.size, digest.shape)
        made.setdefault(product, []).append(card)
    return made


def _size(job: Job, card: Card) -> str:
    digest = job.digests(card)
    shape = {"rect": "", "round": "round ", "hex": "hexagonal "}[digest.shape]
    short, long = upright(digest.size)
    return f"{shape}cards of {short:g} x {long:g} mm"


def _report_unmade(job: Job, unmade: dict[str, list[Card]]) -> None:
    """A shop that nobody named may lack a size, so long as another makes it."""
    nowhere = set.intersection(*map(set, unmade.values()))
    for name, cards in unmade.items():
        shop = SHOPS[name]
        sizes = ", ".join(product.name for product in shop.products)
        for card, *_ in grouped(cards, lambda card: _size(job, card)):
            message = f"{shop.title} does not make {_size(job, card)}"
            hint = f"Its sizes that cardgen knows are: {sizes}. "
            if job.options.shop or card in nowhere:
                hint += "Change the size, or leave these cards out with --cards."
                job.report.add("cannot-export", card.place("size"), message, hint, card.uid)
            else:
                hint += "Choose the shops with --shop."
                message += ", so its files leave them out"
                job.report.add("shop-size", card.place("size"), message, hint, card.uid)
