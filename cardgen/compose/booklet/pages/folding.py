"""Orders pages on sheets, for a booklet that is folded and stapled through its spine."""

from cardgen.compose.sheets.marks import MARK, lines
from cardgen.compose.sheets.paper import Paper
from cardgen.frame.geometry import rectangle
from cardgen.frame.model import Box, Frame, Inset, Item, Shape

_MARK_GAP, _MARK_LENGTH = 1.5, 4.0
_LEAST_TRIM = 4.0  # A narrower margin is not worth cutting off.


def impose(pages: list[Frame], paper: Paper) -> list[Frame]:
    """Return the sides of the sheets, outermost first. The pages come in a multiple of four.

    The sheets lie landscape and flip on their short edge, so every page stands upright.
    """
    sides = []
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        sides.append(_side(early, late, paper) if side % 2 else _side(late, early, paper))
    return sides


def _side(left: Frame, right: Frame, paper: Paper) -> Frame:
    width, height = paper.height, paper.width
    factor = min(width / 2 / left.width, height / left.height, 1)
    wide, tall = left.width * factor, left.height * factor
    spread = Box(width / 2 - wide, (height - tall) / 2, 2 * wide, tall)
    items: list[Item] = [
        Inset(page, (factor, 0, 0, factor, x, spread.y), rectangle(page.box))
        for page, x in ((left, spread.x), (right, width / 2))
    ]
    if max(spread.x, spread.y) >= _LEAST_TRIM:
        items.append(_cut_marks(spread))
    return Frame(width, height, tuple(items))


def _cut_marks(spread: Box) -> Shape:
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    ends = []
    for x, out_x in ((spread.x, -1), (spread.right, 1)):
        for y, out_y in ((spread.y, -1), (spread.bottom, 1)):
            ends.append(((x + out_x * near, y), (x + out_x * far, y)))
            ends.append(((x, y + out_y * near), (x, y + out_y * far)))
    return Shape(lines(ends), stroke=MARK)
