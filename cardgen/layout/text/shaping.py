"""Turns stretches of text into glyphs, in one font with its fallbacks. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen.frame.model import Color, Glyph
from cardgen.layout.icons.emoji import asks_for_color
from cardgen.layout.icons.icon import Icon
from cardgen.layout.icons.lookup import Icons
from cardgen.layout.text.catalog import SYMBOLS, Family
from cardgen.layout.text.fonts import Fonts
from cardgen.layout.text.typeface import Typeface

SOFT_HYPHEN = "\u00ad"

_SMALL_CAPS_SIZE = 0.8
_SHIFTS = {None: (1.0, 0.0), "sup": (0.68, 0.34), "sub": (0.68, -0.16)}  # size and rise
_UNDERLINE, _LINE_THROUGH = 0.13, -0.4  # in ems, and times the height of a capital.
_MAX_WORDS = 50_000  # in the cache of one Shaper
# Arabic, Syriac and the Indic scripts join their letters, so spacing would tear them apart.
_JOINING_SCRIPTS = "[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]"
# The bundled fonts draw these shapes too small, so they come from the symbol font.
_SHAPES = frozenset("◆◇●○■□▲▼▶◀")
_MISSING = "□"  # A draft shows this for a character that no font has.
_FIRST_NON_LATIN = "\u0370"
_SPACES = (" ", "\u00a0")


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
    size: float = 1.0  # The line makes room for this many times the type size.
    rise: float = 0.0  # above the baseline
    rules: tuple[float, ...] = ()  # Lines under or through the text lie this far down.
    shaper: "Shaper | None" = None  # It can shape the parts of a divided word.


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
    size: float = 1.0  # times the TextStyle's
    shift: str | None = None
    underline: bool = False
    line_through: bool = False
    prefers_emoji: bool = False  # An emoji is in colour even where a font has it in one colour.
    min_space: float = 0.0


class Shaper(dict[str, Word]):
    """Shapes words in one family and style. `shaper[text]` is a cached left-to-right Word."""

    def __init__(self, fonts: Fonts, icons: Icons, family: Family, style: ResolvedStyle) -> None:
        self._fonts, self._icons, self._style = fonts, icons, style
        self.face = fonts.face(family, style.weight, style.italic)
        self.has_faults = False
        shrink, rise = _SHIFTS[style.shift]
        self._scale, self._rise = style.size * shrink, style.size * rise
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
            icon = self._icons.get(name)
            pieces = (self._icon_piece(icon, level),) if icon else ()
            advance = sum([piece.advance for piece in pieces])
            self._icons_and_rtl[key] = Word(advance, pieces, advance, pieces)
        return self._icons_and_rtl[key]

    def _icon_piece(self, icon: Icon, level: int) -> GlyphSpan:
        self._icons.used.add(icon.picture.file)
        advance = icon.advance(self.face.cap_height) * self._scale + self._style.spacing
        run = replace(self._run_style(self.face, self._scale), icon=icon, shaper=None)
        return GlyphSpan(run, (), "", advance, level)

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
        if self._style.prefers_emoji and not text.isascii() and asks_for_color(text):
            return self._with_emoji(text, level, faults)
        return self._shape_letters(text, level, faults)

    def _with_emoji(self, text: str, level: int, faults: list[TextFault]) -> tuple[GlyphSpan, ...]:
        pieces: list[GlyphSpan] = []
        for is_emoji, group in groupby(graphemes(text, True), key=self._is_colorful):
            if is_emoji:
                pieces += [piece for cluster in group for piece in self._emoji(cluster, level)]
            else:
                pieces += self._shape_letters("".join(group), level, faults)
        return tuple(pieces)

    def _is_colorful(self, cluster: str) -> bool:
        return asks_for_color(cluster) and bool(self._icons.emoji.pictures_of(cluster))

    def _emoji(self, cluster: str, level: int) -> list[GlyphSpan]:
        return [self._icon_piece(icon, level) for icon in self._icons.emoji.pictures_of(cluster)]

    def _shape_letters(
        self, text: str, level: int, faults: list[TextFault]
    ) -> tuple[GlyphSpan, ...]:
        if _SHAPES.isdisjoint(text) and (whole := self._shape_in(self.face, text, level)):
            return whole
        pieces: list[GlyphSpan] = []
        for face, group in groupby(self._assign_faces(text), key=lambda pair: pair[0]):
            clusters = [cluster for _, cluster in group]
            if face and (shaped := self._shape_in(face, "".join(clusters), level)):
                pieces += shaped
                continue
            for cluster in clusters:
                if not (emoji := self._emoji(cluster, level)):
                    faults.append(TextFault("missing-glyph", cluster))
                pieces += emoji or self._shape_in(self._face_of((SYMBOLS,)), _MISSING, level)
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
            face = next(faces, None)
            # An emoji is the same on every computer, and a system's font is not.
            is_local = face and face.member.origin == "system" and self._style.prefers_emoji
            is_emoji = is_local and self._icons.emoji.pictures_of(text)
            self._face_by_text[text] = None if is_emoji else face
        return self._face_by_text[text]

    def _candidates(self, character: str) -> Iterator[Typeface]:
        if character in _SHAPES and self.face.member.origin == "package":
            yield self._face_of((SYMBOLS,))
        yield self.face
        yield from map(self._face_of, self._fonts.web.siblings(self.face.member))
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
        for part, share in parts:
            scale = share * self._scale
            glyphs = face.shape(part, self._features, rtl=bool(level % 2))
            if glyphs is None:
                return ()
            if self._style.min_space:
                glyphs = _with_wider_spaces(glyphs, self._style.min_space)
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
            rules = [_UNDERLINE * style.size] * style.underline
            rules += [
                _LINE_THROUGH * self.face.cap_height * self._scale - self._rise
            ] * style.line_through
            # Imitated small capitals have lost their case, so they cannot be shaped again.
            shaper = None if style.case == "small-caps" and not face.has_small_caps else self
            run = RunStyle(
                face,
                scale,
                style.color,
                style.link,
                bold,
                italic,
                None,
                style.size,
                self._rise,
                tuple(rules),
                shaper,
            )
            self._run_styles[face, scale] = run
        return self._run_styles[face, scale]


def _script(cluster: str) -> str:
    """Return the name of a letter's script, or an empty string for Latin and non-letters."""
    if cluster < _FIRST_NON_LATIN or not cluster[0].isalpha():
        return ""
    return unicodedata.name(cluster[0], "").partition(" ")[0].removeprefix("LATIN")


def _with_wider_spaces(glyphs: tuple[Glyph, ...], least: float) -> tuple[Glyph, ...]:
    return tuple(
        glyph._replace(advance=max(glyph.advance, least)) if glyph.text in _SPACES else glyph
        for glyph in glyphs
    )


def _spaced(glyphs: tuple[Glyph, ...], spacing: float) -> tuple[Glyph, ...]:
    """Add space after each cluster, but never between a letter and its accents."""
    ends = [bool(glyph.text) for glyph in glyphs[1:]] + [True]
    return tuple(
        glyph._replace(advance=glyph.advance + spacing) if end else glyph
        for glyph, end in zip(glyphs, ends, strict=False)
    )
