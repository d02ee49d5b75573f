"""The credit lines for the icons that a build has set."""

from pathlib import Path

from cardgen.layout.icons import game_icons
from cardgen.layout.icons.bundled import FONT_AWESOME, MATERIAL
from cardgen.layout.icons.emoji import emoji_folder
from cardgen.layout.icons.iconify import IconifySet
from cardgen.layout.icons.lookup import Icons

_CC_BY_4 = "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)"
_FONT_AWESOME = (
    "Icons from Font Awesome Free by Fonticons, Inc. (https://fontawesome.com), recoloured, "
    f"under {_CC_BY_4}."
)
_MATERIAL = (
    "Icons from Material Design Icons by Pictogrammers (https://pictogrammers.com), recoloured, "
    "under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0)."
)
_TWEMOJI = (
    "Emoji from Twemoji by Twitter, Inc. and other contributors "
    f"(https://github.com/jdecked/twemoji), under {_CC_BY_4}."
)


def credit_lines(icons: Icons) -> list[str]:
    """Return one line for each set that has an icon in use, and for each `credit:` in use."""
    used = {Path(file) for file in icons.used if file}
    if not used:
        return []
    folders = {folder for file in used for folder in file.parents}
    places = used | folders
    bundled = {FONT_AWESOME.path: _FONT_AWESOME, MATERIAL.path: _MATERIAL, emoji_folder(): _TWEMOJI}
    lines = [line for place, line in bundled.items() if place in places]
    declared = icons.declared
    lines += [line for place, line in declared.credited.items() if place in places]
    for each in declared.sets.values():
        its = each.icons
        if isinstance(its, IconifySet) and its.path in places and not each.declaration.credit:
            lines += its.credit_lines()
    uncredited = (f for f in sorted(used) if declared.credited.keys().isdisjoint((f, *f.parents)))
    if downloads := [file for file in uncredited if declared.is_download(file)]:
        lines.append(game_icons.credit_line(downloads))
    return list(dict.fromkeys(" ".join(line.split()) for line in lines))
