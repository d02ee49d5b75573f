"""Every target of `cardgen build`, in the order in which they are planned and offered."""

from typing import Any

from cardgen.compose.options import Options
from cardgen.export import booklet, box, images, shop, tts, vtt
from cardgen.export import print as print_sheets
from cardgen.export.target import Target

TARGETS: tuple[Target[Any], ...] = (
    print_sheets.TARGET,
    images.TARGET,
    booklet.TARGET,
    tts.TARGET,
    vtt.TARGET,
    box.TARGET,
    shop.TARGET,
)
TARGET_NAMES = [target.name for target in TARGETS]


def chosen_targets(options: Options) -> list[Target[Any]]:
    defaults = ("always",) if options.is_partial else ("always", "for the whole game")
    names = set(options.only or (t.name for t in TARGETS if t.default in defaults))
    if options.shop:
        names.add("shop")
    return [target for target in TARGETS if target.name in names]
