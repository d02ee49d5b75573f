"""Opens the pictures that an element names: its own, and the SVG that its box is drawn in."""

import posixpath
from typing import TYPE_CHECKING

from cardgen.diagnostics import Report
from cardgen.frame.model import Box, Picture
from cardgen.layout.language.lengths import Length
from cardgen.layout.language.specs import ElementSpec
from cardgen.layout.pictures import BadPicture, Pictures
from cardgen.load.project import Card

if TYPE_CHECKING:
    from cardgen.layout.boxes.binding import BoundElement
    from cardgen.layout.faults.origins import Origins
    from cardgen.layout.svg.part_boxes import PartBox

_CROP_PIXELS = 1500  # A picture is searched for its marks at this many pixels a side.


class NamedPictures:
    def __init__(self, pictures: Pictures, origins: "Origins", report: Report) -> None:
        self._pictures, self._origins, self._report = pictures, origins, report
        self._sound: dict[str, Picture] = {}
        self._boxes: dict[str, PartBox] = {}
        self._crops: dict[str, Box | None] = {}
        self.measured: set[str] = set()  # Cards depend on these files without showing them.

    def open(self, element: "BoundElement", option: str, typed: str) -> Picture | None:
        """A picture without faults is traced to its place only once."""
        card = self._origins.card
        name = self._pictures.locate(typed, _folders(element.spec, option, card))
        if name in self._sound:
            return self._sound[name]
        reported = len(self._report.entries)
        where = self._origins.of_option(element, option)(typed)
        picture = self._pictures.open(name, where, None if card is None else card.uid)
        if picture and len(self._report.entries) == reported:
            self._sound[name] = picture
        return picture

    def place_in_drawn_box(self, element: "BoundElement") -> bool:
        """Turn a box such as frame.svg#title into shares of that page, or report why not."""
        from cardgen.layout.svg.part_boxes import box_of

        options, typed = element.options, element.options["box"].typed
        page = self.open(element, "box", typed)
        if page is None:
            return False
        self.measured.add(page.file)
        try:
            if page.digest not in self._boxes:
                self._boxes[page.digest] = box_of(page)
        except BadPicture as fault:
            where, card = self._origins.of_option(element, "box")(typed), self._origins.card
            uid = None if card is None else card.uid
            self._report.add(fault.code, where, f"'{typed}' {fault.problem}", fault.hint, uid)
            return False
        box, degrees = self._boxes[page.digest]
        wholes = (page.width, page.height) * 2
        shares = tuple(Length(0, side / whole) for side, whole in zip(box, wholes, strict=True))
        element.options = {**options, "box": shares, "rotate": options["rotate"] + degrees}
        element.page = page
        return True

    def crop(self, picture: Picture) -> Box | None:
        """Return the box around all that is not transparent, in the picture's units."""
        from cardgen.layout.bitmaps import decode

        if picture.digest not in self._crops:
            factor = _CROP_PIXELS / max(picture.width, picture.height)
            factor = factor if picture.format == "svg" else min(factor, 1)
            width, height = (max(round(s * factor), 1) for s in (picture.width, picture.height))
            image = decode(picture, (width, height))
            marks = image.getchannel("A").getbbox() if image.mode == "RGBA" else None
            self._crops[picture.digest] = None
            if marks:
                left, top, right, bottom = marks
                across, down = picture.width / width, picture.height / height
                size = (right - left) * across, (bottom - top) * down
                self._crops[picture.digest] = Box(left * across, top * down, *size)
        return self._crops[picture.digest]


def _folders(spec: ElementSpec, option: str, card: Card | None) -> tuple[str, ...]:
    """A path that comes from the project's data starts from there, and not from the layout."""
    own, formula = posixpath.dirname(spec.places[option].file), spec.bound.get(option)
    if not (formula and formula.is_single_expression):
        return (own, "")
    if all(path[0] == "size" for path in formula.inputs):
        return (own, "")
    fields = sorted(path[1] for path in formula.inputs if path[0] == "card" and len(path) > 1)
    if card is None or not fields:
        return ("", own)
    field = next((name for name in ("text", "art") if name in fields), fields[0])
    return ("", posixpath.dirname(card.place(field).file), own)
