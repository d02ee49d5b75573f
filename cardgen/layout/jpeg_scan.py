"""Shortens a JPEG to the part in which a decoder can find a fault.

In a sequential JPEG's compressed pixels, any bytes decode to something. A decoder refuses only bad
tables, bad markers, or a file that ends too soon, and the pixels take nearly all its time.
"""

import re

_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START_OF_SCAN, _END_OF_IMAGE = 0xDA, b"\xff\xd9"
# Within a scan, FF is followed by 00 for itself, by more FF as padding, or by a restart marker.
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# Tables, the restart interval, applications' data and comments
_OTHER_SEGMENTS = (0xC4, 0xDB, 0xDD, *range(0xE0, 0xF0), 0xFE)


def without_scan(data: bytes) -> bytes | None:
    """Return a whole, sequential JPEG of one scan without its pixels. Any other file gives None."""
    at, is_sequential = 2, False
    while data.startswith(b"\xff\xd8") and at + 4 <= len(data) and data[at] == 0xFF:
        marker, length = data[at + 1], int.from_bytes(data[at + 2 : at + 4])
        at += 2 + length
        if marker == _START_OF_SCAN and is_sequential:
            end = _END_OF_SCAN.search(data, at)
            return data[:at] + end[0] if end and end[0] == _END_OF_IMAGE else None
        if marker in _SEQUENTIAL_FRAMES:
            is_sequential = True
        elif marker not in _OTHER_SEGMENTS:
            return None
    return None
