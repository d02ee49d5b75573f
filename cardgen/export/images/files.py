"""Names the pictures under images/, and has them drawn."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardgen.compose.job import Job
from cardgen.compose.options import Options
from cardgen.export.target import Destination, File, Task
from cardgen.frame.geometry import pictures_in
from cardgen.frame.model import Frame
from cardgen.frame.units import CORNER_RADIUS, INCH
from cardgen.load.project import Card

if TYPE_CHECKING:
    from cardgen.draw.raster import Rasterizer

MAX_PIXELS = 150_000_000
_CARDS_A_TASK = 12  # enough to share the cost of fonts, few enough to keep every core busy


def plan(job: Job) -> list[Card]:
    dpi = job.options.dpi
    for card in job.cards:
        face = job.digests(card)
        if face.width * face.height * (dpi / INCH) ** 2 > MAX_PIXELS:
            message = f"'{card.name}' is too large for one picture at {dpi} dpi"
            job.report.add("cannot-export", card.where, message, "Lower --dpi.", card.uid)
    return job.cards


def write(job: Job, cards: list[Card], out: Destination) -> None:
    """The manifest gets each card's `face` and `back` paths; `back` is None where it has none."""
    options = job.options
    suffix = "jpg" if options.image_format == "jpeg" else options.image_format
    settings = f"{options.dpi}:{options.image_edge}:{job.project.bleed}"
    backs: dict[tuple[str, str], str] = {}
    wanted: list[tuple[File, Frame]] = []
    for card in cards:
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
    out.make("card images", _tasks(wanted, options, job.project.bleed))


def _tasks(wanted: list[tuple[File, Frame]], options: Options, bleed: float) -> Iterator[Task]:
    """Cards that share a photo go to one worker, which then scales and deflates it once."""
    alike: dict[tuple[str, ...], list[tuple[File, Frame]]] = {}
    for file, frame in wanted:
        photos = tuple(each.digest for each in pictures_in(frame.items) if each.format != "svg")
        alike.setdefault(photos, []).append((file, frame))
    batches: list[list[tuple[File, Frame]]] = [[]]
    for group in alike.values():
        if len(batches[-1]) + len(group) > _CARDS_A_TASK:
            batches.append([])
        for pair in group:
            if len(batches[-1]) == _CARDS_A_TASK:
                batches.append([])
            batches[-1].append(pair)
    for batch in filter(None, batches):
        files, frames = zip(*batch, strict=True)
        yield Task(files, _draw, (frames, options, bleed))


def _draw(
    rasterizer: "Rasterizer", frames: tuple[Frame, ...], options: Options, bleed: float
) -> Iterator[bytes]:
    from cardgen.draw.raster import RenderRequest, pixel_size

    def shot(frame: Frame) -> RenderRequest:
        if options.image_edge == "bleed":
            from cardgen.frame.bleed import with_bleed
            from cardgen.layout.pictures import has_clear_corners

            return RenderRequest(
                with_bleed(frame, bleed, has_clear_corners),
                pixel_size(frame, options.dpi, bleed),
                bleed,
            )
        cut = options.image_edge == "round" or frame.shape != "rect"
        return RenderRequest(
            frame, pixel_size(frame, options.dpi), cut=CORNER_RADIUS if cut else None
        )

    return rasterizer.files(map(shot, frames), options.image_format, options.dpi)
