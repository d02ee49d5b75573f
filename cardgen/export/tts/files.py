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


def write(job: Job, table: Arrangement, out: Destination) -> None:
    sheets = SpriteSheets(job)
    sheets.draw(out)
    for card, (sheet, cell) in sheets.slots.items():
        back = sheet.back.path if sheet.back else None
        out.place(card, {"sheet": sheet.face.path, "cell": cell, "back": back})

    designs = DesignCache(job, sheets, out.folder)
    stem = f"tts/{slug(job.project.title, 'game')}"
    rules = first_edition(job) if any(thing.kind == "booklet" for thing in table.objects) else None
    rules_url = None
    if rules:
        path = f"tts/rules-{rules.key[:12]}.pdf"
        write_printouts(job, [Printout(path, rules.to_read, key=rules.key)], out)
        rules_url = designs.url(path)
    save = Save(table, designs, rules_url).json()
    about = "The laid table, for Tabletop Simulator's Saves folder"
    if not job.options.base_url:
        about += "; its pictures show only on the computer that built it"
    out.write(File(f"{stem}.json", about), _encoded(save))
    _write_import_table(job, sheets, out)

    decks = grouped(job.cards, lambda card: card.deck)
    for cards in decks:
        path = f"tts/objects/{cards[0].deck}.json"
        out.write(File(path), _encoded(_saved_object(designs, cards)))
    fans = {f"tts/objects/{cards[0].deck}.png": cards for cards in decks}
    fans[f"{stem}.png"] = sample_cards(job.cards, thumbnails.MOST_FACES, job.digests)

    by_url = {designs.url(picture.path): picture for picture in sheets.pictures.values()}
    table_picture = TablePicture(job, save, by_url, rules)
    picture = File(f"{stem}.table.jpg", key=table_picture.key)
    tasks = () if out.keep(picture) else thumbnails.table_tasks(picture, table_picture.frame())
    out.make("table pictures", [*tasks, *thumbnails.fan_tasks(job, fans, out)])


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
