"""A bitmap with little ink: its lines and lettering stay dark, and its broad tones fade."""

import io

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cardgen.frame.model import Color, Picture
from cardgen.layout.bitmaps import decode
from cardgen.load.files import content_hash

_LONGEST_SIDE = 1500
_TONE = 0.16  # A flat tone keeps this share of its ink.


def sketch(picture: Picture) -> tuple[Picture, Color]:
    """Return the pale picture, and the mean colour of the original."""
    zoom = _LONGEST_SIDE / max(picture.width, picture.height)
    if picture.format != "svg":
        zoom = min(zoom, 1)
    image = decode(
        picture, (max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1))
    )
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=alpha)
    grey = flat.convert("L")
    around = grey.filter(ImageFilter.BoxBlur(max(image.size) / 40))
    # On a dark ground it is the light marks that must show.
    on_dark = around.point(lambda level: 255 * (level < 115))
    near = grey.filter(ImageFilter.BoxBlur(max(image.size) / 250))
    marks = Image.composite(
        ImageChops.subtract(grey, near), ImageChops.subtract(near, grey), on_dark
    )
    lines = marks.point(lambda by: 255 - min(max(by - 6, 0) * 3, 230)).convert("RGB")
    pale = ImageChops.multiply(flat.point(lambda part: 255 - (255 - part) * _TONE), lines)
    if alpha:
        pale.putalpha(alpha)
    buffer = io.BytesIO()
    pale.save(buffer, "PNG" if alpha else "JPEG", quality=92, subsampling=0, compress_level=1)
    data = buffer.getvalue()
    seen = alpha is None or alpha.getbbox() is not None
    red, green, blue = ImageStat.Stat(flat, alpha if seen else None).mean
    return (
        Picture(picture.file, content_hash(data), "png" if alpha else "jpeg", *pale.size, data),
        Color(red / 255, green / 255, blue / 255),
    )
