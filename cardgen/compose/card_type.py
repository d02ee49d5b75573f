"""The type on the cards: its fonts, which the booklet and the box take, and its size."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.compose.card_pictures import sample_cards
from cardgen.compose.job import Job
from cardgen.frame.geometry import leaves
from cardgen.frame.model import Font, Frame, Image, Run
from cardgen.frame.units import PT
from cardgen.layout.faults.print_checks import SMALLEST_TYPE

_SAMPLED = 5
_LEAST_PROSE = 12  # Fewer small letters than this say nothing of a font for running text.
_USUAL_TYPE = 9 * PT  # The text within a finished picture is taken to be this large.


class CardFonts(NamedTuple):
    """Each is a family's name, or a role's."""

    title: str
    body: str


def card_fonts(job: Job) -> CardFonts:
    """Return the fonts of the cards' names and of their text. Roles in fonts.yaml win."""
    project = job.project
    cards = [c for c in project.cards if c.count and project.decks[c.deck].kind == "card"]
    names, prose = Counter[Font](), Counter[Font]()
    for card in sample_cards(cards, _SAMPLED, job.digests):
        name, runs = card.name.casefold(), list(_lettering(job.faces.face(card)))
        # The rules text may quote the name, but not in larger type.
        named = [(size, run) for size, run in runs if run.text.strip().casefold() in name]
        largest = max((size for size, _ in named), default=None)
        for size, run in runs:
            if size == largest and (size, run) in named:
                names[run.font] += len(run.text)
            else:
                prose[run.font] += sum(c.isalpha() and not c.isupper() for c in run.text)
    if prose.total() < _LEAST_PROSE:
        prose.clear()
    return CardFonts(_commonest(job, names, "title"), _commonest(job, prose, "body"))


def readable_scale(frame: Frame) -> float:
    """Return the share of its size at which a card can still be read; 0 if it has no words."""
    sizes = sorted(size for size, run in _lettering(frame) for _ in run.text)
    if not sizes:
        has_picture = any(isinstance(leaf, Image) for leaf, _ in leaves(frame.items))
        return SMALLEST_TYPE / _USUAL_TYPE if has_picture else 0.0
    # The middle size is that of the rules text: names are larger, and credits smaller.
    return min(SMALLEST_TYPE / max(sizes[len(sizes) // 2], 1e-3), 1.0)


def _lettering(frame: Frame) -> Iterator[tuple[float, Run]]:
    """Yield each run that has letters, with the size at which it is printed."""
    for leaf, (a, b, c, d, _, _) in leaves(frame.items):
        if isinstance(leaf, Run) and not leaf.decorative and any(map(str.isalpha, leaf.text)):
            yield leaf.size * abs(a * d - b * c) ** 0.5, leaf


def _commonest(job: Job, letters: Counter[Font], role: str) -> str:
    fonts = job.faces.pictures.fonts
    families = Counter[str]()
    for font, count in letters.items():
        families[fonts.family_name(font) or role] += count
    return (
        role if fonts.is_declared(role) else max(families, key=families.__getitem__, default=role)
    )
