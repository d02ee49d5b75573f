"""Keeps decoded pictures in the user's cache, for other targets, processes and builds."""

import struct
from collections.abc import Callable

from PIL import Image

from cardgen.load.user_cache import PIXELS, read_bytes, write_bytes

_MOST_PIXELS = 4_500_000  # A larger picture would push too many others out.
_TRAILER = struct.Struct("<II4s")  # the width, the height and the mode


def cached_image(key: tuple[object, ...], make: Callable[[], Image.Image]) -> Image.Image:
    """*key* must cover all that the pixels depend on. They are kept raw, which reads fastest."""
    if stored := read_bytes(PIXELS, repr(key)):
        width, height, mode = _TRAILER.unpack(stored[-_TRAILER.size :])
        return Image.frombytes(mode.decode().rstrip("\0"), (width, height), stored)
    image = make()
    if image.width * image.height <= _MOST_PIXELS:
        trailer = _TRAILER.pack(*image.size, image.mode.encode())
        write_bytes(PIXELS, repr(key), image.tobytes() + trailer)
    return image
