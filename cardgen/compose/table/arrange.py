"""Lays out the table from its settings, so that every copy lies on it exactly once."""

from cardgen.compose.job import Job
from cardgen.compose.table.allocation import Allocator
from cardgen.compose.table.clusters import Cluster, ClusterBuilder
from cardgen.compose.table.model import Arrangement, Seat, TableObject
from cardgen.compose.table.packing import arrange_areas
from cardgen.compose.table.settings import NO_BOOKLET, SECTION, Place, TableSettings
from cardgen.compose.table.stacking import Stacker
from cardgen.load.project import Card


def whole_table(job: Job) -> Arrangement:
    """Return the table as the project describes it, whichever cards this build is of."""
    settings = SECTION.of(job.project, job.report)
    if not job.project.complete:  # Places would complain of the cards that failed to load.
        settings = settings._replace(places=[])
    return _arrange(job, settings, job.project.cards)


def built_table(job: Job) -> Arrangement:
    """Return the table of this build. Part of a game cannot be set up, so it lies in piles."""
    if len(job.cards) == sum(card.count > 0 for card in job.project.cards):
        return job.once(whole_table)
    return _arrange(job, SECTION.of(job.project, job.report)._replace(places=[]), job.cards)


def table_to_play_on(job: Job) -> Arrangement:
    """Return the table of this build. If it has no places, each deck gets a discard pile."""
    settings = SECTION.of(job.project, job.report)
    if settings.places and not job.options.is_partial:
        return job.once(built_table)
    return _arrange(job, settings._replace(places=[]), job.cards, with_discards=True)


def _arrange(
    job: Job, settings: TableSettings, cards: list[Card], with_discards: bool = False
) -> Arrangement:
    seats = [Seat(name, index + 1) for index, name in enumerate(settings.players)]
    errors = job.report.error_count
    allocator = Allocator(job.project, job.report, cards)
    allocations = allocator.allocate(settings.places)
    builder = ClusterBuilder(job, seats)
    areas: dict[str | int, list[Cluster]] = {}
    stacked: list[tuple[Place, list[TableObject]]] = []
    for place in _places(job, settings):
        taken = [card for allocation in allocations.get(place, []) for card in allocation.cards]
        if place.on:
            stacked.append((place, builder.pieces(place, taken)))
        elif place.kind == "hand":
            seats[int(place.at)].hand += taken if builder.has_room(place, len(taken)) else []
        else:
            if place.kind == "empty":
                named = [
                    found for name in place.what if (found := allocator.find(name)) is not None
                ]
                cluster = builder.empty(place, [card for one in named for card in one.cards])
            else:
                cluster = builder.place(place, allocations.get(place, []))
            cluster.row = place.row
            if cluster.objects:
                areas.setdefault(place.at, []).append(cluster)
    aside = areas.setdefault("right" if "middle" in areas else "middle", [])
    for deck in job.project.decks.values():
        rest = allocator.rest(deck)
        if with_discards and deck.kind == "card" and rest:
            aside.append(builder.draw_and_discard(deck, rest))
        else:
            aside += builder.rest(deck, rest)

    table = arrange_areas(areas, seats)
    # After a fault, the card that a piece should lie on may be missing through no fault of its own.
    if settings.is_whole and job.report.error_count == errors:
        table.objects += _on_top(job, table, allocator, stacked)
    return table


def _on_top(
    job: Job,
    table: Arrangement,
    allocator: Allocator,
    stacked: list[tuple[Place, list[TableObject]]],
) -> list[TableObject]:
    stacker = Stacker(job.project, job.report, table.objects)
    for place, pieces in stacked:
        if place.on and (host := allocator.find(place.on)) is not None:
            hosts = [card for card in host.cards if card.count]
            if hosts:
                stacker.add(place, hosts, pieces)
            elif pieces:
                message = f"'{place.on.text}' has a count of 0, so nothing can lie on it"
                job.report.add("bad-count", place.on.where, message, "Put the pieces elsewhere.")
    return stacker.settle()


def _places(job: Job, settings: TableSettings) -> list[Place]:
    """Return the places, with the booklet among them if and only if there is one to show."""
    places = [place for place in settings.places if place.kind != NO_BOOKLET]
    asked = [place for place in places if place.kind == "booklet"]
    if "booklet" not in job.project.sections:
        for place in asked:
            hint = "Add 'booklet: rules.md' to the project, or remove this place."
            job.report.add("broken-reference", place.where, "the project has no booklet", hint)
    elif not asked and len(places) == len(settings.places):
        places.append(Place("booklet", job.project.where, at="left"))
    return places
