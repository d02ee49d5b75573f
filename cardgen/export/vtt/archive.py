"""Draws the faces and packs the file, within the limits of the site's server/fileloader.mjs."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable

from cardgen.compose.job import Job
from cardgen.compose.table.arrange import built_table
from cardgen.compose.table.model import Arrangement
from cardgen.export.pictures import Framing, picture_tasks
from cardgen.export.target import Destination, File
from cardgen.export.vtt.widgets import Room
from cardgen.frame.model import Frame
from cardgen.load.names import slug
from cardgen.load.project import Card

MOST_COPIES = 5000  # Every copy is an element of one web page.
_MOST_JSON_BYTES = 20 * 2**20
_FILE_VERSION = 11  # The server brings older files up to date, and refuses newer ones.
_FRAMING = Framing(dpi=200, longest_side=2000)  # No such picture nears the limit of 10 MiB.


def plan(job: Job) -> Arrangement:
    copies = sum(card.count for card in job.cards)
    if copies > MOST_COPIES:
        _refuse(job, f"{copies} pieces are more than the {MOST_COPIES} that a room can hold")
    return job.once(built_table)


def write(job: Job, table: Arrangement, out: Destination) -> None:
    pictures = {key: out.read(path) for key, path in _draw_faces(job, out).items()}
    assets = {key: _asset_name(data) for key, data in pictures.items()}
    room = Room(job, table, {key: f"/{name}" for key, name in assets.items()})
    widgets = room.widgets()
    info = {
        "name": job.project.title,
        "players": str(len(room.table.seats)),
        "image": f"/{assets[job.digests(job.cards[0]).face]}",
    }
    state = json.dumps({**widgets, "_meta": {"version": _FILE_VERSION, "info": info}}).encode()
    if len(state) >= _MOST_JSON_BYTES:
        _refuse(job, "the table is larger than the 20 MiB that a room can hold")
        return
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_entry("0.json"), state, zipfile.ZIP_DEFLATED)
        for name, data in {assets[key]: data for key, data in pictures.items()}.items():
            archive.writestr(_entry(name), data)
    about = "The laid table for virtualtabletop.io, free in a browser: add it to a room's games"
    out.write(File(f"vtt/{slug(job.project.title, 'game')}.vtt", about), buffer.getvalue())


def _refuse(job: Job, reason: str) -> None:
    message = f"virtualtabletop.io cannot open this game: {reason}"
    job.report.add("cannot-export", job.project.where, message, "Choose some with --cards.")


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)  # It is dated 1980, so that a build repeats.
    entry.create_system, entry.external_attr = 3, 0o644 << 16
    return entry


def _asset_name(data: bytes) -> str:
    """The server files a picture under the checksum of its zip entry, read as a signed number."""
    checksum = zlib.crc32(data)
    return f"assets/{checksum - (checksum >> 31 << 32)}_{len(data)}"


def _draw_faces(job: Job, out: Destination) -> dict[str, str]:
    """Return the path of each content key's picture. They stay on disk for the next build."""
    paths: dict[str, str] = {}
    wanted: list[tuple[File, Frame]] = []
    for card in job.cards:
        digest = job.digests(card)
        sides: list[tuple[str, Callable[[Card], Frame]]] = [(digest.face, job.faces.face)]
        if card.back or job.project.decks[card.deck].kind == "card":
            sides.append((digest.back, job.faces.back))
        for key, side in sides:
            if key not in paths:
                paths[key] = f"vtt/pictures/{key[:20]}.webp"
                if not out.keep(file := File(paths[key], key=key)):
                    wanted.append((file, side(card)))
        out.place(card, {"face": paths[digest.face], "back": paths[sides[-1][0]]})
    out.make("virtualtabletop.io pictures", picture_tasks(wanted, _FRAMING))
    return paths
