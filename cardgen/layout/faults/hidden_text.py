"""Finds letters that will not show: a clip cuts them, or something covers them."""

from collections.abc import Iterator
from functools import lru_cache

from cardgen.frame import geometry
from cardgen.frame.model import Box, Path
from cardgen.layout.boxes.painting import Layer
from cardgen.layout.faults.color_sampler import ColorSampler, covers
from cardgen.layout.text import TextBlock

_OPAQUE = 0.9
_MAX_SAMPLES = 400
_EDGE = 0.3  # This many mm at the edge of a text's box hold no ink.


def is_clipped(layer: Layer, block: TextBlock, size: float) -> bool:
    clips = [clip for clip in layer.clips if not _contains_box(clip, layer.bounds)]
    return bool(clips) and not all(
        covers(clip, x, y) for x, y in _samples(layer, block, size) for clip in clips
    )


def covering_layer(
    layers: list[Layer], index: int, size: float, sampler: ColorSampler
) -> Layer | None:
    """Return a later layer that hides letters of the text numbered *index*."""
    text = layers[index]
    assert isinstance(text.item, TextBlock)
    for layer in layers[index + 1 :]:
        box = layer.bounds
        if not box.overlaps(text.bounds) or isinstance(layer.item, TextBlock):
            continue
        if min(box.width, box.height) < size / 2:  # A thin line hides no letter.
            continue
        for point in _samples(text, text.item, size):
            color = sampler.color_of(layer, *point)
            if color is not None and color.alpha * layer.opacity > _OPAQUE:
                return layer
    return None


@lru_cache(maxsize=1024)
def _contains_box(clip: Path, bounds: Box) -> bool:
    box = bounds.grown(-_EDGE)
    return all(covers(clip, x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))


def _samples(layer: Layer, block: TextBlock, size: float) -> Iterator[tuple[float, float]]:
    """Yield points along the middle of each line's small letters, about one an em."""
    if layer.element.options["arc"]:
        return
    most = max(_MAX_SAMPLES // len(block.lines), 1)
    for line in block.lines[:_MAX_SAMPLES]:
        length = max(line.box.width - size / 2, 0)
        steps = min(int(length / size) + 1, most)
        for step in range(steps + 1):
            x = line.box.x + size / 4 + length * step / steps
            yield geometry.apply(layer.matrix, x, line.baseline - size / 4)
