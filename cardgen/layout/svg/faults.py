"""Collects what is wrong with an SVG, each fault once, on the line of its first element."""

from xml.etree.ElementTree import Element
from xml.parsers import expat

from cardgen.layout.pictures import BadPicture

_MAX_FAULTS = 20  # in one file
_EXPORT_AS_PNG = "Remove it, or export the picture as a PNG."


class SvgFaults:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str], tuple[Element, str]] = {}
        # While an SVG inside the file is read, its faults stand on the element that holds it.
        self.holder: Element | None = None

    def add(self, code: str, element: Element, problem: str, hint: str) -> None:
        if sum(found == code for found, _ in self._found) < _MAX_FAULTS:
            place = element if self.holder is None else self.holder
            self._found.setdefault((code, problem), (place, hint))

    def unsupported(self, element: Element, feature: str, hint: str = _EXPORT_AS_PNG) -> None:
        feature = feature if len(feature) <= 100 else f"{feature[:100]}…"
        self.add("unsupported-svg", element, f"uses {feature}, which cardgen cannot draw", hint)

    def with_lines(self, root: Element, data: bytes) -> list[BadPicture]:
        if not self._found:
            return []
        # ElementTree keeps no positions, so the file is parsed again.
        parser, starts = expat.ParserCreate(), []
        parser.StartElementHandler = lambda *_: starts.append(parser.CurrentLineNumber)
        parser.Parse(data, True)
        lines = dict(zip(root.iter(), starts, strict=False))
        return [
            BadPicture(code, problem, hint, lines.get(element, 1))
            for (code, problem), (element, hint) in self._found.items()
        ]
