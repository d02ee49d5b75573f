"""The credit lines for the icons that a build has set."""

import os
from functools import lru_cache
from pathlib import Path

from cardgen.layout.icons import game_icons
from cardgen.layout.icons.bundled import FONT_AWESOME, MATERIAL
from cardgen.layout.icons.emoji import emoji_folder
from cardgen.layout.icons.iconify import IconifySet
from cardgen.layout.icons.lookup import Icons
from cardgen.load.words.catalogue import Wording

_CC_BY_4 = "CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/)"
_APACHE = "Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0)"


def _bundled(words: Wording) -> dict[Path, str]:
    def recoloured(name: str, authors: str, licence: str) -> str:
        made = words("credit_by", set=name, authors=authors)
        return words("credit_recoloured", set=made, licence=licence)

    return {
        FONT_AWESOME.path: recoloured(
            "Font Awesome Free", "Fonticons, Inc. (https://fontawesome.com)", _CC_BY_4
        ),
        MATERIAL.path: recoloured(
            "Material Design Icons",
            "Pictogrammers (https://pictogrammers.com)",
            words("credit_licence", licence=_APACHE),
        ),
        emoji_folder(): words(
            "credit_emoji",
            set="Twemoji",
            authors="Twitter, Inc.",
            site="https://github.com/jdecked/twemoji",
            licence=_CC_BY_4,
        ),
    }


def credit_lines(icons: Icons, words: Wording) -> list[str]:
    """Return one line for each set that has an icon in use, and for each `credit:` in use."""
    used = {Path(file) for file in icons.used if file}
    if not used:
        return []
    above = {file: _with_parents(os.path.dirname(file)) for file in used}
    places = used.union(*above.values())
    lines = [line for place, line in _bundled(words).items() if place in places]
    declared = icons.declared
    lines += [line for place, line in declared.credited.items() if place in places]
    for each in declared.sets.values():
        its = each.icons
        if isinstance(its, IconifySet) and its.path in places and not each.declaration.credit:
            lines += its.credit_lines(words)
    uncredited = (f for f in sorted(used) if declared.credited.keys().isdisjoint((f, *above[f])))
    if downloads := [file for file in uncredited if declared.is_download(file, above[file])]:
        lines.append(game_icons.credit_line(downloads, words))
    return list(dict.fromkeys(" ".join(line.split()) for line in lines))


@lru_cache(maxsize=1024)
def _with_parents(folder: str) -> frozenset[Path]:
    return frozenset([Path(folder), *Path(folder).parents])
