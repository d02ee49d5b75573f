"""Errors for what a card cannot hold. Each points at the cell to shorten, where there is one."""

from cardgen.diagnostics import Report, Where
from cardgen.layout.boxes.binding import MAX_BOUND_ELEMENTS, BoundElement, card_field
from cardgen.layout.language.sources import is_builtin
from cardgen.layout.language.specs import ElementSpec
from cardgen.load.project import Card

_LIKELY_POINTS = 6  # A whole type size of this many mm or more was probably meant as points.


def report_overflow(
    report: Report, element: BoundElement, problem: str, card: Card | None, project: Where
) -> None:
    spec = element.spec
    texts = sorted((inner for inner in element.walk() if inner.text), key=lambda p: -p.length)
    fields = (card_field(inner.spec, "text") for inner in texts)
    loops = (card_field(inner.spec, key) for inner in element.walk() for key in ("each", "repeat"))
    field = next((name for name in (*fields, *loops) if name), None)
    is_own = card is not None and (field or any(path[0] == "card" for path in spec.inputs))
    smallest = element.options["shrink"]
    message = f"'{spec.name}' {problem}" + (f", even at {smallest:.0%}" if smallest < 1 else "")
    if is_builtin(spec.where.file) and texts:
        message = f"'{field or texts[0].spec.name}' does not fit the default layout"
    where = spec.where
    hint = "Enlarge its box, or let it shrink further with 'shrink'."
    if card is not None and is_own:
        where, message = card.place(field or ""), f"on '{card.name or card.id}', {message}"
        place = f"{spec.where.file}:{spec.where.line}"
        hint = f"Shorten the text, or give the element more room or 'shrink' ({place})."
    if is_builtin(spec.where.file):
        where = where if is_own else project
        hint = "Shorten the text, or choose a larger size."
    elif texts and (size := texts[0].options["size"]) >= _LIKELY_POINTS and size % 1 == 0:
        hint = f"Its type is {size:g} mm; for points, write {size:g}pt. {hint}"
    report.add("overflow", where, message, hint, None if card is None else card.uid)


def report_over_budget(report: Report, root: ElementSpec, card: Card | None) -> None:
    where = card.where if card is not None and is_builtin(root.where.file) else root.where
    message = (
        f"the card has more than {MAX_BOUND_ELEMENTS:,} elements, or takes too much work to lay out"
    )
    hint = "Repeat less, shorten its text, or draw the pattern as one SVG picture."
    report.add("limit", where, message, hint, None if card is None else card.uid)
