"""Turns stretches of text into glyphs, in one font with its fallbacks. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen.frame.model import Color, Glyph
from cardgen.layout.text.catalog import SYMBOLS, Family
from cardgen.layout.text.fonts import Fonts
from cardgen.layout.text.icon_set import Icon, Icons
from cardgen.layout.text.typeface import Typeface

SOFT_HYPHEN = "\u00ad"

_SMALL_CAPS_SIZE = 0.8
_MAX_WORDS = 50_000  # remembered for each voice
# Arabic, Syriac and the Indic scripts join their letters, so spacing would tear them apart.
_JOINED = "[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]"
# Those bundled fonts that have these shapes draw them too small to carry meaning.
_SHAPES = frozenset("◆◇●○■□▲▼▶◀")
_MISSING = "□"  # in a draft, for a character that no font has
_FIRST_NON_LATIN = "\u0370"


@dataclass(eq=False, slots=True)
class Pen:
    """All that neighbouring glyphs must share to form one Run. Compared by identity."""

    face: Typeface
    scale: float
    color: Color | None  # None: the style's
    link: str | None
    thicken: bool  # the family has no bold
    slant: bool  # the family has no italic
    icon: Icon | None

    @property
    def is_plain(self) -> bool:
        return not (self.thicken or self.slant or self.icon)


class GlyphSpan(NamedTuple):
    pen: Pen
    glyphs: tuple[Glyph, ...]
    text: str
    advance: float
    level: int = 0  # odd in right-to-left text


class TextFault(NamedTuple):
    code: str  # missing-glyph or system-font
    subject: str  # the character, or the family


class Word(NamedTuple):
    """Text between two places where a line may break."""

    advance: float  # with the spaces after it
    pieces: tuple[GlyphSpan, ...]
    last_advance: float  # at the end of a line: without them, and with a soft hyphen showing
    last_pieces: tuple[GlyphSpan, ...]
    faults: tuple[TextFault, ...] = ()


class ResolvedStyle(NamedTuple):
    """A style and a mark, combined."""

    weight: int
    italic: bool
    case: str | None
    spacing: float
    color: Color | None
    link: str | None


class Shaper(dict[str, Word]):
    """A family in one tone. As a dictionary, it shapes a left-to-right word when first asked."""

    def __init__(self, fonts: Fonts, icons: Icons, family: Family, tone: ResolvedStyle) -> None:
        self._fonts, self._icons, self._tone = fonts, icons, tone
        self.face = fonts.face(family, tone.weight, tone.italic)
        self.has_faults = False
        self._pens: dict[tuple[Typeface, float], Pen] = {}
        self._others: dict[tuple[str, int, bool], Word] = {}
        self._holders: dict[str, Typeface | None] = {}
        # Figures in rules are quantities, and an old-style 0 or 1 reads as a letter.
        self._features = {"lnum": True}
        if tone.spacing:
            self._features |= {"liga": False, "clig": False}
        if tone.case == "small-caps":
            self._features["smcp"] = True

    def __missing__(self, text: str) -> Word:
        if len(self) > _MAX_WORDS:
            self.clear()
        word = self[text] = self._with_space(text) or self._word(text, 0)
        return word

    def _with_space(self, text: str) -> Word | None:
        """Make "word " from "word" and " " where one font has both, to shape it only once."""
        if text[-1:] != " " or text[-2:-1] in " " or not text.isascii():
            return None
        word, space = self[text[:-1]], self[" "]
        if (
            len(word.pieces) != 1
            or not space.pieces
            or word.pieces[0].pen is not space.pieces[0].pen
        ):
            return None
        pen, glyphs, shown, advance, _ = word.pieces[0]
        piece = GlyphSpan(
            pen, glyphs + space.pieces[0].glyphs, f"{shown} ", advance + space.advance
        )
        return Word(piece.advance, (piece,), word.last_advance, word.last_pieces, word.faults)

    def word(self, text: str, level: int) -> Word:
        if not level:
            return self[text]
        key = (text, level, False)
        if key not in self._others:
            self._others[key] = self._word(text, level)
        return self._others[key]

    def icon(self, name: str, level: int) -> Word:
        key = (name, level, True)
        if key not in self._others:
            icon, tone = self._icons.get(name), self._tone
            advance = icon.advance(self.face.cap_height) + tone.spacing if icon else 0.0
            pen = Pen(self.face, 1.0, tone.color, tone.link, False, False, icon)
            pieces = (GlyphSpan(pen, (), "", advance, level),) if icon else ()
            self._others[key] = Word(advance, pieces, advance, pieces)
        return self._others[key]

    def marker(self, text: str) -> Word:
        """Return a list's marker with a space. Many a font's own bullet is a mere speck."""
        if text != "•":
            return self[f"{text} "]
        bullet, space = self._shaped(self._face_of((SYMBOLS,)), text, 0), self[" "]
        return Word(
            bullet[0].advance + space.advance, bullet + space.pieces, bullet[0].advance, bullet
        )

    def _word(self, text: str, level: int) -> Word:
        if self._tone.case == "upper":
            text = text.upper()
        faults: list[TextFault] = []
        bare = text.rstrip(" ")
        pieces = self._pieces(text.replace(SOFT_HYPHEN, ""), level, faults)
        if SOFT_HYPHEN in text:
            hyphen = "-" if text.endswith(SOFT_HYPHEN) else ""
            last = self._pieces(bare.replace(SOFT_HYPHEN, "") + hyphen, level, faults)
        else:
            last = pieces if bare == text else self._pieces(bare, level, faults)
        for piece in pieces:
            if piece.pen.face.member.origin == "system":
                faults.append(TextFault("system-font", piece.pen.face.member.family))
        self.has_faults |= bool(faults)
        advance = sum([piece.advance for piece in pieces])
        last_advance = sum([piece.advance for piece in last]) - (self._tone.spacing if last else 0)
        return Word(advance, pieces, last_advance, last, tuple(dict.fromkeys(faults)))

    def _pieces(self, text: str, level: int, faults: list[TextFault]) -> tuple[GlyphSpan, ...]:
        if not text:
            return ()
        if _SHAPES.isdisjoint(text) and (whole := self._shaped(self.face, text, level)):
            return whole
        pieces: list[GlyphSpan] = []
        for holder, group in groupby(self._holders_of(text), key=lambda pair: pair[0]):
            clusters = [cluster for _, cluster in group]
            if holder and (shaped := self._shaped(holder, "".join(clusters), level)):
                pieces += shaped
            else:
                faults += [TextFault("missing-glyph", cluster) for cluster in clusters]
                pieces += self._shaped(self._face_of((SYMBOLS,)), _MISSING * len(clusters), level)
        return tuple(pieces)

    def _holders_of(self, text: str) -> Iterator[tuple[Typeface | None, str]]:
        """Yield each cluster with a face that has it.

        A Greek word stays in one font, even where the main font has a few Greek letters for maths.
        The space after it is that font's too.
        """
        face = None
        for script, group in groupby(graphemes(text, True), key=_script):
            clusters = list(group)
            letters = "".join(clusters)
            if script and (face := self._holder(letters)):
                yield face, letters
                continue
            for cluster in clusters:
                follows = face is not None and cluster == " " and face.has(" ")
                yield face if follows else self._holder(cluster), cluster

    def _holder(self, text: str) -> Typeface | None:
        if text not in self._holders:
            able = (face for face in self._candidates(text[0]) if face.shape(text, {}) is not None)
            self._holders[text] = next(able, None)
        return self._holders[text]

    def _candidates(self, character: str) -> Iterator[Typeface]:
        if character in _SHAPES and self.face.member.origin == "package":
            yield self._face_of((SYMBOLS,))
        yield self.face
        yield from map(self._face_of, self._fonts.chosen_fallbacks())
        yield from map(self._face_of, self._fonts.fallbacks(self.face.member.serif, character))

    def _face_of(self, family: Family) -> Typeface:
        return self._fonts.face(family, self._tone.weight, self._tone.italic)

    def _shaped(self, face: Typeface, text: str, level: int) -> tuple[GlyphSpan, ...]:
        """Return nothing when the face lacks a glyph."""
        parts = [(text, 1.0)]
        if face.member is SYMBOLS:
            parts = [(text, self.face.cap_height / face.cap_height)]
        elif self._tone.case == "small-caps" and not face.has_small_caps:
            parts = [
                ("".join(letters).upper(), _SMALL_CAPS_SIZE if lower else 1.0)
                for lower, letters in groupby(text, str.islower)
            ]
        pieces = []
        for part, scale in parts:
            glyphs = face.shape(part, self._features, backwards=bool(level % 2))
            if glyphs is None:
                return ()
            if self._tone.spacing and (part.isascii() or not re.search(_JOINED, part)):
                glyphs = _spaced(glyphs, self._tone.spacing / scale)
            advance = sum([glyph.advance for glyph in glyphs]) * scale
            pieces.append(GlyphSpan(self._pen(face, scale), glyphs, part, advance, level))
        return tuple(pieces)

    def _pen(self, face: Typeface, scale: float) -> Pen:
        if (face, scale) not in self._pens:
            tone, member = self._tone, face.member
            thicken = tone.weight >= 600 and member.weights[1] < 600
            slant = tone.italic and not member.italic and member is not SYMBOLS
            self._pens[face, scale] = Pen(face, scale, tone.color, tone.link, thicken, slant, None)
        return self._pens[face, scale]


def _script(cluster: str) -> str:
    """Return a name that letters of one script share; "" for Latin, and for all but letters."""
    if cluster < _FIRST_NON_LATIN or not cluster[0].isalpha():
        return ""
    return unicodedata.name(cluster[0], "").partition(" ")[0].removeprefix("LATIN")


def _spaced(glyphs: tuple[Glyph, ...], spacing: float) -> tuple[Glyph, ...]:
    """Add space after each cluster, but never between a letter and its accents."""
    ends = [bool(glyph.text) for glyph in glyphs[1:]] + [True]
    return tuple(
        glyph._replace(advance=glyph.advance + spacing) if end else glyph
        for glyph, end in zip(glyphs, ends, strict=False)
    )
