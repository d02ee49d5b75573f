"""The record that declares a fenced block of the booklet."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cardgen.compose.booklet.blocks.request import Request
    from cardgen.compose.booklet.slices import Slice


class Block(NamedTuple):
    draw: "Callable[[Request], list[Slice]]"
    keys: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
