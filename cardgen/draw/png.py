"""A fast PNG writer. Pillow's tries five filters a row, and is far slower than drawing a card.

Each row is stored as its difference from the row above, and rows are deflated in separate strips.
A strip whose differences equal those of the previous card is reused, and not deflated again.
"""

import struct
from typing import NamedTuple

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

_COLOR_TYPES = {"L": 0, "RGB": 2, "RGBX": 2, "RGBA": 6}
_UP_FILTER = b"\x02"  # the number of the filter, which starts each row
_STRIP_BYTES = 80_000
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class _Strip(NamedTuple):
    differences: bytes  # a spare byte follows each row
    deflated: bytes
    adler: int


class PngWriter:
    """Writes pictures in turn. Reusing strips saves time, and never changes the bytes."""

    def __init__(self) -> None:
        self._previous_strips: dict[tuple[int, int], _Strip] = {}

    def png(self, image: Image.Image, dpi: float | None = None) -> bytes:
        header = struct.pack(">IIBBBBB", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0)
        chunks = [(b"IHDR", header)]
        if dpi:
            per_metre = round(dpi / 0.0254)
            chunks.append((b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))
        chunks += [(b"IDAT", self.rows(image)), (b"IEND", b"")]
        parts = [b"\x89PNG\r\n\x1a\n"]
        for kind, data in chunks:
            checksum = zlib_ng.crc32(data, zlib_ng.crc32(kind))
            parts += [struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)]
        return b"".join(parts)

    def rows(self, image: Image.Image) -> bytes:
        """Return the zlib stream of filtered rows, which a PDF can hold too."""
        packing = image.mode.removesuffix("X")
        stride = image.width * len(packing) + 1
        step = max(_STRIP_BYTES // stride, 1)
        strips, adler = {}, 1
        for top in range(0, image.height, step):
            bottom = min(top + step, image.height)
            rows, above = (image.crop((0, top - up, image.width, bottom - up)) for up in (0, 1))
            differences = ImageChops.subtract_modulo(rows, above).tobytes("raw", packing, stride)
            strip = self._previous_strips.get((top, stride))
            if strip is None or strip.differences != differences:
                strip = _deflated(differences, stride)
            strips[top, stride] = strip
            adler = _joined_adler(adler, strip.adler, len(differences))
        self._previous_strips = strips
        deflated = (strip.deflated for strip in strips.values())
        return b"".join([_ZLIB_HEADER, *deflated, _LAST_BLOCK, struct.pack(">I", adler)])


def _deflated(differences: bytes, stride: int) -> _Strip:
    rows = bytearray(_UP_FILTER)
    rows += memoryview(differences)[:-1]
    rows[::stride] = _UP_FILTER * (len(rows) // stride)
    # Runs and Huffman codes alone suit filtered rows. ISA-L would be quicker still, but now and
    # then gives other bytes for the same input.
    deflater = zlib_ng.compressobj(1, wbits=-15, strategy=zlib_ng.Z_RLE)
    # A full flush ends on a byte and refers to nothing before it, so strips can be joined.
    deflated = deflater.compress(rows) + deflater.flush(zlib_ng.Z_FULL_FLUSH)
    return _Strip(differences, deflated, zlib_ng.adler32(rows))


def _joined_adler(first: int, second: int, second_length: int) -> int:
    """Return the Adler-32 checksum of two byte strings end to end, from their own."""
    first_sum = (first & 0xFFFF) - 1
    low = (first_sum + (second & 0xFFFF)) % _ADLER_BASE
    high = ((first >> 16) + (second >> 16) + second_length * first_sum) % _ADLER_BASE
    return high << 16 | low
