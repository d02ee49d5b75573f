"""The colour of a game's backs, which its booklet and box take unless they are given one."""

import colorsys
from contextlib import suppress

from cardgen.compose.grouping import grouped
from cardgen.compose.job import Job
from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.frame.colors import contrast, luminance, mix
from cardgen.frame.model import BLACK, WHITE, Color, Frame
from cardgen.layout.faults.color_sampler import ColorSampler
from cardgen.layout.language.sources import is_builtin
from cardgen.load.project import Card

_CHARCOAL = Color(0.2, 0.21, 0.23)
_POINTS = 13  # A side is sampled at this many points each way.
_MOST_STEPS = 2_000_000
_HUE_RANGE = 1 / 14  # Hues this close, as a share of the colour wheel, count as one.
_DARK = 0.1
# A hue must cover this share of a side. Gold lines on black leave a game black, but a small
# emblem on white gives it its colour.
_SHARE_ON_DARK, _SHARE_ON_LIGHT = 0.2, 0.02
_READABLE = 4.5  # WCAG asks for this contrast in small text.


def game_color(job: Job) -> Color:
    """It goes by the whole project, so that a partial build has the same colour."""
    project = job.project
    cards = [card for card in project.cards if project.decks[card.deck].kind == "card"]
    cards = cards or list(project.cards)
    cards = [card for card in cards if card.back] or cards
    if not cards:
        return _CHARCOAL
    alike = grouped(cards, lambda card: (card.deck, card.back and card.back.name))
    card, *_ = max(alike, key=lambda group: sum(card.count for card in group))
    return _main_color(_samples(_leading_side(job, card)))


def readable_on(paper: Color, color: Color) -> Color:
    """Return *color*, darkened or lightened just enough for text on *paper*."""
    furthest = max(BLACK, WHITE, key=lambda end: contrast(end, paper))
    steps = (mix(color, furthest, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, paper) >= _READABLE), furthest)


def _leading_side(job: Job, card: Card) -> Frame:
    """A designer who drew a face and no back has chosen a colour, unlike the default back."""
    if card.back:
        return job.faces.back(card)
    face = job.faces.face(card)
    files = {element.where.file for element in face.elements}
    return job.faces.back(card) if files and all(map(is_builtin, files)) else face


def _samples(frame: Frame) -> list[Color]:
    sampler, found = ColorSampler(Budget(_MOST_STEPS), svg_as_pixels=True), []
    shares = [(number + 0.5) / _POINTS for number in range(_POINTS)]
    with suppress(LimitError):  # The points so far will do.
        for y in shares:
            for x in shares:
                if color := sampler.color_in(frame, x * frame.width, y * frame.height):
                    found.append(color)
    return sorted(found, key=luminance)


def _main_color(samples: list[Color]) -> Color:
    """Return the middle shade of the hue that covers most. *samples* run from dark to light."""
    middle = samples[len(samples) // 2] if samples else WHITE
    is_dark = luminance(middle) < _DARK
    hues = [(colorsys.rgb_to_hsv(*color.rgb)[0], color) for color in samples if _has_hue(color)]
    families = (
        [color for other, color in hues if abs((other - hue + 0.5) % 1 - 0.5) <= _HUE_RANGE]
        for hue, _ in hues
    )
    largest: list[Color] = max(families, key=len, default=[])
    if len(largest) > len(samples) * (_SHARE_ON_DARK if is_dark else _SHARE_ON_LIGHT):
        return largest[len(largest) // 2]
    return middle if is_dark else _CHARCOAL


def _has_hue(color: Color) -> bool:
    """Greys have none, and nor have cream and parchment, which stand for bare paper."""
    brightest, dullest = max(color.rgb), min(color.rgb)
    return brightest - dullest > max(0.06, 0.22 * brightest)
