"""manifest.json: each file with its hash, and each card with its place on page and sheet."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.export.target import Output
from cardgen.load.project import Project
from cardgen.pipeline.outputs import Outputs
from cardgen.version import __version__

MANIFEST = "manifest.json"

_OWN_KEYS = ("deck", "id", "name", "count")


class Manifest(NamedTuple):
    files: dict[str, Output]
    places: dict[str, dict[str, Any]]
    is_damaged: bool = False  # A build was here, but which files it wrote is not known.


def read_manifest(folder: Path) -> Manifest | None:
    """Return what the last build wrote. None means that the manifest is another program's."""
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
    except FileNotFoundError:
        return Manifest({}, {})
    except (ValueError, RecursionError):
        return Manifest({}, {}, is_damaged=True)
    if not isinstance(content, dict) or "cardgen" not in content:
        return None
    try:
        files = [Output(**entry) for entry in content["files"]]
        places = {
            f"{card['deck']}/{card['id']}": {
                target: place for target, place in card.items() if target not in _OWN_KEYS
            }
            for card in content["cards"]
        }
        return Manifest({str(file.path): file for file in files}, places)
    except (KeyError, TypeError, AttributeError):
        return Manifest({}, {}, is_damaged=True)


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
