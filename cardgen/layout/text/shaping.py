"""Turns stretches of text into glyphs, in one font with its fallbacks. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen.frame.model import Color, Glyph
from cardgen.layout.icons.icon import Icon
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text.catalog import SYMBOLS, Family
from cardgen.layout.text.fonts import Fonts
from cardgen.layout.text.typeface import Typeface

SOFT_HYPHEN = "\u00ad"

_SMALL_CAPS_SIZE = 0.8
_MAX_WORDS = 50_000  # in the cache of one Shaper
# Arabic, Syriac and the Indic scripts join their letters, so spacing would tear them apart.
_JOINING_SCRIPTS = "[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]"
# The bundled fonts draw these shapes too small, so they come from the symbol font.
_SHAPES = frozenset("◆◇●○■□▲▼▶◀")
_MISSING = "□"  # A draft shows this for a character that no font has.
_FIRST_NON_LATIN = "\u0370"


@dataclass(eq=False, slots=True)
class RunStyle:
    """Neighbouring glyphs form one Run when they share the same RunStyle object."""

    face: Typeface
    scale: float
    color: Color | None  # None means the TextStyle's colour.
    link: str | None
    fake_bold: bool
    fake_italic: bool
    icon: Icon | None


class GlyphSpan(NamedTuple):
    style: RunStyle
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
    last_advance: float  # at the end of a line, where spaces vanish and a soft hyphen shows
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
    """Shapes words in one family and style. `shaper[text]` is a cached left-to-right Word."""

    def __init__(self, fonts: Fonts, icons: Icons, family: Family, style: ResolvedStyle) -> None:
        self._fonts, self._icons, self._style = fonts, icons, style
        self.face = fonts.face(family, style.weight, style.italic)
        self.has_faults = False
        self._run_styles: dict[tuple[Typeface, float], RunStyle] = {}
        self._icons_and_rtl: dict[tuple[str, int, bool], Word] = {}
        self._face_by_text: dict[str, Typeface | None] = {}
        # Rules text needs lining numerals, since an old-style 0 or 1 looks like a letter.
        self._features = {"lnum": True}
        if style.spacing:
            self._features |= {"liga": False, "clig": False}
        if style.case == "small-caps":
            self._features["smcp"] = True

    def __missing__(self, text: str) -> Word:
        if len(self) > _MAX_WORDS:
            self.clear()
        word = self[text] = self._with_space(text) or self._shape_word(text, 0)
        return word

    def _with_space(self, text: str) -> Word | None:
        """Build "word " from the cached "word" and " ", so that the word is shaped only once."""
        if text[-1:] != " " or text[-2:-1] in " " or not text.isascii():
            return None
        word, space = self[text[:-1]], self[" "]
        if len(word.pieces) != 1 or not space.pieces:
            return None
        letters, gap = word.pieces[0], space.pieces[0]
        if letters.style is not gap.style:
            return None
        advance = letters.advance + space.advance
        piece = GlyphSpan(letters.style, letters.glyphs + gap.glyphs, f"{letters.text} ", advance)
        return Word(piece.advance, (piece,), word.last_advance, word.last_pieces, word.faults)

    def word(self, text: str, level: int) -> Word:
        if not level:
            return self[text]
        key = (text, level, False)
        if key not in self._icons_and_rtl:
            self._icons_and_rtl[key] = self._shape_word(text, level)
        return self._icons_and_rtl[key]

    def icon(self, name: str, level: int) -> Word:
        key = (name, level, True)
        if key not in self._icons_and_rtl:
            icon, style = self._icons.get(name), self._style
            advance = icon.advance(self.face.cap_height) + style.spacing if icon else 0.0
            run = RunStyle(self.face, 1.0, style.color, style.link, False, False, icon)
            pieces = (GlyphSpan(run, (), "", advance, level),) if icon else ()
            self._icons_and_rtl[key] = Word(advance, pieces, advance, pieces)
        return self._icons_and_rtl[key]

    def marker(self, text: str) -> Word:
        """Return a list marker and a space. Many fonts' bullets are tiny, so ours is used."""
        if text != "•":
            return self[f"{text} "]
        bullet, space = self._shape_in(self._face_of((SYMBOLS,)), text, 0), self[" "]
        return Word(
            bullet[0].advance + space.advance, bullet + space.pieces, bullet[0].advance, bullet
        )

    def _shape_word(self, text: str, level: int) -> Word:
        if self._style.case == "upper":
            text = text.upper()
        faults: list[TextFault] = []
        bare = text.rstrip(" ")
        pieces = self._shape_spans(text.replace(SOFT_HYPHEN, ""), level, faults)
        if SOFT_HYPHEN in text:
            hyphen = "-" if text.endswith(SOFT_HYPHEN) else ""
            last = self._shape_spans(bare.replace(SOFT_HYPHEN, "") + hyphen, level, faults)
        else:
            last = pieces if bare == text else self._shape_spans(bare, level, faults)
        for piece in pieces:
            if piece.style.face.member.origin == "system":
                faults.append(TextFault("system-font", piece.style.face.member.family))
        self.has_faults |= bool(faults)
        advance = sum([piece.advance for piece in pieces])
        last_advance = sum([piece.advance for piece in last]) - (self._style.spacing if last else 0)
        return Word(advance, pieces, last_advance, last, tuple(dict.fromkeys(faults)))

    def _shape_spans(self, text: str, level: int, faults: list[TextFault]) -> tuple[GlyphSpan, ...]:
        if not text:
            return ()
        if _SHAPES.isdisjoint(text) and (whole := self._shape_in(self.face, text, level)):
            return whole
        pieces: list[GlyphSpan] = []
        for face, group in groupby(self._assign_faces(text), key=lambda pair: pair[0]):
            clusters = [cluster for _, cluster in group]
            if face and (shaped := self._shape_in(face, "".join(clusters), level)):
                pieces += shaped
            else:
                faults += [TextFault("missing-glyph", cluster) for cluster in clusters]
                pieces += self._shape_in(self._face_of((SYMBOLS,)), _MISSING * len(clusters), level)
        return tuple(pieces)

    def _assign_faces(self, text: str) -> Iterator[tuple[Typeface | None, str]]:
        """Yield each cluster with a face that has it.

        A Greek word stays in one font, even where the main font has a few Greek letters for maths.
        The space after the word comes from that font too.
        """
        face = None
        for script, group in groupby(graphemes(text, True), key=_script):
            clusters = list(group)
            letters = "".join(clusters)
            if script and (face := self._face_for(letters)):
                yield face, letters
                continue
            for cluster in clusters:
                follows = face is not None and cluster == " " and face.has(" ")
                yield face if follows else self._face_for(cluster), cluster

    def _face_for(self, text: str) -> Typeface | None:
        if text not in self._face_by_text:
            faces = (face for face in self._candidates(text[0]) if face.shape(text, {}) is not None)
            self._face_by_text[text] = next(faces, None)
        return self._face_by_text[text]

    def _candidates(self, character: str) -> Iterator[Typeface]:
        if character in _SHAPES and self.face.member.origin == "package":
            yield self._face_of((SYMBOLS,))
        yield self.face
        yield from map(self._face_of, self._fonts.chosen_fallbacks())
        yield from map(self._face_of, self._fonts.fallbacks(self.face.member.serif, character))

    def _face_of(self, family: Family) -> Typeface:
        return self._fonts.face(family, self._style.weight, self._style.italic)

    def _shape_in(self, face: Typeface, text: str, level: int) -> tuple[GlyphSpan, ...]:
        """Shape text in one face. Return nothing if the face lacks a glyph."""
        parts = [(text, 1.0)]
        if face.member is SYMBOLS:
            parts = [(text, self.face.cap_height / face.cap_height)]
        elif self._style.case == "small-caps" and not face.has_small_caps:
            parts = [
                ("".join(letters).upper(), _SMALL_CAPS_SIZE if lower else 1.0)
                for lower, letters in groupby(text, str.islower)
            ]
        pieces = []
        for part, scale in parts:
            glyphs = face.shape(part, self._features, rtl=bool(level % 2))
            if glyphs is None:
                return ()
            if self._style.spacing and (part.isascii() or not re.search(_JOINING_SCRIPTS, part)):
                glyphs = _spaced(glyphs, self._style.spacing / scale)
            advance = sum([glyph.advance for glyph in glyphs]) * scale
            pieces.append(GlyphSpan(self._run_style(face, scale), glyphs, part, advance, level))
        return tuple(pieces)

    def _run_style(self, face: Typeface, scale: float) -> RunStyle:
        if (face, scale) not in self._run_styles:
            style, member = self._style, face.member
            bold = style.weight >= 600 and max(member.weights) < 600
            italic = style.italic and not member.italic and member is not SYMBOLS
            run = RunStyle(face, scale, style.color, style.link, bold, italic, None)
            self._run_styles[face, scale] = run
        return self._run_styles[face, scale]


def _script(cluster: str) -> str:
    """Return the name of a letter's script, or an empty string for Latin and non-letters."""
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
