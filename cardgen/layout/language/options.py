"""The options that several elements share. Each file in `elements/` adds its own."""

from typing import Any, NamedTuple

from cardgen.layout.language import kinds
from cardgen.layout.language.kinds import ValueKind, choice, whole

# The compiler reads these keys itself: they shape the tree, and cannot be bound to a card.
_STRUCTURE = ValueKind(lambda value: value, {})


class Option(NamedTuple):
    kind: ValueKind
    about: str
    default: Any = None  # It is written as a user would type it.


COMMON = {
    "type": Option(_STRUCTURE, "The kind of element."),
    "style": Option(_STRUCTURE, "A style to take options from, or a list of them."),
    "vars": Option(_STRUCTURE, "Variables for this element and those inside it."),
    "after": Option(_STRUCTURE, "Draw it right after the element of this name."),
    "before": Option(_STRUCTURE, "Draw it right before the element of this name."),
    "if": Option(kinds.CONDITION, "Draw it only when this is true."),
    "box": Option(kinds.BOX, "[x, y, w, h] in its parent, bleed, trim, safe, or frame.svg#name."),
    "center": Option(kinds.POINT, "[x, y] of its middle, with w and h, in place of a box."),
    "inset": Option(kinds.INSET, "Moves the sides of its box inwards."),
    "w": Option(kinds.EXTENT, "Its width, where it has no box."),
    "h": Option(kinds.EXTENT, "Its height, where it has no box."),
    "min_w": Option(kinds.EXTENT, "The least width that its content may give it."),
    "min_h": Option(kinds.EXTENT, "The least height that its content may give it."),
    "grow": Option(kinds.GROWTH, "Its share of the spare room in a row or column.", 0),
    "rotate": Option(kinds.NUMBER, "Degrees clockwise about its middle.", 0),
    "flip": Option(choice("x", "y", "none"), "Mirrors it: x swaps left and right."),
    "opacity": Option(kinds.SHARE, "From 0 (unseen) to 1.", 1),
    "clip": Option(kinds.CLIP, "Cuts it to its box (true), an ellipse, a hex or points."),
    "keep_color": Option(kinds.FLAG, "The ink-saving edition keeps its colours.", False),
    "ignore": Option(kinds.WARNING_CODES, "Warnings to silence for it and all inside it."),
}

STROKE = {
    "stroke": Option(kinds.OPTIONAL_COLOR, "The colour of its edge."),
    "stroke_width": Option(kinds.DISTANCE, "The width of its edge.", 0.25),
    "dash": Option(kinds.DASH, "[dash, gap] lengths of its edge.", []),
    "cap": Option(choice("butt", "round", "square"), "The ends of lines and dashes.", "butt"),
    "join": Option(choice("miter", "round", "bevel"), "The corners of its edge.", "miter"),
}
PAINT = {"fill": Option(kinds.PAINT, "A colour or a gradient inside its edge."), **STROKE}
PANEL = {
    **PAINT,
    "radius": Option(kinds.CORNERS, "Rounds its corners; four values start at the top left."),
    "shape": Option(choice("rect", "round", "hex"), "The shape that fills its box.", "rect"),
}
CONTENT = {
    "padding": Option(kinds.PADDING, "Room between its edge and its content.", 0),
    "align": Option(choice("left", "center", "right", "justify"), "Places content across."),
    "valign": Option(choice("top", "middle", "bottom", "justify"), "Places content up and down."),
    "shrink": Option(kinds.MIN_SHARE, "The smallest share of its size that content may take.", 1),
}
CHILDREN = {
    "elements": Option(_STRUCTURE, "The elements inside it, by name."),
    "item": Option(_STRUCTURE, "The element that repeat or each draws."),
    "repeat": Option(whole(0, kinds.MAX_REPEAT), "Draws the item this many times."),
    "each": Option(kinds.ENTRIES, "Draws the item once for each entry of this list."),
}
POINTS = {"points": Option(kinds.POINTS, "[[x, y], …] from the top left of its box.")}
STRUCTURAL = frozenset(
    key for key, option in {**COMMON, **CHILDREN}.items() if option.kind is _STRUCTURE
)

LAYOUT = {
    "extends": "The layout that this one changes: a file, or default.",
    "size": "The size of cards that give none of their own.",
    "shape": "The shape of cards that give none of their own: rect, round or hex.",
    "dpi": "The resolution of its lengths in px. The default is 300.",
    "vars": "Named values, which expressions read as vars.name.",
    "styles": "Named sets of options.",
    "elements": "What is drawn, by name, from the bottom up.",
}

# What people who know CSS or another tool type, and the options that they may mean.
OTHER_NAMES = {
    "width": ("w",),
    "height": ("h",),
    "x": ("box",),
    "y": ("box",),
    "color": ("tint", "fill", "stroke"),
    "colour": ("color", "fill", "stroke"),
    "background": ("fill",),
    "border": ("stroke",),
    "font_size": ("size",),
    "bold": ("weight",),
    "angle": ("rotate",),
    "file": ("src",),
    "children": ("elements",),
    "margin": ("inset",),
    "when": ("if",),
    "from": ("points",),
    "to": ("points",),
}
