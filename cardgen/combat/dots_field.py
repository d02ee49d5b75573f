"""The field type `dots`: a list of the heights that `combat:` declares."""

from collections.abc import Callable

from cardgen.diagnostics import Report
from cardgen.load.cards.values import untyped
from cardgen.load.names import SpellChecker
from cardgen.load.nodes import Entries, Items, Node, Scalar, is_null, text_of
from cardgen.load.project import Card, Project, Value
from cardgen.load.section import FieldType


def declared_heights(project: Project) -> list[str]:
    """Read the heights alone. Cards need them, and the rest of the section needs the cards."""
    section = project.sections.get("combat")
    node = section.entries.get("heights") if isinstance(section, Entries) else None
    if node is None or is_null(node):
        return []
    items = node.items if isinstance(node, Items) else [node]
    return list(dict.fromkeys(filter(None, map(text_of, items))))


def _reader(project: Project, report: Report) -> Callable[[list[Node], str, Card], Value]:
    heights, speller = declared_heights(project), SpellChecker()
    by_folded = {height.casefold(): height for height in heights}
    section = project.sections.get("combat")
    if not (isinstance(section, Entries) and "heights" in section.entries):
        _report_no_heights(project, report)

    def read(items: list[Node], name: str, card: Card) -> Value:
        if not heights:
            return [untyped(item) for item in items]
        marked = set()
        for item in items:
            text = item.text.strip() if isinstance(item, Scalar) else "…"
            height = by_folded.get(text.casefold())
            if height is None:
                hint = speller.hint(text, heights, f"The heights are: {', '.join(heights[:20])}.")
                message = f"{name} names '{text[:60]}', which is not a height"
                report.add("bad-dots", item.where, message, hint, card.uid)
            elif height in marked:
                message = f"{name} names '{height}' twice"
                report.add("bad-dots", item.where, message, "Remove one.", card.uid)
            marked.add(height)
        return [height for height in heights if height in marked]

    return read


def _report_no_heights(project: Project, report: Report) -> None:
    for name, card_type in project.types.items():
        if any(field.kind == "dots" for field in (card_type.fields or {}).values()):
            message = f"the type '{name}' has dots, but the game has no heights"
            hint = "Add 'combat: {heights: [head, chest, legs]}'."
            report.add("bad-dots", card_type.settings["fields"].where, message, hint)


DOTS = FieldType("dots", "bad-dots", declared_heights, _reader)
