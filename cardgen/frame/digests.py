"""Content keys for Frames: equal keys mean that two Frames are drawn alike, wherever they lie."""

import hashlib
from operator import itemgetter

from cardgen.frame.model import Frame, Group, Image, Inset, Item, Run

# All of a glyph but its text, since Python hashes text anew in each process.
_placing = itemgetter(0, 2, 3, 4)


class Digests:
    """Works out keys, once for each item that Frames share."""

    def __init__(self) -> None:
        # Each entry holds its object, so that the id cannot pass to another.
        self._known: dict[int, tuple[object, str]] = {}

    def of(self, item: Frame | Item) -> str:
        known = self._known.get(id(item))
        if known is None:
            text = repr(self._essence(item)).encode()
            known = self._known[id(item)] = (item, hashlib.sha256(text).hexdigest()[:32])
        return known[1]

    def _essence(self, item: Frame | Item) -> object:
        """Leave out file paths and lines of the layout, which do not show."""
        if isinstance(item, Run):
            return (item.font[1:], item[1:4], item[5:], hash(tuple(map(_placing, item.glyphs))))
        if isinstance(item, Image):
            return (item.picture.digest, item[1:])
        if isinstance(item, Group):
            return ([self.of(part) for part in item.items], item[1:])
        if isinstance(item, Inset):
            return (self.of(item.frame), item[1:])
        if isinstance(item, Frame):
            return ([self.of(part) for part in item.items], item[:2], item.bleed, item.shape)
        return item
