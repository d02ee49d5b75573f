"""Where a picture lies in its box: fitted, zoomed and panned."""

from collections.abc import Mapping
from typing import Any

from cardgen.frame.model import Box, Picture
from cardgen.layout.boxes.binding import BoundElement
from cardgen.layout.language.lengths import Length

_COVER = {"fit": "cover", "zoom": 1, "focus": (0.5, 0.5), "pan": None}


def picture_box(element: BoundElement, box: Box, scale: float) -> Box:
    """Return where an image's whole picture lies, before it is cropped to its box."""
    picture, crop = element.picture, element.crop
    assert picture is not None
    shown = _fitted(crop or picture, box, element.options, scale)
    if crop is None:
        return shown
    across, down = shown.width / crop.width, shown.height / crop.height
    x, y = shown.x - crop.x * across, shown.y - crop.y * down
    return Box(x, y, picture.width * across, picture.height * down)


def covering(picture: Picture, box: Box) -> Box:
    return _fitted(picture, box, _COVER, 1)


def _fitted(picture: Picture | Box, box: Box, options: Mapping[str, Any], scale: float) -> Box:
    fit, zoom, focus = options["fit"], options["zoom"], options["focus"]
    width, height = box.width * zoom, box.height * zoom
    if fit != "stretch":
        pick = max if fit == "cover" else min
        factor = pick(box.width / picture.width, box.height / picture.height) * zoom
        width, height = picture.width * factor, picture.height * factor
    across, down = options["pan"] or (Length(0), Length(0))
    covers = fit != "contain" and zoom >= 1
    x = _start(box.width, width, focus[0], across.of(box.width, scale), covers)
    y = _start(box.height, height, focus[1], down.of(box.height, scale), covers)
    return Box(box.x + x, box.y + y, width, height)


def _start(room: float, length: float, focus: float, pan: float, covers: bool) -> float:
    """Place a picture along one side of its box. One that covers the box never leaves a gap."""
    if not covers:
        return (room - length) * focus + pan
    # The focus comes as near to the middle as the picture's edges allow.
    start = min(max(room / 2 - length * focus, room - length), 0)
    return min(max(start + pan, room - length), 0)
