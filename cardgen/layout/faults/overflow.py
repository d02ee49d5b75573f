"""Errors for what a card cannot hold. Each points at the cell to shorten, where there is one."""

from cardgen.diagnostics import Report
from cardgen.layout.boxes.binding import MAX_BOUND_ELEMENTS, BoundElement
from cardgen.layout.faults.origins import Origins
from cardgen.layout.faults.typed_values import Typed
from cardgen.layout.language.sources import is_builtin

_LIKELY_POINTS = 6  # A whole type size of this many mm or more was probably meant as points.


def report_overflow(report: Report, origins: Origins, element: BoundElement, problem: str) -> None:
    spec, card = element.spec, origins.card
    texts = sorted((inner for inner in element.walk() if inner.text), key=lambda p: -p.length)
    cause = _cause(origins, element, texts)
    smallest = element.options["shrink"]
    message = f"'{spec.name}' {problem}" + (f", even at {smallest:.0%}" if smallest < 1 else "")
    where = spec.where
    hint = "Enlarge its box, or let it shrink further with 'shrink'."
    reads_card = any(path[0] == "card" for path in spec.inputs)
    if is_builtin(spec.where.file):
        name = (cause and cause.key) or (texts and texts[0].spec.name)
        layout = "default layout" if spec.where.file.startswith("<default") else "look"
        message = f"'{name}' does not fit the {layout}" if name else message
        where = cause.where if cause else card.where if card and reads_card else origins.home
        hint = "Shorten the text, or choose a larger size."
        if layout == "look" and not spec.where.file.startswith("<reference"):
            hint += " The look 'reference' goes on to the back."
    elif card is not None and reads_card:
        where = cause.where if cause and cause.card is not None else card.where
        place = f"{spec.where.file}:{spec.where.line}"
        hint = f"Shorten the text, or give the element more room or 'shrink' ({place})."
    if card is not None and reads_card:
        message = f"on '{card.name or card.id}', {message}"
    size = texts[0].options["size"] if texts and not is_builtin(spec.where.file) else 0
    if size >= _LIKELY_POINTS and size % 1 == 0:
        hint = f"Its type is {size:g} mm; for points, write {size:g}pt. {hint}"
    report.add("overflow", where, message, hint, None if card is None else card.uid)


def _cause(origins: Origins, element: BoundElement, texts: list[BoundElement]) -> Typed | None:
    """Return the value behind the longest text, or else behind a list. A cell comes first."""
    options = [(text, "text") for text in texts]
    for inner in element.walk():
        options += [(inner, key) for key in ("each", "repeat") if key in inner.spec.formulas]
    other = None
    for inner, key in options:
        found = origins.of_option(inner, key).data()
        if found and found.card is not None:
            return found
        other = other or found
    return other


def report_over_budget(report: Report, origins: Origins) -> None:
    message = (
        f"the card has more than {MAX_BOUND_ELEMENTS:,} elements, or takes too much work to lay out"
    )
    hint = "Repeat less, shorten its text, or draw the pattern as one SVG picture."
    card = origins.card
    report.add("limit", origins.home, message, hint, None if card is None else card.uid)
