"""Embeds a font. HarfBuzz subsets it to the glyphs used, and fixes a variable font's axes."""

import hashlib
import re

import uharfbuzz as hb

from cardgen.draw.forms import numbers
from cardgen.draw.pdf_file import PdfFile
from cardgen.draw.text import PdfFont, open_font

_POSTSCRIPT_NAME = 6
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "STAT", "BASE", "MATH", "COLR", "CPAL", "SVG ", "gasp")


def embed_font(pdf_font: PdfFont, file: PdfFile) -> str:
    """Add a font's objects to *file*, and return the dictionary that pages refer to."""
    font = open_font(pdf_font.font)
    glyphs = sorted(pdf_font.widths)
    subset = _subset(font.face, dict(pdf_font.font.axes), glyphs)
    if "CFF " in subset.table_tags:
        kind, extra = "CIDFontType0", ""
        table = subset.reference_table("CFF ").data
        program = f"/FontFile3 {file.deflated('/Subtype/CIDFontType0C', table)}"
    else:
        kind, extra = "CIDFontType2", "/CIDToGIDMap/Identity"
        data = subset.blob.data
        program = f"/FontFile2 {file.deflated(f'/Length1 {len(data)}', data)}"
    name = _subset_name(pdf_font, font.face, glyphs)
    extents = font.get_font_extents("ltr")
    ascent = round(1000 * extents.ascender / font.face.upem)
    descent = round(1000 * extents.descender / font.face.upem)
    descriptor = file.add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-1000 -1000 3000 2000]"
        f"/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight 700/StemV 80{program}>>"
    )
    widths = " ".join(f"{glyph}[{numbers((pdf_font.widths[glyph],))}]" for glyph in glyphs)
    descendant = file.add(
        f"<</Type/Font/Subtype/{kind}/BaseFont/{name}/FontDescriptor {descriptor}/W[{widths}]"
        f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>{extra}>>"
    )
    return (
        f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
        f"/DescendantFonts[{descendant}]/ToUnicode {file.deflated('', _to_unicode(pdf_font))}>>"
    )


def _subset(face: hb.Face, axes: dict[str, float], glyphs: list[int]) -> hb.Face:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    flags = hb.SubsetFlags
    wanted.flags = (
        flags.RETAIN_GIDS
        | flags.NO_HINTING
        | flags.NO_LAYOUT_CLOSURE
        | flags.DOWNGRADE_CFF2
        | flags.CFF_IDENTITY_CHARSET
    )
    wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, axes.get(axis.tag, axis.default_value))
    return wanted.subset(face)


def _subset_name(pdf_font: PdfFont, face: hb.Face, glyphs: list[int]) -> str:
    """PDF marks a subset with six capitals, which must differ between subsets."""
    seed = hashlib.sha256(repr((pdf_font.name, glyphs)).encode()).digest()
    tag = "".join(chr(ord("A") + byte % 26) for byte in seed[:6])
    return f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', face.get_name(_POSTSCRIPT_NAME) or 'Font')}"


def _to_unicode(pdf_font: PdfFont) -> bytes:
    pairs = [
        f"<{glyph:04x}> <{pdf_font.texts.get(glyph, '').encode('utf-16-be', 'replace').hex()}>"
        for glyph in sorted(pdf_font.widths)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
    ]
    for start in range(0, len(pairs), 100):  # the most that one block may hold
        block = pairs[start : start + 100]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
