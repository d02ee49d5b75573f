"""Shows the user's own cards in the built-in looks."""

from dataclasses import replace

from cardgen.frame.model import Frame
from cardgen.layout.faces import Side
from cardgen.load.looks import SMALLEST_CARD, back_of
from cardgen.load.project import Card, FileReference, Project
from cardgen.load.source import LOOKS
from cardgen.workflow.edit.files.pending import PendingFiles
from cardgen.workflow.edit.layouts.tracing import TracingFaces


def look_names(card: Card, side: Side) -> list[str]:
    """The other looks are made for cards, so a token has only the default one."""
    is_token = card.shape not in (None, "rect") or (card.size and min(card.size) < SMALLEST_CARD)
    looks = LOOKS[:1] if is_token else LOOKS
    return [look if side == "face" else back_of(look) for look in looks]


def look_frames(project: Project, card: Card, side: Side, look: str) -> list[Frame]:
    """Return this card in a look, and for a face one of another type too."""
    faces = TracingFaces(project, PendingFiles(project.files))
    named = FileReference(look, project.where)
    if side == "back":
        return [faces.back(replace(card, back=named))]
    others = [other for other in project.decks[card.deck].cards[:200] if other is not card]
    others.sort(key=lambda other: other.type == card.type)
    return [faces.face(replace(one, layout=named)) for one in (*others[:1], card)]
