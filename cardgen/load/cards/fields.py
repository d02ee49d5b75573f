"""Card types, and the fields that they declare."""

from collections.abc import Collection
from dataclasses import dataclass, field

from cardgen.diagnostics import Where
from cardgen.load.languages import translating_keys
from cardgen.load.names import field_name
from cardgen.load.nodes import Entries, Items, Node, Scalar, is_null, text_of
from cardgen.load.reader import Reader

KINDS = ("text", "number", "whole", "flag", "choice", "list", "ref", "art", "any")
FIELD_KEYS = ("type", "required", "default", "min", "max", "of", "to", "label")
_OTHER_TYPE_NAMES = {
    "string": "text", "str": "text", "int": "whole", "integer": "whole", "float": "number",
    "bool": "flag", "boolean": "flag", "enum": "choice", "array": "list", "image": "art",
}  # fmt: skip
_ONLY_FOR = {
    "min": ("number", "whole", "list"),
    "max": ("number", "whole", "list"),
    "of": ("choice", "list"),
    "to": ("ref",),
}


@dataclass(frozen=True, eq=False)
class Field:
    kind: str = "any"
    required: bool = False
    default: Node | None = None
    low: float | None = None  # These bound a number, or a list's length.
    high: float | None = None
    choices: tuple[str, ...] = ()
    item: "Field | None" = None
    to: Scalar | None = None
    label: str | None = None
    labels: dict[str, str] = field(default_factory=dict)  # These translate it, by language.
    where: Where | None = None

    @property
    def many(self) -> bool:
        return self.kind == "list" or self.kind not in KINDS


ANY = Field()
TEXT = Field("text")
BUILT_IN = {"text": TEXT, "flavor": TEXT, "art": Field("art"), "tags": Field("list", item=TEXT)}


@dataclass
class CardType:
    fields: dict[str, Field] | None = None  # None allows any field.
    settings: dict[str, Node] = field(default_factory=dict)

    @property
    def targets(self) -> list[Scalar]:
        """What its reference fields point to."""
        specs = list((self.fields or {}).values())
        for spec in specs:
            if spec.item:
                specs.append(spec.item)
        return [spec.to for spec in specs if spec.to]


def read_fields(reader: Reader, node: Node, added: Collection[str]) -> dict[str, Field]:
    """*added* names the types that sections add, each of which is a list."""
    return {
        field_name(name): read_field(reader, spec, added)
        for name, spec in reader.entries(node).items()
    }


def read_field(reader: Reader, node: Node, added: Collection[str]) -> Field:
    """Read `cost: whole`, `stat: [fire, water]` or `cost: {type: whole, max: 9}`."""
    if isinstance(node, Items):
        return Field("choice", True, choices=_choices(reader, node))
    labels = translating_keys("label", node.entries) if isinstance(node, Entries) else {}
    keys = [*FIELD_KEYS, *labels.values()]
    spec = reader.entries(node, keys, ["type"]) if isinstance(node, Entries) else {}
    kind = _kind(reader, spec.get("type") if isinstance(node, Entries) else node, [*KINDS, *added])
    for key, kinds in _ONLY_FOR.items():
        is_length = key in ("min", "max") and kind in added
        if key in spec and kind not in (*kinds, "any") and not is_length:
            message = f"'{key}' means nothing for a {kind} field"
            reader.report.add("unknown-key", spec[key].where, message, "Remove it.")
    needed = {"choice": "of", "ref": "to"}.get(kind)
    if needed and is_null(spec.get(needed)):
        example = "of: [red, blue]" if kind == "choice" else "to: effect"
        hint = f"Write {{type: {kind}, {example}}}."
        reader.report.add("missing-key", node.where, f"a {kind} field needs '{needed}'", hint)
        return ANY
    to = reader.text(spec.get("to"), None)
    if kind == "ref" and to is None:
        return ANY
    optional = "default" in spec or kind in ("list", *added)
    return Field(
        kind,
        reader.flag(spec.get("required"), not optional),
        spec.get("default"),
        reader.number(spec.get("min"), None),
        reader.number(spec.get("max"), None),
        _choices(reader, spec["of"]) if kind == "choice" else (),
        read_field(reader, spec["of"], added) if kind == "list" and "of" in spec else None,
        None if to is None else Scalar(to, spec["to"].where),
        reader.text(spec.get("label"), None),
        {code: text for code, key in labels.items() if (text := reader.text(spec[key], None))},
        node.where,
    )


def _kind(reader: Reader, node: Node | None, kinds: list[str]) -> str:
    if node is not None and (meant := _OTHER_TYPE_NAMES.get(text_of(node))):
        reader.wrong(node, f"one of {', '.join(kinds)}", f"Did you mean '{meant}'?")
        return "any"
    return reader.choice(node, kinds, "any")


def _choices(reader: Reader, node: Node) -> tuple[str, ...]:
    return tuple(reader.text(item, "") for item in reader.items(node))
