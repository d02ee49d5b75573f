"""Turns Frames into picture files. Every target, the preview and `diff` draw through this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardgen.export.target import Destination, File, T, Task, batches
from cardgen.frame.bleed import with_bleed
from cardgen.frame.model import Frame
from cardgen.frame.units import CORNER_RADIUS, INCH
from cardgen.layout.pictures import has_clear_corners

if TYPE_CHECKING:
    from cardgen.compose.job import Job
    from cardgen.draw.raster import Rasterizer, RenderRequest


@dataclass(frozen=True)
class Framing:
    """How large a picture is, and where it ends. Call it with a Frame to get the request."""

    dpi: float = float("inf")
    longest_side: float = float("inf")  # A Frame that would have more pixels gets a lower dpi.
    edge: Literal["trim", "bleed", "round"] = "trim"
    bleed: float = 0.0

    def __call__(self, frame: Frame) -> "RenderRequest":
        from cardgen.draw.raster import RenderRequest, pixel_size

        dpi = min(self.dpi, self.longest_side * INCH / max(frame.width, frame.height))
        if self.edge == "bleed":
            extended = with_bleed(frame, self.bleed, has_clear_corners)
            return RenderRequest(extended, pixel_size(frame, dpi, self.bleed), self.bleed)
        is_cut = self.edge == "round" or frame.shape != "rect"
        return RenderRequest(frame, pixel_size(frame, dpi), cut=CORNER_RADIUS if is_cut else None)


def card_image_key(job: "Job", digest: str) -> str:
    """Return the key of the file that the `images` target makes of a face or back."""
    return f"{digest}:{job.options.dpi}:{job.options.image_edge}:{job.project.bleed}"


def card_image(job: "Job", digest: str, dpi: float, out: Destination) -> Path | None:
    """Return a file of this build that holds the very pixels of a trimmed side, if there is one."""
    options = job.options
    if (options.dpi, options.image_format) != (dpi, "png") or options.image_edge == "bleed":
        return None
    path = out.find(card_image_key(job, digest))
    return out.locate(path) if path else None


def picture_tasks(
    wanted: Sequence[tuple[File, T]], request: "Callable[[T], RenderRequest]", dpi: float = 0
) -> Iterator[Task]:
    """A worker calls *request*, so it must pickle. A *dpi* is recorded in each file."""
    for batch in batches(wanted):
        files, subjects = zip(*batch, strict=True)
        format = files[0].path.rpartition(".")[2].replace("jpg", "jpeg")
        yield Task(files, _draw, (subjects, request, format, dpi))


def _draw(
    rasterizer: "Rasterizer",
    subjects: Sequence[T],
    request: "Callable[[T], RenderRequest]",
    format: str,
    dpi: float,
) -> Iterator[bytes]:
    return rasterizer.files(map(request, subjects), format, dpi)
