"""Text, which wraps to its box. With `fill` and `padding` it is a badge."""

import math
from typing import Any

from cardgen.diagnostics import Where
from cardgen.expressions.values import Scope
from cardgen.frame import geometry
from cardgen.frame.model import (
    Box,
    Group,
)
from cardgen.layout.boxes.arranging import (
    FIT_TOLERANCE,
    Arranger,
    Placed,
    SizeRequest,
    text_origin,
)
from cardgen.layout.boxes.binding import Binder, BoundElement
from cardgen.layout.boxes.painting import ElementPainter, Layer, Painted
from cardgen.layout.canvas import Canvas
from cardgen.layout.language import kinds
from cardgen.layout.language.options import CONTENT, PANEL, Option
from cardgen.layout.language.specs import ElementType
from cardgen.layout.text import TextBlock, TextStyle
from cardgen.layout.text.lookups import MAX_CHARACTERS
from cardgen.layout.text.model import Hyphens

_STEPS_PER_ARC_LETTER = 30
_HYPHENS: dict[bool | None, Hyphens] = {None: "wide", True: "always", False: "never"}
_FEW_WORDS = 3  # So short a text is a title or a label, which had better shrink than divide.

_OPTIONS = {
    **PANEL,
    **CONTENT,
    "text": Option(kinds.TEXT, "What it says. Empty text draws nothing and takes no room."),
    "markup": Option(kinds.FLAG, "False prints stars and braces as they are.", True),
    "font": Option(kinds.TEXT, "A role, a family, or a file in fonts/.", "body"),
    "size": Option(kinds.TYPE_SIZE, "The size of the type.", "9pt"),
    "min_size": Option(kinds.TYPE_SIZE, "The type is never smaller than this, however it shrinks."),
    "weight": Option(kinds.WEIGHT, "A name such as bold, or 100 to 900.", "normal"),
    "italic": Option(kinds.FLAG, "Sets it in italics.", False),
    "color": Option(kinds.COLOR, "The colour of the letters.", "#000"),
    "line_height": Option(kinds.LEADING, "From baseline to baseline, times the size.", 1.2),
    "paragraph_spacing": Option(kinds.DISTANCE, "Extra room at each typed line break.", 0),
    "hyphens": Option(kinds.FLAG, "True divides words at any line's end, and false never does."),
    "reminders": Option(kinds.FLAG, "Whether keywords are explained. They are in a card's rules."),
    "letter_spacing": Option(kinds.OFFSET, "Extra room between letters.", 0),
    "case": Option(kinds.choice("upper", "small-caps", "none"), "Sets it in capitals."),
    "outline": Option(kinds.OUTLINE, "{color, width} of a line around the letters."),
    "shadow": Option(kinds.SHADOW, "{color, x, y} of a copy behind the letters."),
    "arc": Option(
        kinds.OFFSET, "Bends one line to this radius. A negative one bends it the other way."
    ),
    "avoid": Option(kinds.NAMES, "Names of elements that the lines flow around."),
    "max_lines": Option(kinds.whole(1, 1000), "More lines than this do not fit."),
}


def _style(options: dict[str, Any], font_place: Where | None) -> TextStyle:
    return TextStyle(
        font=options["font"],
        size=max(options["size"], options["min_size"] or 0),
        weight=options["weight"],
        italic=options["italic"],
        color=options["color"],
        align=options["align"] or "left",
        line_height=options["line_height"],
        letter_spacing=options["letter_spacing"],
        case=None if options["case"] == "none" else options["case"],
        outline=options["outline"],
        shadow=options["shadow"],
        where=font_place,
        paragraph_spacing=options["paragraph_spacing"] / (options["size"] or 1),
        hyphens=_HYPHENS[options["hyphens"]],
    )


def _bind(binder: Binder, element: BoundElement, scope: Scope) -> bool:
    spec, text, card = element.spec, element.options["text"], binder.card
    if not text or text.isspace():
        return False
    where = binder.origins.of_option(element, "text")
    element.length = len(text)
    element.avoids = bool(element.options["avoid"])
    if not element.options["markup"]:
        element.text = binder.typesetter.literal(text, where, card)
        return True
    reminders = element.options["reminders"]
    binder.field_references += "{card." in text or "{game." in text
    # Keywords are not styled in a card's own name. Text that equals it by chance may be shared.
    if card is not None and text == card.name and ("card", "name") not in spec.inputs:
        element.text = binder.typesetter.parse(text, where, None, reminders)._replace(
            card=binder.uid
        )
    else:
        element.text = binder.typesetter.parse(text, where, card, reminders)
    return True


def _measure(arranger: Arranger, element: BoundElement, request: SizeRequest) -> Placed:
    width, height, scale = request.width, request.height, request.scale
    top, right, bottom, left = element.options["padding"]
    sides, ends = (left + right) * scale, (top + bottom) * scale
    line_width = max(request.max_width - sides, 0.01)
    block = _typeset(arranger, element, line_width, request)
    problem = _overflow(element, block, math.inf if height is None else height - ends)
    shift = 0.0
    if width is None:
        width = min(block.width + FIT_TOLERANCE, line_width) + sides
        start = min((line.box.x for line in block.lines), default=0.0)
        shift = -min(start, max(line_width - block.width, 0))
    if height is None:
        height = block.height + ends
    overflow = (element, problem) if problem else None
    return Placed(element, width, height, scale, overflow, (), block, shift)


def _typeset(
    arranger: Arranger, element: BoundElement, width: float, request: SizeRequest
) -> TextBlock:
    text, style, options = element.text, element.style, element.options
    assert text is not None and style is not None
    scale, align = request.scale * request.shrink, request.align
    if request.is_tight and style.hyphens == "wide" and options["text"].count(" ") >= _FEW_WORDS:
        style = style._replace(hyphens="tight")
    if options["min_size"]:
        scale = max(scale, options["min_size"] / style.size)
    if align and not options["align"]:
        style = style._replace(align=align)  # type: ignore[arg-type]
    avoid = arranger.obstacles.get(element, ())
    key = (width, scale, style.align, style.hyphens, avoid)
    block: TextBlock | None = element.cache.get(key)
    if block is None:
        steps = _STEPS_PER_ARC_LETTER if options["arc"] else 1 + len(avoid)
        arranger.budget.spend(min(element.length, MAX_CHARACTERS) * steps)
        if options["arc"]:
            block = arranger.typesetter.on_arc(text, style, width, options["arc"], scale=scale)
        else:
            block = arranger.typesetter.set(text, style, width, scale=scale, avoid=avoid)
        element.cache[key] = block
    return block


def _overflow(element: BoundElement, block: TextBlock, height: float) -> str | None:
    """Say in what way the text does not fit. A single line may lose its leading."""
    options, needed = element.options, block.height
    if len(block.lines) == 1 and not options["arc"]:
        needed /= max(options["line_height"], 1)
    if needed - height > FIT_TOLERANCE:
        return f"is {needed - height:.1f} mm too tall"
    if options["max_lines"] and len(block.lines) > options["max_lines"]:
        return f"needs {len(block.lines)} lines, but may have {options['max_lines']}"
    if block.too_wide:
        return "is too long" if options["arc"] else "has a word that is too wide"
    return None


def _paint(painter: ElementPainter, placed: Placed, box: Box, canvas: Canvas | None) -> Painted:
    block = placed.block
    assert block is not None
    left, top = text_origin(placed)
    if len(block.lines) == 1 and block.height > box.height:  # The line has lost its leading.
        top = (box.height - block.height) / 2
    matrix = geometry.translate(box.x + left, box.y + top)
    return Painted([Group(block.items, matrix)], [Layer(placed.element, block, box, matrix)])


TEXT = ElementType(
    "text",
    _OPTIONS,
    required="text",
    content="text",
    text_style=_style,
    bind=_bind,
    measure=_measure,
    paint=_paint,
)
