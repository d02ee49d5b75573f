"""Everything under tts/."""

import json

from cardgen.compose.booklet.plan import first_edition
from cardgen.compose.card_pictures import sample_cards
from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.compose.printout import Printout
from cardgen.compose.table.model import Arrangement
from cardgen.export.printouts import write_printouts
from cardgen.export.target import Destination, File
from cardgen.export.tts import thumbnails, units
from cardgen.export.tts.objects import DesignCache, Json, Objects, Pose
from cardgen.export.tts.save import Save, document
from cardgen.export.tts.sheets import SpriteSheet, SpriteSheets
from cardgen.export.tts.table_picture import TablePicture
from cardgen.load.names import slug
from cardgen.load.project import Card

_TYPE_NAMES = {"rect": "Rectangle (Rounded)", "hex": "Hex", "round": "Circle"}


class TableFiles:
    """`start` draws the pictures of the table, and `write` then writes all else."""

    def __init__(self, job: Job, table: Arrangement) -> None:
        self._job, self._table = job, table
        has_booklet = any(thing.kind == "booklet" for thing in table.objects)
        self._rules = first_edition(job) if has_booklet else None
        self._rules_path = self._rules and f"tts/rules-{self._rules.key[:12]}.pdf"
        self._stem = f"tts/{slug(job.project.title, 'game')}"
        self._decks = grouped(job.cards, lambda card: card.deck)

    def start(self, out: Destination) -> None:
        job, stem = self._job, self._stem
        self._sheets = sheets = SpriteSheets(job)
        self._designs = designs = DesignCache(job, sheets, out.folder)
        rules_url = self._rules_path and designs.url(self._rules_path)
        self._save = Save(self._table, designs, rules_url).json()

        by_url = {designs.url(picture.path): picture for picture in sheets.pictures.values()}
        table = TablePicture(job, self._save, by_url, self._rules)
        picture = File(f"{stem}.table.jpg", key=table.key)
        if not out.keep(picture):
            out.make("table picture", thumbnails.table_tasks(picture, table.frame()), is_slow=True)
        fans = {f"tts/objects/{cards[0].deck}.png": cards for cards in self._decks}
        fans[f"{stem}.png"] = sample_cards(job.cards, thumbnails.MOST_FACES, job.digests)
        out.make("thumbnails", thumbnails.fan_tasks(job, fans, out))

    def write(self, out: Destination) -> None:
        job, sheets, rules = self._job, self._sheets, self._rules
        sheets.draw(out)
        for card, (sheet, cell) in sheets.slots.items():
            back = sheet.back.path if sheet.back else None
            out.place(card, {"sheet": sheet.face.path, "cell": cell, "back": back})
        if rules and self._rules_path:
            write_printouts(job, [Printout(self._rules_path, rules.to_read, key=rules.key)], out)
        about = "The laid table, for Tabletop Simulator's Saves folder"
        if not job.options.base_url:
            about += "; its pictures show only on the computer that built it"
        out.write(File(f"{self._stem}.json", about), _encoded(self._save))
        _write_import_table(job, sheets, out)
        for cards in self._decks:
            path = f"tts/objects/{cards[0].deck}.json"
            out.write(File(path), _encoded(_saved_object(self._designs, cards)))


def _encoded(value: Json) -> bytes:
    return json.dumps(
        value, ensure_ascii=False, check_circular=False, separators=(",", ":")
    ).encode()


def _saved_object(designs: DesignCache, cards: list[Card]) -> Json:
    job, objects = designs.job, Objects(designs)
    deck = job.project.decks[cards[0].deck]
    copies = [card for card in cards for _ in range(card.count)]
    if deck.kind != "card":
        if len(copies) == 1:
            return document(deck.name, [objects.piece(copies[0], Pose())])
        return document(deck.name, [objects.bag(deck.name, copies, Pose())])
    piles, x = [], 0.0
    for same in grouped(copies, lambda card: job.digests(card).form):
        half = job.digests(same[0]).width / units.UNIT / 2 + 0.2
        piles.append(objects.pile(deck.name, same, Pose(x + half, face_up=False)))
        x += 2 * half
    return document(deck.name, piles)


def _write_import_table(job: Job, sheets: SpriteSheets, out: Destination) -> None:
    decks = job.project.decks
    rows = [
        _row(sheet) for sheet in sheets.sheets if decks[sheet.face.cards[0].deck].kind == "card"
    ]
    if not rows:
        return
    lines = [
        "# Importing the sprite sheets by hand",
        "",
        "In Tabletop Simulator, choose Objects > Components > Custom > Deck, once for each row.",
        "That gives one copy of each design; the save beside this file has the right counts.",
        "In Screentop, Width and Height are the columns and rows of the asset.",
        "",
        "| Face | Back | Type | Width | Height | Number "
        "| Unique Backs | Sideways | Back is Hidden |",
        "|---|---|---|---|---|---|---|---|---|",
        *rows,
    ]
    about = "Grid, count and tick boxes of each sprite sheet, for importing by hand"
    out.write(File("tts/import.md", about), "\n".join([*lines, ""]).encode())


def _row(sheet: SpriteSheet) -> str:
    face = sheet.face
    names = [f"`{picture.path.removeprefix('tts/')}`" for picture in (face, sheet.back or face)]
    ticks = ["yes" if tick else "no" for tick in (sheet.unique_backs, face.cut.turned, True)]
    cells = [*names, _TYPE_NAMES[face.cut.shape], face.columns, face.rows, len(face.cards), *ticks]
    return f"| {' | '.join(map(str, cells))} |"
