"""One picture for each design, and one for each distinct back."""

from itertools import chain
from typing import TYPE_CHECKING

from cardgen.export.target import CARDS_A_TASK, Destination, File, Target
from cardgen.frame.units import INCH

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.frame.model import Frame

MAX_PIXELS = 150_000_000


def _plan(job: "Job") -> None:
    dpi = job.options.dpi
    for card in job.cards:
        face = job.digests(card)
        if face.width * face.height * (dpi / INCH) ** 2 > MAX_PIXELS:
            message = f"'{card.name}' is too large for one picture at {dpi} dpi"
            job.report.add("cannot-export", card.where, message, "Lower --dpi.", card.uid)


def _write(job: "Job", plan: None, out: Destination) -> None:
    """The manifest gets each card's `face` and `back` paths; `back` is None where it has none."""
    from cardgen.export.pictures import Framing, picture_tasks

    options = job.options
    suffix = "jpg" if options.image_format == "jpeg" else options.image_format
    settings = f"{options.dpi}:{options.image_edge}:{job.project.bleed}"
    backs: dict[tuple[str, str], str] = {}
    wanted: list[tuple[File, Frame]] = []
    for card in job.cards:
        digest = job.digests(card)
        face = File(f"images/{card.deck}/{card.id}.{suffix}", key=f"{digest.face}:{settings}")
        if not out.keep(face):
            wanted.append((face, job.faces.face(card)))
        has_back = card.back is not None or options.backs in ("duplex", "fold")
        if has_back and (card.deck, digest.back) not in backs:
            # A shared back takes the name of the first card that has it.
            path = backs[card.deck, digest.back] = f"images/{card.deck}/backs/{card.id}.{suffix}"
            back = File(path, key=f"{digest.back}:{settings}")
            if not out.keep(back):
                wanted.append((back, job.faces.back(card)))
        back_path = backs[card.deck, digest.back] if has_back else None
        out.place(card, {"face": face.path, "back": back_path})
    framing = Framing(options.dpi, edge=options.image_edge, bleed=job.project.bleed)
    tasks = (picture_tasks(batch, framing, options.dpi) for batch in _batches_by_photo(wanted))
    out.make("card images", chain.from_iterable(tasks))


def _batches_by_photo(wanted: "list[tuple[File, Frame]]") -> "list[list[tuple[File, Frame]]]":
    """Cards that share a photo go to one worker, which then scales and compresses it once."""
    from cardgen.frame.geometry import pictures_in

    by_photos: dict[tuple[str, ...], list[tuple[File, Frame]]] = {}
    for file, frame in wanted:
        photos = tuple(each.digest for each in pictures_in(frame.items) if each.format != "svg")
        by_photos.setdefault(photos, []).append((file, frame))
    batches: list[list[tuple[File, Frame]]] = [[]]
    for group in by_photos.values():
        if len(batches[-1]) + len(group) > CARDS_A_TASK:
            batches.append([])
        batches[-1] += group
    return batches


TARGET = Target("images", _plan, _write, "always", draws_cards=True)
