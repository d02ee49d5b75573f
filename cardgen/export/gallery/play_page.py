"""play.html: the laid table, to try the game on in a browser. Its scripts are in play/."""

from dataclasses import replace
from html import escape
from string import Template
from typing import Any

from cardgen.compose.job import Job
from cardgen.compose.table.arrange import table_to_play_on
from cardgen.compose.table.model import Arrangement, Seat
from cardgen.diagnostics import Report
from cardgen.export.gallery.cards import as_script_text
from cardgen.export.resources import joined_script, resource
from cardgen.export.target import Destination
from cardgen.load.files import content_hash
from cardgen.load.words.catalogue import catalogue

PAGE = "play.html"
MOST_PIECES = 5000
_SCRIPTS = ("model", "moves", "history", "camera", "view", "dialogs", "actions", "dragging", "main")


def plan_table(job: Job) -> Arrangement | None:
    """A fault under `table:` is for the virtual tables to report: it must not stop the images."""
    if not 0 < sum(card.count for card in job.cards) <= MOST_PIECES:
        return None
    own = replace(job, report=Report())
    table = table_to_play_on(own)
    if own.report.error_count:
        job.summary.append("The gallery has no table to play on; 'cardgen check' says why.")
    return None if own.report.error_count else table


def play_page(job: Job, table: Arrangement, out: Destination) -> str:
    rules = next(
        (
            path
            for path in sorted(out.files)
            if path.startswith("print/booklet-") and "-folded" not in path
        ),
        None,
    )
    setup = _setup(job, table)
    key = content_hash(repr(([card.uid for card in job.cards], setup)).encode())[:16]
    words = {name: job.project.words(name) for name in catalogue("en") if name.startswith("play_")}
    data = {"key": key, "designs": _designs(job, out), "rules": rules, "words": words, **setup}
    return Template(resource("export/gallery/play/page.html")).substitute(
        {name: escape(phrase) for name, phrase in words.items()},
        lang=escape(job.project.words.language),
        title=escape(job.project.title),
        data=as_script_text(data),
        style=resource("export/gallery/play/play.css"),
        script=joined_script(*(f"export/gallery/play/{name}.js" for name in _SCRIPTS)),
    )


def _designs(job: Job, out: Destination) -> list[dict[str, Any]]:
    designs = []
    for card in job.cards:
        digest, kind = job.digests(card), job.project.decks[card.deck].kind
        form = {"width": digest.width, "height": digest.height, "shape": digest.shape}
        about = {"uid": card.uid, "name": card.name, "kind": kind, "text": digest.text}
        designs.append(about | form | out.places[card.uid]["images"])
    return designs


def _setup(job: Job, table: Arrangement) -> dict[str, Any]:
    """Cards are indexes into the designs, and a deal goes to a seat's or an object's index."""
    design = {card: index for index, card in enumerate(job.cards)}
    position = {each: index for index, each in enumerate(table.objects)}
    objects = [
        {
            "kind": each.kind,
            "name": each.name,
            "box": _rounded(each.box),
            "cards": [design[card] for card in each.cards],
            "up": each.face_up,
            "shuffled": each.shuffled,
            "endless": each.endless,
            "sides": each.sides,
            "spaces": [
                _rounded(each.point(box.x + box.width / 2, box.y + box.height / 2))
                for box in each.spaces
            ],
            "deals": [
                {"seat": to.number - 1} if isinstance(to, Seat) else {"space": position[to]}
                for to in each.deals
            ],
        }
        for each in table.objects
    ]
    labels = [
        {"text": "\n".join(label.lines), "box": _rounded(label.box), "size": label.size}
        for label in table.labels
    ]
    seats = [{"name": seat.name, "cards": [design[c] for c in seat.hand]} for seat in table.seats]
    return {"bounds": _rounded(table.bounds), "objects": objects, "labels": labels, "seats": seats}


def _rounded(numbers: tuple[float, ...]) -> list[float]:
    return [round(number, 1) for number in numbers]
