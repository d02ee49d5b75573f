"""Every section of cards.yaml that has a reader of its own, and every game system."""

from typing import Any

from cardgen import combat
from cardgen.compose.booklet import settings as booklet
from cardgen.compose.box import settings as box
from cardgen.compose.table import settings as table
from cardgen.layout.icons import declared as icons
from cardgen.layout.text import keywords, stretches
from cardgen.load import text_settings
from cardgen.load.section import Section
from cardgen.load.words import settings as words
from cardgen.pipeline import build_settings
from cardgen.validate import checks

EXTENSIONS = (combat.EXTENSION,)

SECTIONS: tuple[Section[Any], ...] = (
    booklet.SECTION,
    box.SECTION,
    icons.SECTION,
    keywords.SECTION,
    stretches.SECTION,
    text_settings.SECTION,
    words.WORDS,
    words.LABELS,
    table.SECTION,
    checks.SECTION,
    build_settings.SECTION,
    *(extension.section for extension in EXTENSIONS),
)
BOOKLET_BLOCKS = {name: block for each in EXTENSIONS for name, block in each.booklet_blocks.items()}
GALLERY_PANELS = [extension.gallery_panel for extension in EXTENSIONS]
COMMANDS = {name: work for extension in EXTENSIONS for name, work in extension.commands.items()}
