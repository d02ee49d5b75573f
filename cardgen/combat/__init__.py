"""The dot system, whole: section, field type, checks, booklet block, gallery panel and simulator.

It knows no character, height or effect by name: all of those come from the project's data.
"""

from typing import TYPE_CHECKING, Any

from cardgen.combat.gallery_panel import heat_map, start_fights
from cardgen.combat.section import SECTION
from cardgen.compose.booklet.blocks.block import Block
from cardgen.export.gallery import GalleryPanel
from cardgen.extension import Extension

if TYPE_CHECKING:
    from cardgen.compose.booklet.blocks.request import Request
    from cardgen.compose.booklet.slices import Slice


def _fight_block(request: "Request") -> "list[Slice]":
    from cardgen.combat.booklet_block import fight  # only a booklet needs the Markdown parser

    return fight(request)


def _fight_command(*arguments: Any) -> list[str]:
    from cardgen.combat.command import fight_lines  # Other commands do not need the simulator.

    return fight_lines(*arguments)


EXTENSION = Extension(
    SECTION,
    {"fight": Block(_fight_block, ("caption",))},
    GalleryPanel("fights", "Fights", heat_map, start_fights),
    {"fight": _fight_command},
)
