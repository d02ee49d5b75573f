"""manifest.json: each file with its hash, and each card with its place on page and sheet."""

import json
import os
import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.export.target import Output
from cardgen.load.project import Project
from cardgen.pipeline.outputs import Outputs
from cardgen.version import __version__

MANIFEST = "manifest.json"

_OWN_KEYS = ("deck", "id", "name", "count")
# Every build has begun its manifest in this way, which shows even in one that is cut off.
_SIGNATURE = re.compile(rb'"cardgen":\s*"\d[^"]*",\s*"(game|files)"')
_HASH = re.compile(rb'"sha256":\s*"([0-9a-f]{64})"')


class Manifest(NamedTuple):
    """*state* is "damaged" for one of cardgen's that cannot be read, and "unknown" for a file
    that is not JSON and might be anybody's. *hashes* are those that could still be read."""

    files: dict[str, Output]
    places: dict[str, dict[str, Any]]
    hashes: frozenset[str] = frozenset()
    state: Literal["sound", "damaged", "unknown"] = "sound"
    lang: str | None = None


def read_manifest(folder: Path) -> Manifest | None:
    """Return what the last build wrote. None means that the manifest is another program's."""
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return Manifest({}, {})
    if path.is_symlink() or not path.is_file():
        return None
    data = path.read_bytes()
    hashes = frozenset(found.decode() for found in _HASH.findall(data))
    damaged = Manifest({}, {}, hashes, "damaged") if _SIGNATURE.search(data[:200]) else None
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        return damaged or Manifest({}, {}, state="unknown")
    try:
        files = [Output(**entry) for entry in content["files"]]
        places = {
            f"{card['deck']}/{card['id']}": {
                target: place for target, place in card.items() if target not in _OWN_KEYS
            }
            for card in content["cards"]
        }
        lang = content.get("game", {}).get("lang")
    except (KeyError, TypeError, AttributeError):
        return damaged
    by_path = {str(file.path): file for file in files}
    return Manifest(by_path, places, hashes, lang=lang) if "cardgen" in content else None


def manifest_bytes(project: Project, out: Outputs) -> bytes:
    """Put each file and card on its own line, so that a diff of two builds is easy to read."""
    dump = json.JSONEncoder(ensure_ascii=False).encode
    game = {"title": project.title, "version": project.game.get("version"), "lang": project.lang}
    files = ",\n".join(dump(out.files[path]._asdict()) for path in sorted(out.files))
    cards = ",\n".join(
        dump(
            {key: getattr(card, key) for key in _OWN_KEYS}
            | dict(sorted(out.places[card.uid].items()))
        )
        for card in project.cards
        if out.places.get(card.uid)
    )
    head = f'"cardgen": {dump(__version__)},\n"game": {dump(game)}'
    return f'{{\n{head},\n"files": [\n{files}\n],\n"cards": [\n{cards}\n]\n}}\n'.encode()
