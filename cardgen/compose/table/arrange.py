"""From a description to a table on which every copy lies exactly once."""

from cardgen.compose.job import Job
from cardgen.compose.table.allocation import Stock
from cardgen.compose.table.blocks import Cluster, ClusterBuilder
from cardgen.compose.table.description import NO_BOOKLET, SECTION, Description, Place
from cardgen.compose.table.model import Arrangement, Seat, Thing
from cardgen.compose.table.packing import lay
from cardgen.compose.table.stacking import Stacker
from cardgen.load.project import Card


def whole_table(job: Job) -> Arrangement:
    """Return the table as the project describes it, whichever cards this build is of."""
    description = SECTION.of(job.project, job.report)
    if not job.project.complete:  # places would complain of the cards that failed to load
        description = description._replace(places=[])
    return _arrange(job, description, job.project.cards)


def built_table(job: Job) -> Arrangement:
    """Return the table of this build. Part of a game cannot be set up, so it lies in piles."""
    if len(job.cards) == sum(card.count > 0 for card in job.project.cards):
        return job.once(whole_table)
    return _arrange(job, SECTION.of(job.project, job.report)._replace(places=[]), job.cards)


def _arrange(job: Job, description: Description, cards: list[Card]) -> Arrangement:
    seats = [Seat(name, index + 1) for index, name in enumerate(description.players)]
    errors = job.report.error_count
    stock = Stock(job.project, job.report, cards)
    shares = stock.share_out(description.places)
    builder = ClusterBuilder(job, seats)
    areas: dict[str | int, list[Cluster]] = {}
    stacked: list[tuple[Place, list[Thing]]] = []
    for place in _places(job, description):
        taken = [card for share in shares.get(place, []) for card in share.cards]
        if place.on:
            stacked.append((place, builder.pieces(place, taken)))
        elif place.kind == "hand":
            seats[int(place.at)].hand += taken if builder.has_room(place, len(taken)) else []
        else:
            if place.kind == "empty":
                named = [found for name in place.what if (found := stock.find(name)) is not None]
                block = builder.empty(place, [card for one in named for card in one.cards])
            else:
                block = builder.place(place, shares.get(place, []))
            block.row = place.row
            if block.things:
                areas.setdefault(place.at, []).append(block)
    aside = areas.setdefault("right" if "middle" in areas else "middle", [])
    for deck in job.project.decks.values():
        aside += builder.rest(deck, stock.rest(deck))

    table = lay(areas, seats)
    # After a fault, the card that a piece should lie on may be missing through no fault of its own.
    if description.is_whole and job.report.error_count == errors:
        table.things += _on_top(job, table, stock, stacked)
    return table


def _on_top(
    job: Job, table: Arrangement, stock: Stock, stacked: list[tuple[Place, list[Thing]]]
) -> list[Thing]:
    stacker = Stacker(job.project, job.report, table.things)
    for place, pieces in stacked:
        if place.on and (host := stock.find(place.on)) is not None:
            hosts = [card for card in host.cards if card.count]
            if hosts:
                stacker.add(place, hosts, pieces)
            elif pieces:
                message = f"'{place.on.text}' has a count of 0, so nothing can lie on it"
                job.report.add("bad-count", place.on.where, message, "Put the pieces elsewhere.")
    return stacker.settle()


def _places(job: Job, description: Description) -> list[Place]:
    """Return the places, with the booklet among them if and only if there is one to show."""
    places = [place for place in description.places if place.kind != NO_BOOKLET]
    asked = [place for place in places if place.kind == "booklet"]
    if "booklet" not in job.project.sections:
        for place in asked:
            hint = "Add 'booklet: rules.md' to the project, or remove this place."
            job.report.add("broken-reference", place.where, "the project has no booklet", hint)
    elif not asked and len(places) == len(description.places):
        places.append(Place("booklet", job.project.where, at="left"))
    return places
