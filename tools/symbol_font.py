"""Builds cardgen/layout/text/symbols.ttf from the built-in icons and tools/symbols/.

Few text fonts have ★, ◆ or ♥, and a font from the system would differ between computers.
Run `python tools/symbol_font.py` after changing one of the pictures.
"""

import io
import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

TOOLS = Path(__file__).parent
TEXT = TOOLS.parent / "cardgen" / "layout" / "text"
FONT = TEXT / "symbols.ttf"

# Each picture, with the characters that it draws.
SYMBOLS = {
    "bullet": "•",
    "lozenge": "◆⬥",
    "lozenge-open": "◇⬦◊",
    "disc": "●⬤⚫",
    "disc-open": "○◯⚪",
    "square": "■⬛",
    "square-open": "□☐⬜",
    "triangle-up": "▲",
    "triangle-down": "▼",
    "triangle-right": "▶►",
    "triangle-left": "◀◄",
    "arrow-right": "→➔➜➡",
    "arrow-left": "←⬅",
    "arrow-up": "↑⬆",
    "arrow-down": "↓⬇",
    "star-open": "☆",
    "heart-open": "♡",
    "sparkle": "✦",
    "tick": "✓✔",
    "cross": "✗✘✕✖",
}
ICONS = {
    "star": "★⭐",
    "heart": "♥❤",
    "diamond": "♦",
    "club": "♣",
    "spade": "♠",
    "sword": "⚔🗡",
    "shield": "🛡⛨",
    "bow": "🏹",
    "skull": "☠💀",
    "fire": "🔥",
    "drop": "💧",
    "leaf": "🍃",
    "bolt": "⚡",
    "moon": "☾🌙",
    "sun": "☀☼",
    "crown": "👑♛",
    "gem": "💎",
    "coin": "🪙",
    "book": "📖",
    "key": "🔑🗝",
    "flag": "⚑🚩",
    "hourglass": "⌛⏳⧗",
    "eye": "👁",
    "tap": "↷↻⟳",
    "person": "👤",
    "die": "🎲",
    **{f"die{pips}": face for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
}

EM, CAP_HEIGHT, MARGIN = 1000, 700, 60
UNIT = 35  # font units in one of a picture's 24
YEAR_2000 = 3029529600  # a fixed date, so that the bytes repeat


def contours(path, matrix):
    recording = RecordingPen()
    parse_path(path, TransformPen(recording, matrix))
    found = []
    for step in recording.value:
        if step[0] == "moveTo":
            found.append([])
        found[-1].append(step)
    return found


def is_inside(contour, other):
    pen = PointInsidePen(None, contour[0][1][0])
    replayRecording(other, pen)
    return pen.getResult()


def glyph(picture):
    """Return an outline and its advance. The pictures fill even-odd, and fonts by winding."""
    svg = picture.read_text(encoding="utf-8")
    left, _, width, height = map(float, re.search(r'viewBox="(.*?)"', svg)[1].split())
    matrix = (UNIT, 0, 0, -UNIT, MARGIN - left * UNIT, (CAP_HEIGHT + height * UNIT) / 2)
    pen = TTGlyphPen(None)
    for path in re.findall(r' d="(.*?)"', svg):
        parts = contours(path, matrix)
        for part in parts:
            is_hole = sum(is_inside(part, other) for other in parts if other is not part) % 2
            area = AreaPen()
            replayRecording(part, area)
            replayRecording(part, Cu2QuPen(pen, 1, reverse_direction=(area.value > 0) != is_hole))
    return pen.glyph(), round(width * UNIT) + 2 * MARGIN


def build():
    pictures = {TOOLS / "symbols" / f"{name}.svg": drawn for name, drawn in SYMBOLS.items()}
    pictures |= {
        TEXT.parent / "icons" / "drawings" / f"{name}.svg": drawn for name, drawn in ICONS.items()
    }
    # A glyph for each character, so that each is copied out of a PDF as itself.
    glyphs = {".notdef": (TTGlyphPen(None).glyph(), 0), "u0020": (TTGlyphPen(None).glyph(), 220)}
    for picture, characters in pictures.items():
        glyphs |= {f"u{ord(character):04X}": glyph(picture) for character in characters}
    font = FontBuilder(EM)
    font.updateHead(created=YEAR_2000, modified=YEAR_2000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({int(name[1:], 16): name for name in list(glyphs)[1:]})
    font.setupGlyf({name: outline for name, (outline, _) in glyphs.items()})
    font.setupHorizontalMetrics(
        {
            name: (advance, getattr(outline, "xMin", 0))
            for name, (outline, advance) in glyphs.items()
        }
    )
    font.setupHorizontalHeader(ascent=850, descent=-200)
    names = {"familyName": "Cardgen Symbols", "styleName": "Regular", "psName": "CardgenSymbols"}
    font.setupNameTable(names, mac=False)
    font.setupOS2(sCapHeight=CAP_HEIGHT, fsType=0, usWinAscent=850, usWinDescent=200)
    font.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


if __name__ == "__main__":
    FONT.write_bytes(build())
