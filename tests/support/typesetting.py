"""A Typesetter on a small project, and fonts that are generated for tests."""

import io
import math

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from support.data import load_project

from cardgen.diagnostics import Report, Where
from cardgen.frame.geometry import leaves
from cardgen.frame.model import Image, Run
from cardgen.layout.pictures import Pictures
from cardgen.layout.text import TextStyle, Typesetter

HERE = Where("cards.yaml", 7, 3)


class TextProject:
    def __init__(self, folder):
        self.report = Report()
        self.project = load_project(folder, self.report)
        pictures = Pictures(self.project, self.report)
        self.typesetter = Typesetter(self.project, pictures, self.report)

    def parse(self, text):
        return self.typesetter.parse(text, HERE, self.project.cards[0])

    def set(self, text, width=math.inf, scale=1, avoid=(), **style):
        rich = self.parse(text)
        return self.typesetter.set(rich, TextStyle(**style), width, scale=scale, avoid=avoid)

    def faults(self):
        return [(fault.code, fault.message) for fault in self.report.diagnostics()]


def text_project(project, settings="", files=None):
    if "cards:" not in settings:
        settings += "\ncards: [{name: Rally}]\n"
    return TextProject(project({"cards.yaml": settings, **(files or {})}))


def runs(part):
    return [leaf for leaf, _ in leaves(part.items) if isinstance(leaf, Run)]


def icons(part):
    return [leaf for leaf, _ in leaves(part.items) if isinstance(leaf, Image)]


def lines(block):
    return ["".join(run.text for run in runs(line)) for line in block.lines]


def end_of(run):
    return run.x + sum(glyph.advance for glyph in run.glyphs) * run.size


def block_font(family, characters, weight=400, cff=False):
    """Return a font in which every character is a block one em wide."""
    names = [".notdef", "space", *(f"u{ord(character):05X}" for character in characters)]
    font = FontBuilder(1000, isTTF=not cff)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict(zip(map(ord, f" {characters}"), names[1:], strict=True)))
    pens = {name: T2CharStringPen(1000, None) if cff else TTGlyphPen(None) for name in names}
    for name in names[2:]:
        pens[name].moveTo((100, 0))
        for corner in (100, 700), (900, 700), (900, 0):
            pens[name].lineTo(corner)
        pens[name].closePath()
    if cff:
        font.setupCFF("Blocks", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        font.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
