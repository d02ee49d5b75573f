"""The record that declares a type of element, and one use of such a type in a layout."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from cardgen.diagnostics import Where
from cardgen.expressions.values import Scope
from cardgen.frame.model import Box, Path
from cardgen.layout.language.formulas import Dependency, Formula, Inputs
from cardgen.layout.language.kinds import ENTRIES, TEXT
from cardgen.layout.language.lengths import DEFAULT_DPI, at_dpi
from cardgen.layout.language.options import COMMON, STRUCTURAL, Option

if TYPE_CHECKING:
    from cardgen.layout.boxes.arranging import Arranger, Placed, SizeRequest
    from cardgen.layout.boxes.binding import Binder, BoundElement
    from cardgen.layout.boxes.painting import ElementPainter, Painted
    from cardgen.layout.canvas import Canvas
    from cardgen.layout.text import TextStyle


@dataclass(eq=False)
class ElementType:
    """All that cardgen knows about one `type:`. The defaults describe an empty box."""

    name: str
    own_options: Mapping[str, Option]
    required: str | None = None
    # This option differs from card to card, so it is bound apart from those that seldom do.
    content: str | None = None
    # This takes the options, and the place that names the font.
    text_style: Callable[[dict[str, Any], Where | None], TextStyle] | None = None
    # This reads the content for one card, and tells whether there is anything to draw.
    bind: Callable[[Binder, BoundElement, Scope], bool] | None = None
    # This sizes an element by its content. Without it, only the options give it a size.
    measure: Callable[[Arranger, BoundElement, SizeRequest], Placed] | None = None
    # This paints the content, which lies over the fill.
    paint: Callable[[ElementPainter, Placed, Box, Canvas | None], Painted] | None = None
    # This gives the path to fill and stroke, at a scale, if that is not the shape of the box.
    outline: Callable[[BoundElement, Box, float], Path] | None = None
    shape: str = "rect"  # A `shape` option overrides it.
    default_paint: Literal["fill", "stroke"] | None = None  # It is black if neither is given.
    aspect: float | None = None  # It keeps this width over height when given only one of them.
    stretches: bool = True  # A column makes it as wide as itself.
    fills_parent: bool = True  # A side that has no length takes that of the parent.
    covers_box: bool = False  # Its content is cropped to cover a box of any proportions.
    edge_on_top: bool = False  # Its stroke is painted after its content.

    @cached_property
    def options(self) -> Mapping[str, Option]:
        """Validation, hints, the editor schema and the docs all follow this table."""
        return {**COMMON, **self.own_options}

    @cached_property
    def defaults(self) -> Mapping[str, Any]:
        return {
            key: None if option.default is None else option.kind.read(option.default)
            for key, option in self.options.items()
            if key not in STRUCTURAL
        }


@dataclass(eq=False)
class ElementSpec:
    """One element of a layout, ready to be bound to a card."""

    name: str
    type: ElementType
    where: Where
    constants: dict[str, Any]  # It holds every option, with defaults for those not given.
    dpi: float = DEFAULT_DPI
    places: dict[str, Where] = field(default_factory=dict)  # Only given options have a place.
    formulas: dict[str, Formula] = field(default_factory=dict)  # Every given value has one.
    bound: dict[str, Formula] = field(default_factory=dict)  # These wait for a card.
    condition: Formula | None = None
    variables: dict[str, Formula] = field(default_factory=dict)
    children: list[ElementSpec] = field(default_factory=list)
    item: ElementSpec | None = None
    loop: str | None = None  # The scope holds its item and index under this name.
    inputs: Inputs = frozenset()  # It and the elements inside it read these.
    dependencies: frozenset[Dependency] = frozenset()  # Only those from outside it count.

    def read(self, option: str, value: Any) -> Any:
        """Read an option's value, as typed or as worked out for a card."""
        kind = self.type.options[option].kind
        if self.dpi != DEFAULT_DPI and kind is not TEXT and kind is not ENTRIES:
            value = at_dpi(value, self.dpi)
        return kind.read(value)
