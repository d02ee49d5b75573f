"""The booklet's look: its page, colours and type scale."""

from cardgen.compose.booklet.settings import BookletSettings
from cardgen.compose.card_type import card_fonts
from cardgen.compose.game_color import game_color, readable_on
from cardgen.compose.job import Job
from cardgen.frame.colors import mix
from cardgen.frame.model import Box, Size, Stroke

# The largest page that fits both half of A4 and half of Letter.
_COMMON_PAGE = Size(139.7, 210)
_COMMON_TEXT = Box(10.85, 18.5, 118, 175)
# At this weight a family's semibold or bold is taken if it has one, and none is faked.
STRONG = 599


class Theme:
    def __init__(self, job: Job, settings: BookletSettings) -> None:
        body, title, size = settings.body, settings.title, settings.body.size
        body = body._replace(font=body.font or job.once(card_fonts).body)
        title = title._replace(font=title.font or job.once(card_fonts).title)
        self.page = settings.size or _COMMON_PAGE
        self.text = _text_box(self.page, settings.least_margin) if settings.size else _COMMON_TEXT
        self.paper, self.ink = settings.paper, body.color
        self.accent = settings.accent or readable_on(self.paper, job.once(game_color))
        self.muted = mix(self.ink, self.paper, 0.32)
        self.tint = mix(self.paper, self.accent, 0.075)
        self.hairline = Stroke(mix(self.paper, mix(self.accent, self.ink, 0.4), 0.3), 0.15)
        self.rule = Stroke(self.accent, 0.3)
        self.leading = size * body.line_height
        self.gap = self.leading * 0.45  # This is the space between paragraphs.

        self.body = body
        self.note = body._replace(size=size * 0.95, align="left")
        self.small = body._replace(size=size * 0.88, line_height=1.22, align="left")
        self.caption = self.small._replace(italic=True, color=self.muted, align="center")
        self.label = self.small._replace(size=size * 0.8, line_height=1.15, align="center")
        self.margin = self.small._replace(
            size=size * 0.72, case="upper", letter_spacing=size * 0.07, color=self.muted
        )
        self.title = title._replace(weight=STRONG, color=self.accent, line_height=1.12)
        self.headings = (
            self.title._replace(size=size * 1.8),
            self.title._replace(size=size * 1.24, color=self.ink),
            self.small._replace(size=size * 1.04, weight=700, color=self.accent),
            self.small._replace(size=size, weight=700, italic=True),
        )


def _text_box(page: Size, least_margin: float) -> Box:
    side = min(page.width, page.height) * 0.095
    top, bottom = max(side * 1.3, 11), max(side * 1.2, 10)
    side = max(side, least_margin)
    return Box(side, top, page.width - 2 * side, page.height - top - bottom)
