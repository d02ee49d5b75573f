"""The record through which a game system joins the engine. It is internal, and no plug-in API."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.compose.booklet.blocks.block import Block
from cardgen.export.gallery import GalleryPanel
from cardgen.load.section import Section


class Extension(NamedTuple):
    section: Section[Any]
    booklet_blocks: Mapping[str, Block]
    gallery_panel: GalleryPanel
    # The work behind commands, by name. Each takes the project, a report, the progress and its
    # own flags, and returns the lines to print.
    commands: Mapping[str, Callable[..., Iterable[str]]]
