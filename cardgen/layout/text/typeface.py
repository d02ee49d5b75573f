"""One face at one weight, ready to shape text with HarfBuzz."""

import re
from functools import cached_property

import uharfbuzz as hb

from cardgen.frame.model import Font, Glyph
from cardgen.layout.text.catalog import BUNDLED, Face

# HarfBuzz's own default follows the computer's locale, which would change the output.
_NO_LANGUAGE = "und"
# Alegreya Sans joins these signs with the letter after them, so that "~gold" reads "g̃old".
_ACCENT_SIGN = re.compile("[~¨´˜]")


class _GlyphCache(dict[tuple[int, str, int, int, int], Glyph]):
    """Lets words share equal Glyphs. A key holds a Glyph's fields, in font units."""

    def __init__(self, em: int) -> None:
        self._em = em

    def __missing__(self, key: tuple[int, str, int, int, int]) -> Glyph:
        glyph_id, text, *lengths = key
        glyph = self[key] = Glyph(glyph_id, text, *[length / self._em for length in lengths])
        return glyph


class Typeface:
    def __init__(
        self, member: Face, blob: hb.Blob, digest: str, weight: float, language: str | None
    ) -> None:
        self.member = member
        self._face = hb.Face(blob, member.face)
        self._font = hb.Font(self._face)
        self._language = language or _NO_LANGUAGE
        self._buffer = hb.Buffer()
        self._em = self._face.upem
        self._glyphs = _GlyphCache(self._em)
        # A designer's own font may draw its symbols by such ligatures, so it keeps them.
        self._keeps_signs_apart = member.origin == "package" or member.family in BUNDLED
        wanted = {"wght": weight, "wdth": 100.0}
        if member.italic:
            wanted |= {"ital": 1.0, "slnt": -12.0}
        axes = {}
        for axis in self._face.axis_infos:
            value = float(wanted.get(axis.tag, axis.default_value))
            axes[axis.tag] = min(max(value, axis.min_value), axis.max_value)
        self._font.set_variations(axes)
        self.font = Font(str(member.path), digest, member.face, tuple(axes.items()))

    @cached_property
    def cap_height(self) -> float:
        """The height of a capital in ems. It is measured, since many fonts state it wrongly."""
        glyph = self._font.get_nominal_glyph(ord("H"))
        extents = self._font.get_glyph_extents(glyph) if glyph else None
        return extents.y_bearing / self._em if extents and extents.y_bearing > 0 else 0.7

    @cached_property
    def has_small_caps(self) -> bool:
        return self.shape("a", {"smcp": True}) != self.shape("a", {})

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shape(
        self, text: str, features: dict[str, bool], rtl: bool = False
    ) -> tuple[Glyph, ...] | None:
        """Return glyphs from left to right, or None when the font lacks one."""
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        if self._keeps_signs_apart and features.get("liga", True) and _ACCENT_SIGN.search(text):
            signs = [(*sign.span(), False) for sign in _ACCENT_SIGN.finditer(text)]
            hb.shape(self._font, buffer, {**features, "liga": signs})
        else:
            hb.shape(self._font, buffer, features)
        infos = buffer.glyph_infos
        ids = [info.codepoint for info in infos]
        if 0 in ids:
            return None
        glyphs = self._glyphs
        texts = _cluster_texts(text, [info.cluster for info in infos])
        if not text.isascii():
            # Invisible characters use the space's glyph. A PDF must still copy it as a space.
            space = self._font.get_nominal_glyph(ord(" "))
            texts = [t if t == " " or g != space else "" for g, t in zip(ids, texts, strict=True)]
        return tuple(
            [
                glyphs[glyph, chars, pos.x_advance, pos.x_offset, pos.y_offset]
                for glyph, chars, pos in zip(ids, texts, buffer.glyph_positions or (), strict=True)
            ]
        )


def _cluster_texts(text: str, clusters: list[int]) -> list[str]:
    if clusters == list(range(len(text))):
        return list(text)
    starts = sorted(set(clusters))
    ends = [*starts[1:], len(text)]
    remaining = {start: text[start:end] for start, end in zip(starts, ends, strict=False)}
    return [remaining.pop(cluster, "") for cluster in clusters]
