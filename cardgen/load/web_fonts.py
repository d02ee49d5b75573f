"""Unpacks WOFF and WOFF2 files, since HarfBuzz and PDF take only plain font files."""

import io
import logging
import struct
import zlib
from functools import lru_cache

from cardgen.load.files import MAX_FILE_BYTES

SUFFIXES = (".woff", ".woff2")

# WOFF2 stores these tables rearranged, and restoring them takes nearly all of the time.
_SLOW_TABLES = ("glyf", "loca", "hmtx")


class BadWebFont(ValueError):
    pass


@lru_cache(maxsize=32)
def unpacked(data: bytes, outlines: bool = True) -> bytes:
    """Return a web font as a plain one, and any other as it is. Raise BadWebFont if damaged.

    Without *outlines*, the result only tells the font's names, style and characters.
    """
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    logging.getLogger("fontTools").addHandler(logging.NullHandler())
    try:
        _check_size(data)
        reader, file = SFNTReader(io.BytesIO(data), checkChecksums=0), io.BytesIO()
        writer = SFNTWriter(file, len(reader.tables), reader.sfntVersion)
        for tag in sorted(reader.tables):
            writer[tag] = reader[tag] if outlines or tag not in _SLOW_TABLES else bytes(4)
        writer.close()
    except Exception as error:  # fontTools raises all kinds on a damaged file, assertions too.
        raise BadWebFont from error
    return file.getvalue()


def _check_size(data: bytes) -> None:
    """Refuse a file that unpacks to more than any font may hold, whatever its header says."""
    (count,) = struct.unpack_from(">H", data, 12)
    left = MAX_FILE_BYTES
    if data.startswith(b"wOFF"):
        for table in range(count):
            start, packed, size = struct.unpack_from(">III", data, 48 + 20 * table)
            if packed < size:
                size = len(zlib.decompressobj().decompress(data[start : start + packed], left + 1))
            if (left := left - size) < 0:
                raise BadWebFont
        return
    import brotli
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    file = io.BytesIO(data[48:])
    for _ in range(count):
        WOFF2DirectoryEntry().fromFile(file)
    stream = brotli.Decompressor()
    packed_tables = file.read(struct.unpack_from(">I", data, 20)[0])
    size = len(stream.process(packed_tables, output_buffer_limit=left))
    if size > left or not stream.is_finished():
        raise BadWebFont
