"""The Frame of a finished side: its picture, and whatever bleed the picture lacks."""

import math

from cardgen.diagnostics import Report
from cardgen.frame import geometry
from cardgen.frame.bleed import picture_bleed
from cardgen.frame.model import Box, Frame, Group, Image, Item, Picture, PicturePart
from cardgen.frame.units import INCH
from cardgen.layout.canvas import Canvas
from cardgen.layout.faults.print_checks import LEAST_DPI
from cardgen.layout.pictures import MAX_PIXELS, Pictures
from cardgen.layout.svg import read_svg
from cardgen.layout.turning import turned
from cardgen.load.files import content_hash
from cardgen.load.finished.model import WHOLE, FinishedSide
from cardgen.load.project import Card, FileReference, Project

PAGE_DPI = 600


class FinishedSides:
    def __init__(self, project: Project, pictures: Pictures, report: Report) -> None:
        self._project, self._pictures, self._report = project, pictures, report
        self._frames: dict[tuple[FinishedSide, Canvas, bool], Frame] = {}

    def frame(self, card: Card, is_back: bool, canvas: Canvas) -> Frame | None:
        """Return None for a side that has a layout."""
        named = card.back if is_back else card.layout
        if named is None or (side := self._project.finished.get(named.name)) is None:
            return None
        whole = self._open(side, named, card)
        if whole is None:
            return Frame(canvas.width, canvas.height, (), canvas.bleed, canvas.shape)
        # The side is drawn as it lies in its file, and then turned.
        is_wide = whole.width * side.trim.width > whole.height * side.trim.height
        drawn = canvas if is_wide == (canvas.width > canvas.height) else canvas.turned()
        image = _image(side, whole, drawn)
        self._check_resolution(image, side, named, card)
        key = (side, canvas, is_back)
        if key not in self._frames:
            frame = _rotated(_framed(image, drawn), side.turn)
            self._frames[key] = frame if frame.width == canvas.width else turned(frame, is_back)
        return self._frames[key]

    def _open(self, side: FinishedSide, named: FileReference, card: Card) -> Picture | None:
        if side.page is None:
            return self._pictures.open(side.file, named.where, card.uid)
        path = self._project.files.locate(side.file)
        return Picture(str(path), side.digest, "pdf", *side.page_size)

    def _check_resolution(
        self, image: Image, side: FinishedSide, named: FileReference, card: Card
    ) -> None:
        picture, box = image.picture, image.box
        dpi = picture.width / box.width * INCH
        if picture.format not in ("svg", "pdf") and dpi < LEAST_DPI - 0.5:
            message = f"'{side.file}' prints at {dpi:.0f} dpi"
            hint = f"For 300 dpi it needs {300 / dpi:.1f} times as many pixels a side."
            self._report.add("low-resolution", named.where, message, hint, card.uid)


def _image(side: FinishedSide, whole: Picture, canvas: Canvas) -> Image:
    """Place the side's part so that its trim lies on the card's."""
    trim, part = side.trim, side.part
    x, y = canvas.width / trim.width, canvas.height / trim.height
    box = Box((part.x - trim.x) * x, (part.y - trim.y) * y, part.width * x, part.height * y)
    if part == WHOLE and side.page is None:
        return Image(whole, box)
    width, height = whole.width * part.width, whole.height * part.height
    if whole.format in ("pdf", "svg"):
        zoom = min(PAGE_DPI / INCH, math.sqrt(MAX_PIXELS / 4 / (box.width * box.height)))
        width, height = box.width * zoom, box.height * zoom
    digest = content_hash(repr((whole.digest, side.page, part)).encode())
    kind = whole.format if whole.format in ("pdf", "jpeg") else "png"
    pixels = max(round(width), 1), max(round(height), 1)
    cut = PicturePart(whole, part, side.page or 0)
    return Image(Picture(whole.file, digest, kind, *pixels, part=cut), box)


def _framed(image: Image, canvas: Canvas) -> Frame:
    area = canvas.area("bleed")
    items: tuple[Item, ...] = (*picture_bleed(image, area, read_svg), image)
    group = Group(items, clip=geometry.rectangle(area))
    return Frame(canvas.width, canvas.height, (group,), canvas.bleed, canvas.shape)


def _rotated(frame: Frame, degrees: int) -> Frame:
    """Turn a Frame clockwise by quarter turns."""
    for _ in range(degrees // 90):
        frame = turned(frame, is_back=frame.width > frame.height)
    return frame
