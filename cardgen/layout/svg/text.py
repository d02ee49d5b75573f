"""Chooses the project's fonts for the text in an SVG, so that resvg has no choice left to make."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import chain, groupby
from xml.etree.ElementTree import Element

from unicode_segmentation_rs import graphemes

from cardgen.frame.model import Font
from cardgen.layout.svg.cascade import XML_SPACE, Style
from cardgen.layout.svg.faults import SvgFaults
from cardgen.layout.svg.font_files import family_name
from cardgen.layout.svg.properties import TEXT_VALUES_DRAWN
from cardgen.layout.text.catalog import Family, name_key
from cardgen.layout.text.fonts import FOLDER, Fonts
from cardgen.layout.text.model import WEIGHTS
from cardgen.layout.text.typeface import Typeface
from cardgen.layout.text.typesetter import missing_glyphs

_GENERIC = {
    **dict.fromkeys(("sans-serif", "sans", "system-ui", "ui-sans-serif"), "Noto Sans"),
    **dict.fromkeys(("serif", "ui-serif"), "Crimson Text"),
}
_MAX_FAMILIES = 20  # in one list
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": lambda text: re.sub(r"(?<![\w'’])\w", lambda first: first[0].upper(), text),
}
_TO_PATHS = "Convert the text to paths."


class SvgFonts:
    def __init__(self, fonts: Fonts, faults: SvgFaults) -> None:
        self._fonts, self._faults = fonts, faults
        self._faces: dict[tuple[tuple[Typeface, ...], str], Typeface | None] = {}
        self.used: dict[Font, None] = {}  # in the order of their first use

    def choose(self, element: Element, copy: Element, style: Style, font_faces: set[str]) -> None:
        """Name one face for each stretch of the text that stands directly in *copy*."""
        if style.get("white-space", "").startswith(("pre", "break")):
            copy.set(XML_SPACE, "preserve")
        texts = [copy.text or "", *(child.tail or "" for child in copy)]
        is_shown = bool("".join(texts).strip()) and style.get("visibility") != "hidden"
        faults = self._faults if is_shown else SvgFaults()
        weight = round(float(style.get("font-weight", 400)))
        italic = style.get("font-style", "normal") != "normal"
        faces = self._listed(element, style, weight, italic, font_faces, faults)
        _report_unsupported(element, style, faces[0], weight, italic, faults)
        self._name(copy, faces[0], element, faults)
        children = list(copy)
        missing: dict[str, None] = {}
        copy.text, copy[:] = None, []
        for text, child in zip(texts, [*children, None], strict=True):
            text = _CASES.get(style.get("text-transform", ""), str)(text)
            for face, run in self._runs(text, faces, weight, italic):
                if face is None:
                    missing |= dict.fromkeys(graphemes(run, True))
                if face is None or face is faces[0]:
                    _append_text(copy, run)
                else:
                    copy.append(span := Element("tspan"))
                    span.text = run
                    self._name(span, face, element, faults)
            if child is not None:
                child.tail = None
                copy.append(child)
        if missing:
            message, hint = missing_glyphs(list(missing))
            faults.add("missing-glyph", element, f"has text, and {message}", hint)

    def _listed(
        self,
        element: Element,
        style: Style,
        weight: int,
        italic: bool,
        font_faces: set[str],
        faults: SvgFaults,
    ) -> tuple[Typeface, ...]:
        """Return a face for each family of `font-family` that the project has."""
        listed = style.get("font-family", "sans-serif").split(",")[:_MAX_FAMILIES]
        names = [name.strip().strip("'\"")[:100] for name in listed]
        faces: list[Typeface] = []
        lost = None
        for name in names:
            if face := self._named(name, weight, italic):
                faces.append(face)
            elif name in font_faces and not faces:  # A browser would not go on to the next.
                lost = lost or name
        if lost or not faces:
            name = lost or names[0]
            problem = f"uses the font '{name}', which is not in {FOLDER}/, not bundled"
            hint = (
                f"Put its .ttf or .otf file in {FOLDER}/, convert the text to paths, or choose "
                f"another in {FOLDER}/fonts.yaml, as in '{name}: Noto Sans'."
            )
            faults.add("missing-font", element, f"{problem} and not installed", hint)
        return tuple(faces) or (self._fonts.face(self._family("sans-serif"), weight, italic),)

    def _named(self, name: str, weight: int, italic: bool) -> Typeface | None:
        if family := self._family(name):
            return self._fonts.face(family, weight, italic)
        # Illustrator names a face as PostScript does, such as "CrimsonText-BoldItalic".
        base, _, face = name.rpartition("-")
        face = name_key(face)
        upright = face.removesuffix("italic").removesuffix("it") or "regular"
        weights = {name_key(word): value for word, value in WEIGHTS.items()}
        if base and upright in weights and (family := self._family(_spaced(base))):
            return self._fonts.face(family, weights[upright], italic or upright != face)
        return None

    def _family(self, name: str) -> Family:
        name = self._fonts.role(name) or _GENERIC.get(name.lower(), name)
        return self._fonts.lookup(name) if name_key(name) else ()

    def _runs(
        self, text: str, faces: tuple[Typeface, ...], weight: int, italic: bool
    ) -> Iterator[tuple[Typeface | None, str]]:
        clusters: list[tuple[Typeface | None, str]] = []
        for cluster in graphemes(text, True):
            if (faces, cluster) not in self._faces:
                others = chain(
                    self._fonts.web.siblings(faces[0].member),
                    self._fonts.chosen_fallbacks(),
                    self._fonts.fallbacks(faces[0].member.serif, cluster[0]),
                )
                tried = chain(faces, (self._fonts.face(each, weight, italic) for each in others))
                is_control = unicodedata.category(cluster[0]) == "Cc"  # It is drawn as a space.
                found = (
                    face for face in tried if is_control or face.shape(cluster, {}) is not None
                )
                self._faces[faces, cluster] = next(found, None)
            # A space stays in the font before it, so that a right-to-left phrase stays whole.
            before = clusters[-1][0] if clusters else None
            follows = cluster == " " and before is not None and before.has(" ")
            clusters.append((before if follows else self._faces[faces, cluster], cluster))
        for face, run in groupby(clusters, key=lambda pair: pair[0]):
            yield face, "".join(cluster for _, cluster in run)

    def _name(self, element: Element, face: Typeface, source: Element, faults: SvgFaults) -> None:
        member = face.member
        self.used[face.font] = None
        weight = dict(face.font.axes).get("wght", 400)
        element.attrib |= {
            "font-family": family_name(face.font),
            "font-weight": str(min(max(round(weight / 100), 1), 9) * 100),
            "font-style": "italic" if member.italic else "normal",
        }
        if member.origin == "system":
            problem = f"uses the font '{member.family}', which comes from this computer"
            hint = f"Copy its file into {FOLDER}/, so that every computer builds alike."
            faults.add("system-font", source, problem, hint)


def _report_unsupported(
    element: Element, style: Style, face: Typeface, weight: int, italic: bool, faults: SvgFaults
) -> None:
    drawn = {name: (value,) for name, value in TEXT_VALUES_DRAWN.items()} | {
        "font-variant": ("normal", "small-caps") if face.has_small_caps else ("normal",),
        "text-transform": ("none", *_CASES),
    }
    if face.member.width == 100:
        drawn["font-stretch"] = ("normal", "100%")
    for name, known in drawn.items():
        if style.get(name, known[0]) not in known:
            faults.unsupported(element, f"'{name}: {style[name]}'", _TO_PATHS)
    # A browser would thicken or slant the regular face, and resvg does not.
    member = face.member
    lacks = ["bold"] * (weight >= 600 > member.weights[1]) + ["italic"] * (italic > member.italic)
    if lacks:
        problem = f"uses {' '.join(lacks)} text in '{member.family}', which has no such face"
        hint = f"Put that face's file in {FOLDER}/, or convert the text to paths."
        faults.add("unsupported-svg", element, problem, hint)


def _append_text(element: Element, text: str) -> None:
    if len(element):
        element[-1].tail = (element[-1].tail or "") + text
    else:
        element.text = (element.text or "") + text


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
