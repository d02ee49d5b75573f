"""A check with `odds:`, which holds the chance of a draw between two bounds."""

from fractions import Fraction

from cardgen.diagnostics.budget import Budget, LimitError
from cardgen.expressions.scalars import parse_number
from cardgen.load.nodes import Entries, Node, Scalar
from cardgen.load.project import Project
from cardgen.load.reader import Reader
from cardgen.load.section import about, closed
from cardgen.validate.odds import MAX_HAND, as_percent, chances, plan_draw

SCHEMA = closed(
    cards=about("A selector, or several, each with the least number to draw.", {}),
    hand=about("How many cards are drawn.", {"type": "integer", "minimum": 1}),
    deck=about("The deck to draw from, or several that are shuffled together.", {}),
    min=about("The least chance, such as 85%."),
    max=about("The greatest chance, such as 10%."),
)


def odds_failure(node: Node, project: Project, reader: Reader, budget: Budget) -> str | None:
    """Return how the chance misses its bounds. A faulty check is reported, and returns None."""
    report, errors = reader.report, reader.report.error_count
    spec = reader.entries(node, SCHEMA["properties"], required=["cards"])
    wanted = _wanted(reader, spec.get("cards"))
    decks = [reader.text(item, "") for item in reader.items(spec.get("deck"))]
    hand = reader.whole(spec.get("hand"), None, 1, MAX_HAND)
    least, most = _chance(reader, spec.get("min")), _chance(reader, spec.get("max"))
    if report.error_count == errors and (not wanted or (least is None and most is None)):
        hint = "Write it as 'odds: {cards: {land: 2}, hand: 7, min: 85%}'."
        report.add("missing-key", node.where, "odds need 'cards', and 'min' or 'max'", hint)
    if report.error_count > errors or not project.complete:
        return None
    try:
        draw = plan_draw(project, wanted, decks, hand)
        [chance] = chances(draw, [draw.hand], budget)
    except ValueError as error:
        hint = "Change 'cards', 'deck' or 'hand'."
        report.add("broken-reference", spec["cards"].where, str(error), hint)
        return None
    except LimitError as error:
        report.add("limit", node.where, error.message, "Ask about fewer kinds, or a smaller hand.")
        return None
    found = f"the chance of {draw.described()} is {as_percent(chance)}"
    if least is not None and chance < least:
        return f"{found}, which is below {float(least * 100):g}%"
    if most is not None and chance > most:
        return f"{found}, which is above {float(most * 100):g}%"
    return None


def _wanted(reader: Reader, node: Node | None) -> list[tuple[str, int]]:
    if isinstance(node, Entries):
        return [(text, reader.whole(n, 1, 1, MAX_HAND)) for text, n in node.entries.items()]
    return [(reader.text(item, ""), 1) for item in reader.items(node)]


def _chance(reader: Reader, node: Node | None) -> Fraction | None:
    text = reader.text(node, "").strip()
    if not (text and isinstance(node, Scalar)):
        return None
    number, whole = parse_number(text.removesuffix("%")), 100 if text.endswith("%") else 1
    if number is None or not 0 <= number <= whole:
        reader.wrong(node, "a chance", "Write it with its sign, as 85%, or as 0.85.")
        return None
    return Fraction(str(number)) / whole
