"""Pixels into PNG, JPEG or WebP bytes."""

import io

from PIL import Image

from cardgen.draw.png import png


def encode(image: Image.Image, format: str, dpi: float | None = None) -> bytes:
    """*format* is png, jpeg or webp. A JPEG has no alpha, so its clear parts turn white."""
    if format == "png":
        return png(image, dpi)
    buffer = io.BytesIO()
    if format == "webp":
        image.save(buffer, "WEBP", quality=92, method=2)
        return buffer.getvalue()
    if image.mode == "RGBA":
        paper = Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image)
        image = paper
    # Full colour resolution keeps the edges of coloured text clean.
    image.save(buffer, "JPEG", quality=92, subsampling=0, dpi=(dpi or 0, dpi or 0))
    return buffer.getvalue()
