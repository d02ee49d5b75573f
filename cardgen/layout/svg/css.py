"""Applies an SVG's style sheets and `style` attributes, with tinycss2 and cssselect2."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.layout.pictures import BadPicture
from cardgen.layout.svg.faults import SvgFaults

Declaration = tuple[str, str]
_Block = tuple[list[Declaration], list[Declaration]]  # the ordinary ones, and the important ones

_MAX_STEPS = 3_000_000  # in matching selectors
_MAX_VALUE = 10_000  # characters, with every variable written out
# A picture is drawn as on a screen with a light theme.
_MEDIA_ON = re.compile(r"(only )?(all|screen)|\(prefers-color-scheme: ?light\)|")
_MEDIA_OFF = re.compile(r"(only )?print|(screen and )?\(prefers-color-scheme: ?dark\)")
_FONT = re.compile(
    r"(?P<words>(?:[\w-]+ ){0,4}?)(?P<size>[\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)r?|medium)"
    r"(?: ?/ ?\S+)? (?P<family>.+)"
)


class StyleSheets:
    def __init__(self, root: Element, faults: SvgFaults) -> None:
        self._faults = faults
        self._matcher = cssselect2.Matcher()
        self._budget = Budget(_MAX_STEPS)
        self._parse_style = cache(_declarations)
        self._matched: dict[Element | None, dict[Element, list[_Block]]] = {}
        self.font_faces: set[str] = set()  # the families that @font-face rules bring along
        sheets = [
            sheet for sheet in root.iter("style") if sheet.get("type", "") in ("", "text/css")
        ]
        with _bounded():
            for sheet in sheets:
                if self._applies(sheet.get("media", ""), sheet):
                    self._add(tinycss2.parse_stylesheet(sheet.text or "", True, True), sheet)
            if sheets:
                self._matched[None] = self._match(root)

    def of(self, element: Element, used: Element | None = None) -> list[Declaration]:
        """Return what CSS declares for an element, the strongest declaration last."""
        if used is not None and self._matched and used not in self._matched:
            # In the copy that a `use` draws, selectors see neither ancestors nor siblings.
            holder = Element("{}holder")
            holder.append(used)
            with _bounded():
                self._matched[used] = self._match(holder)
        blocks = self._matched.get(used, {}).get(element, [])
        if style := element.get("style"):
            blocks = [*blocks, self._parse_style(style)]
        return [each for strength in (0, 1) for block in blocks for each in block[strength]]

    def _add(self, rules: Iterable[Any], sheet: Element) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                self._add_rule(rule, sheet)
            elif rule.type != "at-rule" or rule.lower_at_keyword.endswith(("charset", "keyframes")):
                continue
            elif rule.lower_at_keyword == "font-face":
                declared = dict(_declarations(rule.content or [])[0])
                self.font_faces.add(declared.get("font-family", "").strip("'\""))
            elif rule.lower_at_keyword != "media":
                self._faults.unsupported(sheet, f"the CSS rule @{rule.at_keyword}")
            elif self._applies(tinycss2.serialize(rule.prelude), sheet):
                self._add(tinycss2.parse_rule_list(rule.content or [], True, True), sheet)

    def _applies(self, media: str, sheet: Element) -> bool:
        queries = [" ".join(query.lower().split()) for query in media.split(",")]
        if any(map(_MEDIA_ON.fullmatch, queries)):
            return True
        if not all(map(_MEDIA_OFF.fullmatch, queries)):
            self._faults.unsupported(sheet, f"the CSS rule @media {media.strip()}")
        return False

    def _add_rule(self, rule: Any, sheet: Element) -> None:
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, NotImplementedError, SyntaxError, MemoryError):
            selector = tinycss2.serialize(rule.prelude).strip()
            self._faults.unsupported(sheet, f"the CSS selector '{selector}'")
            return
        if any(token.type == "{} block" for token in rule.content):
            self._faults.unsupported(sheet, "nested CSS rules")
        block = _declarations(rule.content)
        for selector in selectors:
            if not selector.pseudo_element:
                selector.test = self._counted(selector.test)
                self._matcher.add_selector(selector, block)

    def _counted(self, test: Callable[[Any], bool]) -> Callable[[Any], bool]:
        def counted(element: Any) -> bool:
            self._budget.spend(1)
            return test(element)

        return counted

    def _match(self, root: Element) -> dict[Element, list[_Block]]:
        budget = self._budget

        # A selector such as "* * * * * a" takes exponential time, so each step is counted.
        class Counted(cssselect2.ElementWrapper):  # type: ignore[misc]
            @property
            def ancestors(self) -> Iterator[Any]:
                return self._chain("parent")

            @property
            def previous_siblings(self) -> Iterator[Any]:
                return self._chain("previous")

            def iter_children(self) -> Iterator[Any]:
                budget.spend(len(self.etree_element))
                yield from super().iter_children()

            def _chain(self, link: str) -> Iterator[Any]:
                element = self
                while (element := getattr(element, link)) is not None:
                    budget.spend(1)
                    yield element

        matched = {}
        for element in Counted.from_xml_root(root).iter_subtree():
            if matches := self._matcher.match(element):
                budget.spend(sum(len(block[0]) + len(block[1]) for *_, block in matches) // 10)
                matched[element.etree_element] = [block for *_, block in matches]
        return matched


@contextmanager
def _bounded() -> Iterator[None]:
    try:
        yield
    except (LimitError, RecursionError):
        problem = "has style rules that take too long to apply"
        raise BadPicture("limit", problem, "Export it as a PNG.") from None


def _declarations(source: Any) -> _Block:
    found: _Block = ([], [])
    for each in tinycss2.parse_blocks_contents(source, True, True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            found[each.important].append((name, " ".join(tinycss2.serialize(each.value).split())))
    return found


def longhands(name: str, value: str) -> list[Declaration]:
    """Split a shorthand into the properties that it sets."""
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    if name != "font" or not (font := _FONT.fullmatch(value[:500])):
        return [(name, value)]
    parts = dict.fromkeys(("font-style", "font-variant", "font-weight", "font-stretch"), "normal")
    for word in font["words"].lower().split():
        if word in ("italic", "oblique"):
            parts["font-style"] = word
        elif word == "small-caps":
            parts["font-variant"] = word
        elif word != "normal":
            parts["font-stretch" if word.endswith(("condensed", "expanded")) else "font-weight"] = (
                word
            )
    return [*parts.items(), ("font-size", font["size"]), ("font-family", font["family"])]


def with_variables(value: str, variables: dict[str, str]) -> str | None:
    """Write out every var(). Return None if one has neither a value nor a fallback."""
    steps = Budget(_MAX_VALUE)

    def written(tokens: list[Any], within: tuple[str, ...]) -> str:
        parts = []
        for token in tokens:
            steps.spend(1)
            if token.type != "function":
                parts.append(token.serialize())
            elif token.lower_name != "var":
                parts.append(f"{token.name}({written(token.arguments, within)})")
            else:
                name, comma, fallback = tinycss2.serialize(token.arguments).partition(",")
                is_set = (name := name.strip()) in variables and name not in within
                if not is_set and not comma:
                    raise KeyError(name)
                text = variables[name] if is_set else fallback.strip()
                steps.spend(len(text))
                parts.append(written(tinycss2.parse_component_value_list(text), (*within, name)))
        return "".join(parts)

    try:
        return written(tinycss2.parse_component_value_list(value, True), ())
    except (KeyError, LimitError, RecursionError):
        return None
