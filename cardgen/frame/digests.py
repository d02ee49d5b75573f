"""Content keys for Frames: equal keys mean that two Frames are drawn alike, wherever they lie."""

import hashlib
import marshal
from contextlib import suppress
from operator import attrgetter

from cardgen.frame.model import Frame, Group, Image, Inset, Item, Run, Shape

# A glyph's text is left out, because Python hashes text anew in each process.
_placement = attrgetter("id", "advance", "x_offset", "y_offset")
_LONG_PATH = 5  # segments


class Digests:
    """Works out keys, once for each item that Frames share."""

    def __init__(self) -> None:
        # Each entry holds its object, so that the id cannot pass to another.
        self._cache: dict[int, tuple[object, str]] = {}

    def of(self, item: Frame | Item) -> str:
        entry = self._cache.get(id(item))
        if entry is None:
            text = repr(self._visible_fields(item)).encode()
            entry = self._cache[id(item)] = (item, hashlib.sha256(text).hexdigest()[:32])
        return entry[1]

    def _visible_fields(self, item: Frame | Item) -> object:
        """Return what shows, and so no path or line number. File names depend on its repr()."""
        if isinstance(item, Shape) and len(item.path) > _LONG_PATH:
            # This is many times faster than repr(), and version 2 ignores which objects are shared.
            with suppress(ValueError):  # It takes no points that are NamedTuples.
                path = hashlib.sha256(marshal.dumps(item.path, 2)).hexdigest()
                return (path, item.fill, item.stroke, item.even_odd)
        if isinstance(item, Run):
            font = (item.font.digest, item.font.face, item.font.axes)
            paint = (item.text, item.color, item.outline, item.decorative)
            return (
                font,
                (item.size, item.x, item.y),
                paint,
                hash(tuple(map(_placement, item.glyphs))),
            )
        if isinstance(item, Image):
            return (item.picture.digest, (item.box, item.tint))
        if isinstance(item, Group):
            effects = (item.transform, item.clip, item.opacity, item.keep_color, item.text)
            return ([self.of(child) for child in item.items], effects)
        if isinstance(item, Inset):
            return (self.of(item.frame), (item.transform, item.clip))
        if isinstance(item, Frame) and item.stand_in:
            return (self.of(item.real), item.bleed)
        if isinstance(item, Frame):
            size = (item.width, item.height)
            return ([self.of(child) for child in item.items], size, item.bleed, item.shape)
        return item
