"""One picture for each design, and one for each distinct back."""

from typing import TYPE_CHECKING

from cardgen.export.target import Destination, File, Target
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


def _start(job: "Job", plan: None, out: Destination) -> None:
    """The manifest gets each card's `face` and `back` paths; `back` is None where it has none."""
    from cardgen.export.pictures import Framing, card_image_key, picture_tasks

    options = job.options
    suffix = "jpg" if options.image_format == "jpeg" else options.image_format
    backs: dict[tuple[str, str], str] = {}
    wanted: list[tuple[File, Frame]] = []
    for card in job.cards:
        digest = job.digests(card)
        face = File(f"images/{card.deck}/{card.id}.{suffix}", key=card_image_key(job, digest.face))
        if not out.keep(face):
            wanted.append((face, job.faces.face(card)))
        has_back = card.back is not None or options.backs in ("duplex", "fold")
        if has_back and (card.deck, digest.back) not in backs:
            # A shared back takes the name of the first card that has it.
            path = backs[card.deck, digest.back] = f"images/{card.deck}/backs/{card.id}.{suffix}"
            back = File(path, key=card_image_key(job, digest.back))
            if not out.keep(back):
                wanted.append((back, job.faces.back(card)))
        back_path = backs[card.deck, digest.back] if has_back else None
        out.place(card, {"face": face.path, "back": back_path})
    framing = Framing(options.dpi, edge=options.image_edge, bleed=job.project.bleed)
    out.make("card images", picture_tasks(wanted, framing, options.dpi))


TARGET = Target(
    "images", _plan, lambda job, plan, out: None, "always", draws_cards=True, start=_start
)
